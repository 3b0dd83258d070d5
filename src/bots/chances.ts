import { must, worth, type Game } from '../engine/index.ts';
import { Appraiser, frameOf } from './value/appraiser.ts';
import { CLUB } from './weights.ts';

/** How far a forecast of final worth is usually out, as a share of it, with one round left and for each further one. */
const DOUBT = { least: 0.008, aRound: 0.011 };

export interface Forecast {
  /** By seat, in dollars at the end of the game. */
  readonly worths: readonly number[];
  readonly rounds: number;
}

export function forecast(game: Game, weights = CLUB): Forecast {
  if (game.ending) return { worths: game.players.map(({ id }) => worth(game, id)), rounds: 0 };
  const frame = frameOf(game, weights);
  const growth = 1 / (frame.calendar.at(-1)?.discount ?? 1);
  return {
    worths: new Appraiser(game, frame).standings().map((standing) => standing * growth),
    rounds: frame.calendar.length,
  };
}

/** What each player, by seat, can expect to be worth at the end. */
export const expectedWorths = (game: Game): number[] => forecast(game).worths.map(Math.round);

export function chancesOf({ worths, rounds }: Forecast): number[] {
  const top = Math.max(...worths);
  const mean = Math.max(100, worths.reduce((sum, each) => sum + Math.abs(each), 0) / worths.length);
  const doubt = mean * (DOUBT.least + DOUBT.aRound * rounds);
  const odds = worths.map((each) => (rounds === 0 ? Number(each === top) : Math.exp((each - top) / doubt)));
  const total = odds.reduce((sum, each) => sum + each, 0);
  return odds.map((each) => must(each) / total);
}

/** Each player's chance of winning, by seat. They add up to 1. */
export const winChances = (game: Game): number[] => chancesOf(forecast(game));
