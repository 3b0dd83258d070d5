import { branchAt, type CheckedRun, type Playout, type Review } from '../../../analysis/index.ts';
import type { Save } from '../../../records/index.ts';
import type { Subject } from '../subject.ts';
import { Task } from './task.ts';

/** Only the latest of each kind is kept: enough to visit the table and come back. */
function latest<Result>() {
  let kept: { key: string; task: Task<Result> } | undefined;
  return (key: string, job: ConstructorParameters<typeof Task<Result>>[0]): Task<Result> => {
    if (kept?.key !== key) kept = { key, task: new Task(job) };
    return kept.task;
  };
}

const [runs, review, finish] = [latest<CheckedRun[]>(), latest<Review>(), latest<Save>()];

export const runsTask = ({ key, save }: Subject) => runs(key, (worker, progress) => worker.runs(save, progress));

export const reviewTask = ({ key, save }: Subject) => review(key, (worker, progress) => worker.review(save, progress));

export const finishTask = ({ key, save }: Subject, moment: number, playout: Playout) =>
  finish([key, moment, playout.level, playout.seed].join(), (worker, progress) =>
    worker.finish(branchAt(save, moment), playout, progress),
  );
