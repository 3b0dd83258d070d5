import { closeCompany } from '../../../../engine/companies/ownership.ts';
import type { CompanyId, HexId } from '../../../../engine/game/ids.ts';
import { layTile } from '../../../../engine/operating/track.ts';
import type { Power } from '../../../../engine/moves/steps.ts';
import { insteadOfLays } from '../../../../families/1822/rules/privates/common.ts';

/** P19, P20: the first tile in one pass, free (BP19). */
export function mountainPass(id: CompanyId, hex: HexId): Power {
  const lay = layTile({
    power: id,
    only: { hex, rule: 'BP19.1' },
    free: true,
    newest: () => 'yellow',
    afterwards(game) {
      closeCompany(game, id);
    },
  });
  return { hex, moves: [insteadOfLays(id, lay)] };
}
