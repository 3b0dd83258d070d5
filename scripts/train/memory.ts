import { totalmem } from 'node:os';
import type { Chance } from '../../src/bots/chance.ts';
import type { Episode } from './episode.ts';
import type { Learner, Lesson } from './learner.ts';

const MOST_BYTES = Math.min(5e9, totalmem() / 4);
/** Of all the games so far, only this latest part is kept: the earlier ones were played too badly. */
const RECENT = 0.5;
const LEAST_KEPT = 400;
/** For each new game, so many old ones are judged again. */
const REVISITED = 3;
const LESSONS = 256;

/** The games to learn from. A batch comes from many of them, or the net would learn their winners by heart. */
export class Memory {
  lessons: readonly Lesson[] = [];
  private readonly episodes: Episode[] = [];
  private bytes = 0;

  add(episode: Episode, games: number, learner: Learner, chance: Chance): void {
    const { episodes } = this;
    if (episode.starts.length === 0) return;
    episodes.push(episode);
    this.bytes += episode.floats.byteLength;
    while (this.bytes > MOST_BYTES || episodes.length > LEAST_KEPT + RECENT * games)
      this.bytes -= episodes.shift()?.floats.byteLength ?? 0;
    const studied = [episode, ...Array.from({ length: REVISITED }, () => chance.pick(episodes))];
    this.lessons = [...this.lessons, ...studied.map((each) => learner.lessonOf(each))].slice(-LESSONS);
  }

  get games(): number {
    return this.episodes.length;
  }
}
