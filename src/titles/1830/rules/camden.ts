import type { Game } from '../../../engine/game/state.ts';
import type { CompanyId, PlayerId } from '../../../engine/game/ids.ts';
import { corporationOf } from '../../../engine/game/lookup.ts';
import { refuse, type Refusal } from '../../../engine/moves/refusals.ts';
import { refuseSource } from '../../../engine/shares/buying.ts';
import { giveShare } from '../../../families/classic/rules/privates/share.ts';

/** A3.16: whether the site allows the sale depends on where one numbered certificate lies, which only a record says. */
export const refuseSaleOnSite = (game: Game, company: CompanyId): Refusal | undefined =>
  company === 'CA' && game.setup.followSite ? refuse('no-trade-on-site', 'A3.16', { company }) : undefined;

/** A3.16: in a record of the site, a player who buys it later gets that same certificate if it lies in the open market. */
export function refuseShareAgain(game: Game, company: CompanyId): Refusal | undefined {
  if (company !== 'CA' || !game.setup.followSite) return refuse('imported-only', 'A3.16');
  return refuseSource(game, corporationOf(game, 'PRR'), 'pool');
}

export function giveShareAgain(game: Game, player: PlayerId): void {
  giveShare(game, player, 'PRR', 'pool', 'CA');
}
