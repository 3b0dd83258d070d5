import { mean } from '../../bots/mean.ts';
import { rollOut } from '../../bots/search/rollout.ts';
import { aimOf, chancesOf } from '../../bots/value/judge.ts';
import { must, type Action, type Game, type PlayerId } from '../../engine/index.ts';

/** Two moves from one position, and what has been seen of them. */
export interface Trial {
  readonly player: PlayerId;
  readonly played: readonly Action[];
  readonly other: readonly Action[];
  /** The played move with what its player did straight after it, where that does better than the bots would. */
  readonly followedUp?: readonly Action[];
  /** What the other move is thought to gain before any rollout. */
  readonly prior: Belief;
  /** The horizon of its rollouts. Every third goes a round further, where the net errs in other ways. */
  readonly rounds: number;
  readonly samples: Sample[];
  /** How the game went on after the other move, in the first of them. */
  line?: readonly Action[];
}

/** In dollars of final lead. */
export interface Belief {
  readonly mean: number;
  readonly error: number;
}

/** Both moves, played on with one seed. */
export interface Sample {
  readonly gain: number;
  readonly doubt: number;
  /** Everybody's chances after each. */
  readonly played: readonly number[];
  readonly other: readonly number[];
}

export const ROUNDS = 2;
/** The actions of a line that follow its first move. */
const LINE = 12;
/** The first rollouts decide which trials go on, and so flatter those that do. */
export const SIFTING = 2;
/** From so many later ones on, the first no longer count. */
const FRESH = 4;
export const CONFIRMED = SIFTING + FRESH;
/** The noise of a sample that is assumed, in dollars, until a few have shown their own. */
const NOISE = { least: 30, most: 170, aDoubt: 0.6, weight: 2 };
/** Rollouts share the bots' blind spots, so in dollars this much error stays however many there are. */
const BIAS = { least: 12, aDoubt: 0.04 };
/** The best of many moves owes part of its lead to the net's errors, which grow with the difference. */
const NET = { trust: 0.6, error: 50, aDollar: 0.45 };
/** A finding lies so many errors above nothing, where chance would put it one time in twenty. */
const CLEAR = 1.65;

/** What to make of the gap that the net sees between two moves. */
export const priorOf = (gap: number): Belief => ({
  mean: Math.round(NET.trust * gap),
  error: Math.round(NET.error + NET.aDollar * Math.abs(gap)),
});

const inThousandths = (chances: readonly number[]): number[] =>
  chances.map((chance) => Math.round(1000 * chance) / 1000);

/** Adds a sample, and returns the work that it took. Moves are played to one horizon, so no round's end tells. */
export function sample(game: Game, trial: Trial): number {
  const { player, rounds, samples } = trial;
  const horizon = rounds + Number(samples.length % 3 === 1);
  const playOn = (made: readonly Action[]) => rollOut(game, { made }, horizon, game.bank + 1009 * samples.length);
  const [played, other] = [playOn(trial.followedUp ?? trial.played), playOn(trial.other)];
  trial.line ??= other.line.slice(0, trial.other.length + LINE);
  samples.push({
    gain: Math.round(aimOf(other.verdict, player) - aimOf(played.verdict, player)),
    doubt: Math.round(played.verdict.doubt),
    played: inThousandths(chancesOf(played.verdict)),
    other: inThousandths(chancesOf(other.verdict)),
  });
  return played.work + other.work;
}

const counted = ({ samples }: Trial): Sample[] => samples.slice(samples.length >= CONFIRMED ? SIFTING : 0);

/** The prior and the rollouts, each weighed by its precision. */
export function beliefOf(trial: Trial): Belief {
  const { prior } = trial;
  const samples = counted(trial);
  if (samples.length === 0 || prior.error === 0) return prior;
  const seen = mean(samples.map(({ gain }) => gain));
  const doubt = mean(samples.map((each) => each.doubt));
  const assumed = Math.min(NOISE.most, NOISE.least + NOISE.aDoubt * doubt);
  const squares = samples.reduce((sum, { gain }) => sum + (gain - seen) ** 2, NOISE.weight * assumed ** 2);
  const variance =
    squares / (samples.length - 1 + NOISE.weight) / samples.length + (BIAS.least + BIAS.aDoubt * doubt) ** 2;
  const trust = prior.error ** 2 / (prior.error ** 2 + variance);
  return { mean: prior.mean + trust * (seen - prior.mean), error: Math.sqrt(trust * variance) };
}

export const isClear = ({ mean, error }: Belief): boolean => Math.abs(mean) > CLEAR * error;

/** Everybody's chances after each move. Their difference is cut back as far as the gain that was seen. */
export function chancesIn(trial: Trial): Pick<Sample, 'played' | 'other'> {
  const samples = counted(trial);
  const meanAfter = (move: 'played' | 'other') =>
    must(samples[0])[move].map((_, seat) => mean(samples.map((each) => must(each[move][seat]))));
  const [played, other] = [meanAfter('played'), meanAfter('other')];
  const part = Math.max(0, Math.min(1, beliefOf(trial).mean / (mean(samples.map(({ gain }) => gain)) || 1)));
  return {
    played: inThousandths(played),
    other: inThousandths(played.map((chance, seat) => chance + part * (must(other[seat]) - chance))),
  };
}
