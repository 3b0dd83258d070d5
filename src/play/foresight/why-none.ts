import { refusalOf, type Action, type Game, type Refusal, type RefusalCode } from '../../engine/index.ts';
import { playRoomOf } from '../room.ts';

/** A move that is not open, and the engine's reason. */
export interface Closed {
  readonly action: Action;
  readonly refusal: Refusal;
}

/** Of several ways to try one thing, the one that came nearest to being allowed says most. */
function distance(game: Game, { code }: Refusal): number {
  const { nearMisses = [] } = playRoomOf(game);
  const nearestFirst: RefusalCode[] = [
    'cannot-pay',
    ...nearMisses,
    'tile-not-connected',
    'tile-used-up',
    'color-not-allowed',
  ];
  if (code === 'power-not-there') return nearestFirst.length + 1;
  return nearestFirst.includes(code) ? nearestFirst.indexOf(code) : nearestFirst.length;
}

/** Why none of these actions is allowed. Nothing, if one is. */
export function whyNone(game: Game, actions: readonly Action[]): Closed | undefined {
  let nearest: Closed | undefined;
  for (const action of actions) {
    const refusal = refusalOf(game, action);
    if (!refusal) return undefined;
    if (!nearest || distance(game, refusal) < distance(game, nearest.refusal)) nearest = { action, refusal };
  }
  return nearest;
}
