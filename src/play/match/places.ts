import type { PlayerId } from '../../engine/index.ts';

/**
 * Each seat's place, from 1. Equal worth shares a place. Those who resigned come after all the others, whatever became
 * of their seats, and the first of them last.
 */
export function places(scores: readonly number[], resigned: readonly PlayerId[] = []): number[] {
  const stayed = scores.filter((_, player) => !resigned.includes(player));
  return scores.map((score, player) =>
    resigned.includes(player)
      ? scores.length - resigned.indexOf(player)
      : 1 + stayed.filter((other) => other > score).length,
  );
}
