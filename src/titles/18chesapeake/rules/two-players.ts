import type { Game } from '../../../engine/game/state.ts';
import { playerOnTurn } from '../../../engine/rounds/stock.ts';
import type { Charter } from '../../../engine/title/components.ts';
import { releasingIpo, type Removal } from '../../../families/classic/rules/open-market.ts';
import { drawnCorporation } from '../../../families/classic/rules/privates/presidency.ts';
import { fullCapital } from '../../../families/classic/rules/shares.ts';

export const LARGE_PRESIDENCY = 3;

export const isForTwo = (game: Game): boolean => game.players.length === 2;

/** K7.1: every president's certificate is 30%, but for the one that comes with CV. */
export const charterInPlay = (game: Game, printed: Charter): Charter =>
  isForTwo(game) && printed.id !== drawnCorporation(game) ? { ...printed, presidentShares: LARGE_PRESIDENCY } : printed;

/** K7.3: on floating, the rest of the IPO goes to the open market. */
export const funding = releasingIpo(fullCapital, isForTwo);

/** K7.4: a share leaves the game when the president's rival buys from the open market. K7.5: on the site, from anywhere. */
export const removes: Removal = (game, { president }, from) =>
  isForTwo(game) && president !== playerOnTurn(game) && (from === 'pool' || game.setup.followSite);
