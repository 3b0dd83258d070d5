import { proxy } from 'comlink';
import { branchAt, storyOf, type CheckedRun, type Playout, type Review } from '../../../analysis/index.ts';
import type { Save } from '../../../records/index.ts';
import { listBranches } from '../../local/branches.ts';
import { keepReview, readReview } from '../../training/reviews.ts';
import type { StudiedGame } from '../studied-game.ts';
import { Job, type Work } from './job.ts';
import type { ReviewPart } from './jobs.ts';

/** Only the latest of each kind is kept: enough to visit the table and come back. */
function latest<Result>() {
  let kept: { key: string; job: Job<Result> } | undefined;
  return (key: string, work: Work<Result>): Job<Result> => {
    if (kept?.key !== key) kept = { key, job: new Job(work) };
    return kept.job;
  };
}

const [runs, review, tries] = [latest<CheckedRun[]>(), latest<Review>(), latest<readonly Save[]>()];

export const runsJob = ({ key, save }: StudiedGame) => runs(key, (worker, report) => worker().runs(save, report));

/** Every part is stored, so that the next visit goes on from there. */
export const reviewJob = ({ key, save, address, own }: StudiedGame) =>
  review(key, async (worker, report) => {
    const story = storyOf(save);
    const kept = await readReview(address, story);
    if (kept.review?.done === 1) return kept.review;
    if (kept.review) report(kept.review.done, kept.review);
    // A branch repeats its original's mistakes, which must not count twice.
    const isBranch = (await listBranches().catch(() => [])).some((branch) => branch.address === address);
    const take = async (part: ReviewPart) => {
      await keepReview({ address, story, own: isBranch ? undefined : own }, part);
      report(part.review.done, part.review);
      return part.review;
    };
    return take(
      await worker().review(
        story,
        kept.dossier,
        proxy((part: ReviewPart) => void take(part)),
      ),
    );
  });

/** A request for more tries adds to those that have been played. */
let played = { key: '', saves: [] as Save[] };

export function triesJob(studied: StudiedGame, moment: number, level: Playout['level'], count: number) {
  const key = [studied.key, moment, level].join();
  return tries([key, count].join(), async (worker, report) => {
    if (played.key !== key) played = { key, saves: [] };
    const { saves } = played;
    for (let index = saves.length; index < count; index++) {
      report(index / count, index > 0 ? [...saves] : undefined);
      const progress = proxy((done: number) => report((index + done) / count));
      saves[index] = await worker().finish(branchAt(studied.save, moment), { level, seed: index + 1 }, progress);
    }
    return saves.slice(0, count);
  });
}
