import type { Hint } from '../bots/index.ts';
import type { Game } from '../engine/index.ts';
import type { Words } from './words.ts';

/** A hint in words: what to do, and why. */
export function advise(words: Words, _game: Game, hint: Hint): { move: string; reason: string } {
  return {
    move: hint.actions.map(({ type }) => type).join(', '),
    reason: words.t(`advice.reasons.${hint.reason.code}`),
  };
}
