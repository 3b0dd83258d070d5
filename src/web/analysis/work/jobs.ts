import { checkRuns, chronicleOf, finishByBots, reviewOf, storyOf } from '../../../analysis/index.ts';
import type { Playout, Progress } from '../../../analysis/index.ts';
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

/** What takes too long for the page's own thread. */
export const jobs = {
  runs: (save: Save, progress: Progress) => {
    const story = storyOf(save);
    return checkRuns(story, chronicleOf(story), sparing(progress));
  },
  review: (save: Save, progress: Progress) => reviewOf(storyOf(save), sparing(progress)),
  finish: (save: Save, playout: Playout, progress: Progress) => finishByBots(save, playout, sparing(progress)),
};
