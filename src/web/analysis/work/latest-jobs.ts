import { branchAt, type CheckedRun, type Playout, type Review } from '../../../analysis/index.ts';
import type { Save } from '../../../records/index.ts';
import type { StudiedGame } from '../studied-game.ts';
import { Job, type Work } from './job.ts';

/** Only the latest of each kind is kept: enough to visit the table and come back. */
function latest<Result>() {
  let kept: { key: string; job: Job<Result> } | undefined;
  return (key: string, work: Work<Result>): Job<Result> => {
    if (kept?.key !== key) kept = { key, job: new Job(work) };
    return kept.job;
  };
}

const [runs, review, finish] = [latest<CheckedRun[]>(), latest<Review>(), latest<Save>()];

export const runsJob = ({ key, save }: StudiedGame) => runs(key, (worker, progress) => worker.runs(save, progress));

export const reviewJob = ({ key, save }: StudiedGame) =>
  review(key, (worker, progress) => worker.review(save, progress));

export const finishJob = ({ key, save }: StudiedGame, moment: number, playout: Playout) =>
  finish([key, moment, playout.level, playout.seed].join(), (worker, progress) =>
    worker.finish(branchAt(save, moment), playout, progress),
  );
