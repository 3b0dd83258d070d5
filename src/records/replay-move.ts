import { carryOut, isRefusal, moveFor, type Action, type Game, type Refusal } from '../engine/index.ts';
import type { OpenOptions } from './opened.ts';

/** Like the engine's `play`, with the hook for runs between the check and the move. */
export function replayMove(
  draft: Game,
  action: Action,
  imported: boolean,
  at: number,
  { onRun }: OpenOptions,
): Refusal | undefined {
  const move = moveFor(draft, action, imported);
  if (isRefusal(move)) return move;
  if (action.type === 'run') onRun?.(at, draft, action);
  carryOut(draft, move, action);
  return undefined;
}
