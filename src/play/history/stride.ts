import type { History } from './history.ts';

export type Stride = 'move' | 'turn' | 'round';

/** The nearest moment in a direction at which a move, a turn or a round began; failing that, the start or the present. */
export function stepFrom(history: History, moment: number, stride: Stride, direction: -1 | 1): number {
  if (stride === 'move') return Math.min(Math.max(moment + direction, 0), history.length);
  const starts = stride === 'turn' ? history.turns : history.chapters.map((chapter) => chapter.moment);
  return direction > 0
    ? (starts.find((start) => start > moment) ?? history.length)
    : (starts.findLast((start) => start < moment) ?? 0);
}
