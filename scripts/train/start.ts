import { knowledgeOf, type Knowledge } from '../../src/bots/knowledge.ts';
import { floatsOf, type Weights } from '../../src/bots/net/net.ts';
import { must, newGame, type Title } from '../../src/engine/index.ts';
import type { Checkpoint } from './files.ts';

export function knowledgeIn({ id, seatings }: Title): Knowledge {
  const players = Array.from({ length: must(seatings[0]).players }, (_, seat) => `Player ${seat + 1}`);
  return knowledgeOf(newGame({ title: id, players, seed: 1 }));
}

/** Weights that have no games of this run behind them. */
export const startFrom = (latest: Float32Array): Checkpoint => ({
  generation: 0,
  games: 0,
  cpuSeconds: 0,
  latest,
  champions: [latest],
});

/** The weights that a title plays on. Their counts go on only if they were learned in it. */
export function reigning(title: string, weights: Weights): Checkpoint {
  const start = startFrom(floatsOf(weights.floats));
  const { generation, games, cpuSeconds } = weights;
  return weights.title === title ? { ...start, generation, games, cpuSeconds } : start;
}

/** Borrowed weights are only a start: the title's own stay the champion. */
export const borrowing = (start: Checkpoint, { floats }: Weights): Checkpoint => ({
  ...start,
  latest: floatsOf(floats),
});

/** Where a run on another machine stopped, unless the weights have come further since. */
export function challenging(start: Checkpoint, challenger: Weights | undefined): Checkpoint {
  if (!challenger) return start;
  const { games, cpuSeconds } = challenger;
  return resumed(start, { ...borrowing(start, challenger), games, cpuSeconds });
}

/** Where an earlier run stopped, unless the weights have come further since. */
export const resumed = (start: Checkpoint, stopped: Checkpoint | undefined): Checkpoint =>
  stopped && stopped.games >= start.games ? stopped : start;
