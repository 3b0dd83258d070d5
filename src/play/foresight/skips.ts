import { skipsAfter, type Skip } from '../../engine/index.ts';
import type { History } from '../history/history.ts';

/** The steps that were skipped in this turn, and those with which the turn before it ended. */
export function recentSkips(history: History): Skip[] {
  const { moves, turns } = history;
  const began = turns.at(-1) ?? 0;
  const from = Math.max(
    0,
    moves.findLastIndex(({ automatic }, at) => at < began && !automatic),
  );
  return moves
    .slice(from)
    .flatMap(({ action, automatic = false }, index) => skipsAfter(history.positionAt(from + index), action, automatic));
}
