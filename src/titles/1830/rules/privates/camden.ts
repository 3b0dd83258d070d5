import type { ShareSource } from '../../../../engine/moves/actions.ts';
import type { Game } from '../../../../engine/game/state.ts';
import type { CompanyId, PlayerId } from '../../../../engine/game/ids.ts';
import { corporationOf } from '../../../../engine/game/lookup.ts';
import { refuse, type Refusal } from '../../../../engine/moves/refusals.ts';
import { refuseSource, takeShare } from '../../../../engine/shares/buying.ts';
import type { Power } from '../../../../engine/moves/steps.ts';
import { fullCapital } from '../../../../families/classic/rules/shares.ts';

function giveShare(game: Game, player: PlayerId, from: ShareSource): void {
  takeShare(game, fullCapital, { player, corporation: corporationOf(game, 'PRR'), from, price: 0, power: 'CA' });
}

/** A2.12: its first buyer gets a share of PRR. */
export const camden: Power = {
  onWon(game, player) {
    giveShare(game, player, 'ipo');
  },
};

/** A3.16: whether the site allows the sale depends on where one numbered certificate lies, which only a record says. */
export const refuseSaleOnSite = (game: Game, company: CompanyId): Refusal | undefined =>
  company === 'CA' && game.setup.followSite ? refuse('no-trade-on-site', 'A3.16', { company }) : undefined;

/** A3.16: in a record of the site, a player who buys it later gets that same certificate if it lies in the open market. */
export function refuseShareAgain(game: Game, company: CompanyId): Refusal | undefined {
  if (company !== 'CA' || !game.setup.followSite) return refuse('imported-only', 'A3.16');
  return refuseSource(game, corporationOf(game, 'PRR'), 'pool');
}

export function giveShareAgain(game: Game, player: PlayerId): void {
  giveShare(game, player, 'pool');
}
