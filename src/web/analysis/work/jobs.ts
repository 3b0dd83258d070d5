import {
  checkRuns,
  chronicleOf,
  finishByBots,
  judgeMove,
  reviewFrom,
  reviewInSteps,
  storyOf,
} from '../../../analysis/index.ts';
import type { Dossier, Playout, Progress, Review, Story } from '../../../analysis/index.ts';
import { must } from '../../../engine/index.ts';
import type { Save } from '../../../records/index.ts';

/** Each message to the page costs time, so only whole hundredths are sent. */
function sparing(progress: Progress): Progress {
  let told = 0;
  return (done) => {
    if (done - told < 0.01) return;
    told = done;
    progress(done);
  };
}

/** Each part of a review is drawn and stored. */
const MS_PER_PART = 1000;

export interface ReviewPart {
  readonly review: Review;
  readonly dossier: Dossier;
}

/** Goes on from what was kept, and tells what it has so far. */
function review(story: Story, kept: Dossier | undefined, tell: (part: ReviewPart) => void): ReviewPart {
  const partOf = (dossier: Dossier) => ({ review: reviewFrom(dossier), dossier });
  let [latest, told] = [kept, -Infinity];
  for (latest of reviewInSteps(story, kept)) {
    if (latest.done >= 1 || performance.now() - told < MS_PER_PART) continue;
    told = performance.now();
    tell(partOf(latest));
  }
  return partOf(must(latest));
}

/** What takes too long for the page's own thread. */
export const jobs = {
  runs: (save: Save, progress: Progress) => {
    const story = storyOf(save);
    return checkRuns(story, chronicleOf(story), sparing(progress));
  },
  review,
  judge: judgeMove,
  finish: (save: Save, playout: Playout, progress: Progress) => finishByBots(save, playout, sparing(progress)),
};
