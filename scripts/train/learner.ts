import type { Chance } from '../../src/bots/chance.ts';
import { LAYOUT, OUTPUTS } from '../../src/bots/net/layout.ts';
import { Net } from '../../src/bots/net/net.ts';
import { LEAD_UNIT } from '../../src/bots/value/inputs.ts';
import { chancesOf, verdictIn } from '../../src/bots/value/judge.ts';
import { must } from '../../src/engine/index.ts';
import { replay, type Episode } from './episode.ts';
import { backward, clearSlopes, SLOPES } from './gradient.ts';
import { Optimiser } from './optimiser.ts';

/** An episode with the leads that each of its positions should have been given. */
export interface Lesson {
  readonly episode: Episode;
  readonly targets: Float32Array;
  readonly wins: readonly number[];
}

const COUNT = LAYOUT.ends.weights;
export const BATCH = 256;
/** The turns over which a target looks ahead, before it takes the net's own word. With 20 it plays far worse. */
const HORIZON = 4;
/** A larger error, in thousands, pulls no harder. */
const MOST_ERROR = 2.5;
/** How much the lesser outputs count beside the leads. */
const [FATES, SURENESS] = [0.008, 0.02];
/**
 * Running means of the weights, over about so many steps. The targets come from a short one. A long one plays: the
 * latest weights carry so much noise that it beats them clearly.
 */
const MEANS = { recent: 100, steady: 5000 };

const clamp = (value: number, most: number) => Math.max(-most, Math.min(most, value));

/** Small and random in the hidden layers, and nothing at the outputs: the first verdict is the worths as they stand. */
export function freshWeights(chance: Chance): Float32Array {
  const floats = new Float32Array(COUNT);
  for (const { start, rows, columns } of LAYOUT.weights.filter(({ start }) => start < LAYOUT.ends.hiddenWeights)) {
    const range = Math.sqrt(2 / Number(rows));
    for (let at = 0; at < Number(rows) * columns; at++) floats[start + at] = range * (2 * chance.fraction() - 1);
  }
  return floats;
}

/** Fits the net by temporal differences. */
export class Learner {
  readonly steady: Float32Array;
  private readonly recent: Float32Array;
  private readonly net: Net;
  private readonly teacher: Net;
  private readonly optimiser = new Optimiser();
  private readonly age: number;
  private steps = 0;

  /** `age` is the steps that the weights have behind them. */
  constructor(weights: Float32Array, age = 0) {
    this.age = age;
    this.steady = weights.slice();
    this.recent = weights.slice();
    this.net = new Net(weights, SLOPES);
    this.teacher = new Net(weights);
  }

  /** The λ-return of each position. What a trial move cost is given back, so that the net learns of its best play. */
  lessonOf(episode: Episode): Lesson {
    const { players, regrets, starts } = episode;
    const lambda = 1 - 1 / HORIZON;
    const targets = new Float32Array(starts.length * players);
    this.teacher.load(this.recent);
    replay(this.teacher, episode, starts.length - 1);
    const result = episode.leads ? { leads: episode.leads, doubt: 0 } : verdictIn(this.teacher);
    let target = result.leads;
    for (let position = starts.length - 1; position >= 0; position--) {
      targets.set(target, position * players);
      replay(this.teacher, episode, position);
      const { leads } = verdictIn(this.teacher);
      target = target.map(
        (later, seat) => lambda * later + (1 - lambda) * must(leads[seat]) + must(regrets[position * players + seat]),
      );
    }
    return { episode, targets, wins: chancesOf(result) };
  }

  /** One step on a batch of positions. Returns the mean square of its errors, in dollars. */
  step(lessons: readonly Lesson[], rate: number, chance: Chance): number {
    let loss = 0;
    for (let count = 0; count < BATCH; count++) {
      const lesson = chance.pick(lessons);
      loss += this.study(lesson, chance.between(0, lesson.episode.starts.length - 1)) / BATCH;
    }
    this.descend(rate);
    return loss;
  }

  private study({ episode, targets, wins }: Lesson, position: number): number {
    const { net } = this;
    const { floats } = net;
    const { players } = episode;
    const fates = replay(net, episode, position);
    const verdict = verdictIn(net);
    const errors = verdict.leads.map((lead, seat) => lead - must(targets[position * players + seat]));
    const pulls = errors.map((error) => clamp(error / LEAD_UNIT, MOST_ERROR));
    const meanPull = pulls.reduce((sum, pull) => sum + pull) / players;
    const overconfidence = chancesOf(verdict).reduce(
      (sum, chance, seat) => sum + ((chance - must(wins[seat])) * must(verdict.leads[seat])) / verdict.doubt,
      0,
    );
    clearSlopes(net);
    pulls.forEach((pull, seat) => {
      const at = SLOPES + LAYOUT.outputs.players.start + seat * OUTPUTS.player;
      floats[at] = pull - meanPull;
      floats[at + 1] = (SURENESS * clamp(overconfidence, 8)) / players;
    });
    // A fate that was not seen is NaN, and pulls at nothing.
    for (let at = 0, { start } = LAYOUT.outputs.corporations; at < net.corporations * OUTPUTS.corporation; at++)
      floats[SLOPES + start + at] =
        FATES * clamp((floats[start + at] ?? 0) - (episode.floats[fates + at] ?? 0) || 0, 3);
    backward(net);
    return errors.reduce((sum, error) => sum + error ** 2, 0) / players;
  }

  /** With a slow start, since the optimiser begins from nothing. */
  private descend(rate: number): void {
    const { recent, steady } = this;
    const { floats } = this.net;
    this.optimiser.descend(floats, floats.subarray(SLOPES), rate * Math.min(1, ++this.steps / 100));
    floats.fill(0, SLOPES, SLOPES + COUNT);
    const fresh = 1 / Math.min(MEANS.steady, 20 + (this.age + this.steps) / 4);
    for (let at = 0; at < COUNT; at++) {
      const weight = floats[at] ?? 0;
      recent[at] = (recent[at] ?? 0) + Math.max(fresh, 1 / MEANS.recent) * (weight - (recent[at] ?? 0));
      steady[at] = (steady[at] ?? 0) + fresh * (weight - (steady[at] ?? 0));
    }
  }
}
