import { expect } from 'vitest';
import type { Game } from '../../src/engine/game/state.ts';
import { operating } from '../../src/engine/game/lookup.ts';
import { bestRun } from '../../src/engine/routes/search/best-run.ts';
import { titleOf } from '../../src/engine/title/title.ts';
import { BruteForce, TooBig } from './brute-force.ts';

/** The most that any lineup earns, or nothing if the position is beyond brute force. */
export function bruteRevenue(game: Game, maxSteps: number): number | undefined {
  const corporation = operating(game);
  const lineups = titleOf(game).routes.lineups?.(game, corporation, []) ?? [[]];
  const bruteForce = new BruteForce(game, corporation, maxSteps);
  try {
    return Math.max(...lineups.map((attachments) => bruteForce.revenue(attachments)));
  } catch (error) {
    if (error instanceof TooBig) return undefined;
    throw error;
  }
}

/** The finder proves that revenue, both as it usually goes about it and by the sweep alone. */
export function expectBest(game: Game, revenue: number, label?: string) {
  expect(bestRun(game, { attach: true, sweepOnly: true }), label).toMatchObject({ revenue, proved: true });
  const run = bestRun(game, { attach: true });
  expect(run, label).toMatchObject({ revenue, proved: true });
  return run;
}
