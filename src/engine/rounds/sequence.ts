import { endGame } from '../game/ending.ts';
import type { Game } from '../game/state.ts';
import { phaseOf } from '../game/lookup.ts';
import { beginOperatingRound } from './operating.ts';
import { beginStockRound } from './stock.ts';

/** A game in which nothing happens still ends. */
export const LAST_STOCK_ROUND = 100;

/** C8.1, C8.2: a stock round, then a set of operating rounds, until the game's finale has been played. */
export function nextRound(game: Game, betweenSets?: (game: Game) => void): void {
  const { round, finale, stockRound } = game;
  if (round.kind === 'auction') beginStockRound(game);
  else if (round.kind !== 'operating') {
    if (stockRound >= LAST_STOCK_ROUND) endGame(game, 'round-limit');
    else beginOperatingRound(game, 1, phaseOf(game).operatingRounds);
  } else if (finale && stockRound >= finale.stockRound && round.number >= (finale.operatingRound ?? round.of)) {
    endGame(game, finale.cause);
  } else if (round.number < round.of) beginOperatingRound(game, round.number + 1, round.of);
  else {
    betweenSets?.(game);
    beginStockRound(game);
  }
}
