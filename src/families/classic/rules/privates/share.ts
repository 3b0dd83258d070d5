import type { CompanyId, CorporationId, PlayerId } from '../../../../engine/game/ids.ts';
import { corporationOf } from '../../../../engine/game/lookup.ts';
import type { Game } from '../../../../engine/game/state.ts';
import type { ShareSource } from '../../../../engine/moves/actions.ts';
import type { Power } from '../../../../engine/moves/steps.ts';
import { takeShare } from '../../../../engine/shares/buying.ts';
import { fullCapital } from '../shares.ts';

export function giveShare(
  game: Game,
  player: PlayerId,
  id: CorporationId,
  from: ShareSource,
  power: CompanyId,
  funding = fullCapital,
): void {
  takeShare(game, funding, { player, corporation: corporationOf(game, id), from, price: 0, power });
}

/** A2.12: its first buyer gets a share of one corporation. */
export const bringsShare = (id: CompanyId, corporation: CorporationId): Power => ({
  onWon(game, player) {
    giveShare(game, player, corporation, 'ipo', id);
  },
});
