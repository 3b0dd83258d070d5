import { seededChance, type Chance } from '../../src/bots/chance.ts';
import type { Episode } from './episode.ts';
import type { Checkpoint } from './files.ts';
import { BATCH, Learner, type Lesson } from './learner.ts';
import type { Memory } from './memory.ts';

/** Old games are judged again, so many for each corporation in a new one: a larger game is dearer to play. */
const RECALLED = 0.5;
/** How often a position that has been judged is studied. */
const PASSES = 1.6;
/** A batch comes from so many games, or the net would learn their winners by heart. */
const LESSONS = 256;
/** About the steps that a game comes to. */
const STEPS_A_GAME = 8;

/** Over this last part of a run of known length the rate falls to a part of itself, which settles the weights. */
const COOLING = { part: 0.3, to: 0.1 };

/** `age` is the games that the weights had behind them when the count began. */
export function rateAfter(games: number, length: number, age = 0): number {
  const warmth = Math.min(1, (1 - games / length) / COOLING.part);
  return (2e-3 / (1 + (age + games) / 5000)) * Math.max(COOLING.to, warmth);
}

/** Turns the games of a run into steps of learning, and keeps its accounts. */
export class Study {
  /** The games after which the run ends, with those of the runs that it resumes. */
  readonly length: number;
  private readonly age: number;
  private readonly start: Checkpoint;
  private readonly memory: Memory;
  private readonly chance: Chance;
  private readonly learner: Learner;
  private lessons: readonly Lesson[] = [];
  private games: number;

  constructor(start: Checkpoint, memory: Memory, length = Infinity, age = 0) {
    this.length = length;
    this.age = age;
    this.start = start;
    this.memory = memory;
    this.games = start.games;
    this.chance = seededChance(start.games);
    this.learner = new Learner(start.latest, STEPS_A_GAME * (age + start.games));
  }

  /** The weights to play by. They change with each step. */
  get latest(): Float32Array {
    return this.learner.steady;
  }

  get checkpoint(): Checkpoint {
    const { user, system } = process.cpuUsage();
    const { start, games, latest } = this;
    return { ...start, games, latest, cpuSeconds: start.cpuSeconds + (user + system) / 1e6 };
  }

  /** Returns the mean square of the errors, once there are games enough to learn from. */
  takeIn(episodes: readonly Episode[]): number | undefined {
    const { memory, learner, chance } = this;
    for (const episode of episodes) memory.add(this.games++, episode);
    const size = episodes.reduce((sum, { corporations }) => sum + Math.max(0, ...corporations), 0);
    const recalled = Array.from({ length: RECALLED * size }, () => memory.recall(chance));
    const studied = [...episodes, ...recalled].filter(({ starts }) => starts.length > 0);
    this.lessons = [...this.lessons, ...studied.map((episode) => learner.lessonOf(episode))].slice(-LESSONS);
    if (Math.min(memory.games, this.lessons.length) < LESSONS) return undefined;
    const steps = Math.ceil((PASSES * studied.reduce((sum, { starts }) => sum + starts.length, 0)) / BATCH);
    const rate = rateAfter(this.games, this.length, this.age);
    let loss = 0;
    for (let step = 0; step < steps; step++) loss += learner.step(this.lessons, rate, chance) / steps;
    return loss;
  }
}
