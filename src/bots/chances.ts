import { worth, type Game } from '../engine/index.ts';

/** What each player, by seat, can expect to be worth at the end. */
export const expectedWorths = (game: Game): number[] => game.players.map(({ id }) => worth(game, id));

/** Each player's chance of winning, by seat. They add up to 1. */
export function winChances(game: Game): number[] {
  const worths = expectedWorths(game);
  const top = Math.max(...worths, 1);
  const odds = worths.map((each) => (game.ending ? Number(each >= Math.max(...worths)) : Math.exp((8 * each) / top)));
  const total = odds.reduce((sum, each) => sum + each, 0);
  return odds.map((each) => each / total);
}
