import type { Game } from '../engine/index.ts';
import { rollOut } from './search/rollout.ts';
import { chancesOf, type Verdict } from './value/judge.ts';

/** How the game is expected to end, once the turn that has begun is played well. */
export const verdictOn = (game: Game): Verdict => rollOut(game, {}, 0, 0).verdict;

/** Each player's chance of winning, by seat. They add up to 1. */
export function winChances(game: Game): number[] {
  // The net does not judge an auction.
  const isOpening = game.round.kind === 'auction' && !game.ending;
  return isOpening ? game.players.map(() => 1 / game.players.length) : chancesOf(verdictOn(game));
}
