import type { Game } from '../engine/index.ts';
import { rollOut } from './search/rollout.ts';
import { chancesOf } from './value/judge.ts';

/** Each player's chance of winning once the turn that has begun is played well, by seat. They add up to 1. */
export function winChances(game: Game): number[] {
  // The net does not judge an auction.
  const isOpening = game.round.kind === 'auction' && !game.ending;
  return isOpening ? game.players.map(() => 1 / game.players.length) : chancesOf(rollOut(game, {}, 0, 0).verdict);
}
