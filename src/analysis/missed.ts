import { bestRun, type Game, type Run } from '../engine/index.ts';
import type { Chronicle, RunRecord } from './chronicle.ts';
import { transitionsOf, type Story } from './replay.ts';

/** Told how much of a long task is done, from 0 to 1. */
export type Progress = (done: number) => void;

/** A run beside the best that its trains could make, with the cars attached as they were. */
export interface CheckedRun extends RunRecord {
  readonly best: Run;
  /** False where the search ran out of budget, so that even more may have been missed. */
  readonly proved: boolean;
  /** Never below 0, though an imported run that breaks the rules may beat the best. */
  readonly missed: number;
}

function check(record: RunRecord, game: Game): CheckedRun {
  const { routes, revenue, mail, proved } = bestRun(game);
  return { ...record, best: { routes, revenue, mail }, proved, missed: Math.max(0, revenue - record.run.revenue) };
}

export function checkRuns(story: Story, { runs }: Chronicle, progress?: Progress): CheckedRun[] {
  const checked: CheckedRun[] = [];
  for (const { moment, before } of transitionsOf(story)) {
    const record = runs[checked.length];
    if (!record) break;
    if (record.moment !== moment - 1) continue;
    checked.push(check(record, before));
    progress?.(checked.length / runs.length);
  }
  return checked;
}

/** What a president's corporations left on the table. */
export interface MissedTotal {
  readonly runs: number;
  /** The runs that fell short. */
  readonly short: number;
  readonly missed: number;
}

export const missedTotal = (runs: readonly CheckedRun[]): MissedTotal => ({
  runs: runs.length,
  short: runs.filter(({ missed }) => missed > 0).length,
  missed: runs.reduce((sum, { missed }) => sum + missed, 0),
});
