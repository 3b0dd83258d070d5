import { must, type Ending } from '../engine/index.ts';

/** One game of a match. */
export interface Fixture {
  readonly seed: number;
  /** How many seats round the table the line-up has moved. */
  readonly rotation: number;
  readonly seats: readonly string[];
}

export interface Result {
  readonly seed: number;
  readonly seats: readonly string[];
  readonly scores: readonly number[];
  readonly ending: Ending;
  readonly actions: number;
  readonly ms: number;
}

/** Each seed is played once in every rotation of the line-up that seats it differently. */
export function fixtureOf(lineup: readonly string[], firstSeed: number, index: number): Fixture {
  const rotated = (by: number) => lineup.map((_, seat) => must(lineup.at((seat - by) % lineup.length)));
  let period = 1;
  while (rotated(period).some((bot, seat) => bot !== lineup[seat])) period++;
  return { seed: firstSeed + Math.floor(index / period), rotation: index % period, seats: rotated(index % period) };
}

const Z_95 = 1.96;

/** Wilson's 95% interval, which stays true near 0 and 1. */
export function interval(wins: number, games: number): [number, number] {
  const rate = wins / games;
  const pull = Z_95 ** 2 / games;
  const spread = Z_95 * Math.sqrt((rate * (1 - rate) + pull / 4) / games);
  return [Math.max(0, (rate + pull / 2 - spread) / (1 + pull)), Math.min(1, (rate + pull / 2 + spread) / (1 + pull))];
}

export interface Standing {
  readonly bot: string;
  readonly seats: number;
  /** The games won from any of its seats. A tie is shared. */
  readonly wins: number;
  readonly interval: readonly [number, number];
  readonly meanWorth: number;
}

export function standingsOf(lineup: readonly string[], results: readonly Result[]): Standing[] {
  return [...new Set(lineup)].map((bot) => {
    let [wins, worth] = [0, 0];
    for (const { seats, scores } of results) {
      const top = Math.max(...scores);
      const own = scores.filter((_, seat) => seats[seat] === bot);
      wins += own.filter((score) => score === top).length / scores.filter((score) => score === top).length;
      worth += own.reduce((sum, score) => sum + score, 0) / own.length;
    }
    const seats = lineup.filter((name) => name === bot).length;
    return { bot, seats, wins, interval: interval(wins, results.length), meanWorth: worth / results.length };
  });
}
