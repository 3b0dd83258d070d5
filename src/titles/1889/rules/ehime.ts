import { fitOn, fitsOn } from '../../../engine/board/fit.ts';
import { companyOf } from '../../../engine/companies/ownership.ts';
import { operatingRoundOf } from '../../../engine/game/lookup.ts';
import type { Game } from '../../../engine/game/state.ts';
import { emit } from '../../../engine/moves/events.ts';
import type { Move, Power, Step } from '../../../engine/moves/steps.ts';
import { must } from '../../../engine/must.ts';
import { awaitPower, isPowerAwaited, settlePower } from '../../../engine/operating/privates.ts';
import { isPhysical } from '../../../engine/physical/option.ts';
import { playerTile } from './player-tile.ts';

const saleOfTurn = (game: Game) => operatingRoundOf(game).privatesBought?.find(({ company }) => company === 'ER');

const seller = (game: Game) => must(saleOfTurn(game), 'a sale of ER').seller;

export const declinedThisTurn = (game: Game): boolean =>
  saleOfTurn(game) !== undefined && companyOf(game, 'ER').uses === 0;

const lay = playerTile({
  company: 'ER',
  hexes: ['C4'],
  mover: (game) => ({ by: seller(game) }),
  fits: fitsOn,
  fit: fitOn,
});

const upgrade: Move<'lay-tile'> = {
  ...lay,
  play(game, action) {
    lay.play(game, action);
    settlePower(game);
  },
};

const decline: Move<'pass'> = {
  type: 'pass',
  offers: (game) => [{ type: 'pass', by: seller(game), step: 'seller-tile' }],
  check: () => undefined,
  play(game, { by, step }) {
    emit(game, { type: 'passed', by, step });
    settlePower(game);
  },
};

/** J5.4: whoever sells ER to a corporation decides at once whether to upgrade Ohzu. */
export const sellerTileStep: Step = {
  name: 'seller-tile',
  moves: [upgrade, decline],
  actor: seller,
  waits: isPowerAwaited,
  physical: [],
  // J8.4: the site skips the buyer's idle steps before the tile is down.
  comesLate: (game) => game.setup.followSite,
};

export const ehime: Power = {
  onAcquired(game) {
    if (!isPhysical(game)) awaitPower(game, 'ER');
  },
};
