import type { Chance } from '../../src/bots/chance.ts';
import { LAYOUT, OUTPUTS } from '../../src/bots/net/layout.ts';
import { Net } from '../../src/bots/net/net.ts';
import { LEAD_UNIT } from '../../src/bots/value/inputs.ts';
import { chancesOf, verdictIn } from '../../src/bots/value/judge.ts';
import { must } from '../../src/engine/index.ts';
import { replay, type Episode } from './episode.ts';
import { backward, clearSlopes, SLOPES } from './gradient.ts';

/** An episode with the leads that each of its positions should have been given. */
export interface Lesson {
  readonly episode: Episode;
  readonly targets: Float32Array;
}

const COUNT = LAYOUT.ends.weights;
const BATCH = 128;
/** The part of a game over which a target looks ahead, before it takes the net's own word. A fifth, or a 250th, plays far worse. */
const HORIZON = 1 / 40;
/** A larger error, in thousands, pulls no harder. */
const MOST_ERROR = 2.5;
/** How much the lesser outputs count beside the leads. */
const [FATES, SURENESS] = [0.02, 0.02];
const ADAM = { momentum: 0.9, spread: 0.998, least: 1e-8, decay: 0.02 };
/**
 * Running means of the weights, over about so many steps. The targets come from a short one. A long one plays: the
 * latest weights carry so much noise that it beats them clearly.
 */
const MEANS = { recent: 400, steady: 6000 };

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
  private readonly momentum = new Float32Array(COUNT);
  private readonly spread = new Float32Array(COUNT);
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
    const lambda = 1 - 1 / Math.max(1, HORIZON * starts.length);
    const targets = new Float32Array(starts.length * players);
    let target = episode.leads;
    this.teacher.load(this.recent);
    for (let position = starts.length - 1; position >= 0; position--) {
      targets.set(target, position * players);
      replay(this.teacher, episode, position);
      const { leads } = verdictIn(this.teacher);
      target = target.map(
        (later, seat) => lambda * later + (1 - lambda) * must(leads[seat]) + must(regrets[position * players + seat]),
      );
    }
    return { episode, targets };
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

  private study({ episode, targets }: Lesson, position: number): number {
    const { net } = this;
    const { floats } = net;
    const { players } = episode;
    const fates = replay(net, episode, position);
    const verdict = verdictIn(net);
    const errors = verdict.leads.map((lead, seat) => lead - must(targets[position * players + seat]));
    const pulls = errors.map((error) => clamp(error / LEAD_UNIT, MOST_ERROR));
    const meanPull = pulls.reduce((sum, pull) => sum + pull) / players;
    const overconfidence = chancesOf(verdict).reduce(
      (sum, chance, seat) => sum + ((chance - must(episode.wins[seat])) * must(verdict.leads[seat])) / verdict.doubt,
      0,
    );
    clearSlopes(net);
    pulls.forEach((pull, seat) => {
      const at = SLOPES + LAYOUT.outputs.players.start + seat * OUTPUTS.player;
      floats[at] = pull - meanPull;
      floats[at + 1] = (SURENESS * clamp(overconfidence, 8)) / players;
    });
    for (let at = 0, { start } = LAYOUT.outputs.corporations; at < net.corporations * OUTPUTS.corporation; at++)
      floats[SLOPES + start + at] = FATES * clamp((floats[start + at] ?? 0) - (episode.floats[fates + at] ?? 0), 3);
    backward(net);
    return errors.reduce((sum, error) => sum + error ** 2, 0) / players;
  }

  /** AdamW, with a slow start since its moments begin from nothing. */
  private descend(fullRate: number): void {
    const { momentum, spread, recent, steady } = this;
    const { floats } = this.net;
    const rate = fullRate * Math.min(1, ++this.steps / 100);
    const unbiased = 1 / (1 - ADAM.spread ** this.steps);
    const fresh = 1 / Math.min(MEANS.steady, 20 + (this.age + this.steps) / 4);
    for (let at = 0; at < COUNT; at++) {
      const slope = (floats[SLOPES + at] ?? 0) / BATCH;
      const mean = (momentum[at] = ADAM.momentum * (momentum[at] ?? 0) + (1 - ADAM.momentum) * slope);
      const square = (spread[at] = ADAM.spread * (spread[at] ?? 0) + (1 - ADAM.spread) * slope * slope);
      const weight =
        (floats[at] ?? 0) * (1 - rate * ADAM.decay) - (rate * mean) / (Math.sqrt(square * unbiased) + ADAM.least);
      floats[at] = weight;
      recent[at] = (recent[at] ?? 0) + Math.max(fresh, 1 / MEANS.recent) * (weight - (recent[at] ?? 0));
      steady[at] = (steady[at] ?? 0) + fresh * (weight - (steady[at] ?? 0));
    }
    floats.fill(0, SLOPES, SLOPES + COUNT);
  }
}
