import { botConsents, botCounterOffer, botMove } from '../../bots/index.ts';
import { bestRun } from '../../engine/index.ts';
import { movesOfRun } from '../drawing/runs.ts';
import type { TaskResult, Task } from './tasks.ts';

/** Does the thinking that a match waits for. It may take seconds, so it belongs in a worker. */
export function workOut(task: Task, effort?: number): TaskResult {
  if (task.kind === 'consent')
    return botConsents(task) ? { agree: true } : { agree: false, price: botCounterOffer(task) };
  if (task.kind === 'move') return botMove({ ...task, effort });
  const run = bestRun(task.game, { attach: true });
  return { actions: movesOfRun(task.game, run), best: run.revenue, proved: run.proved };
}
