import type { Finale, Game } from '../../engine/index.ts';
import type { MatchState } from './state.ts';

/** The set of operating rounds that is being played, or that comes next. It has the number of the stock round before it. */
export const currentSet = ({ stockRound }: Game): number => Math.max(1, stockRound);

const lastSet = ({ closing }: MatchState): number => (closing && 'set' in closing ? closing.set : Infinity);

export const isClosingTime = ({ closing }: MatchState, now: number): boolean =>
  Boolean(closing && 'at' in closing && closing.at <= now);

export const isPastClosing = (game: Game, state: MatchState): boolean =>
  !game.ending && game.stockRound > lastSet(state);

/** The end that comes first: the one that the rules have triggered, or the one that the table has agreed on. */
export function finaleOf({ finale }: Game, state: MatchState): Finale | null {
  const stockRound = lastSet(state);
  return stockRound < (finale?.stockRound ?? Infinity)
    ? { cause: 'agreement', stockRound, operatingRound: null }
    : finale;
}

/** A bot plays the agreed last set as it would any other last set. */
export function asBotsSeeIt(game: Game, state: MatchState): Game {
  return currentSet(game) === lastSet(state) ? { ...game, finale: finaleOf(game, state) } : game;
}
