import { winChances } from '../../bots/index.ts';
import { must, phaseOf, startGame, type Game, type GameEvent, type PlayerId } from '../../engine/index.ts';
import { bestBy } from '../../bots/reasons.ts';
import { positionAfter, transitionsOf, type Story } from '../replay.ts';
import { dumpsOf } from './dumps.ts';
import type { DecisionKind, Dump, Estimate } from './findings.ts';
import { sequelOf, wholeMovesOf, type WholeMove } from './moves.ts';
import { exposuresOf, screen, type Suspect } from './suspects.ts';
import { beliefOf, CONFIRMED, isClear, sample, SIFTING } from './trial.ts';

/** All that a review has worked out so far, as plain JSON. A later review of the same game goes on from it. */
export interface Dossier {
  /** From 0 to 1. */
  done: number;
  /** The moves of the game that it covers, and a fingerprint of them. */
  moves: number;
  fingerprint: number;
  /** The moments of the whole moves that have had a quick look. */
  screened: number[];
  /** By seat, the work that has gone into a player's trials. */
  spent: number[];
  estimates: Estimate[];
  choices: { moment: number; player: PlayerId; kind: DecisionKind; phase: string }[];
  suspects: Suspect[];
  dumps: Dump[];
  /** By moment, what followed from the moves that may be turning points. */
  events: Record<number, readonly GameEvent[]>;
}

/** The work for a whole game, in the planner's unit. More corporations make a longer game, and dearer rollouts. */
const BUDGET = { least: 7_000_000, aCorporation: 140_000 };
/** A game with fewer whole moves gets its part of that. */
const WHOLE_GAME = 300;
/** The part of a player's budget for which suspects that have had no rollout come first. */
const SIFTING_PART = 0.4;
const MOST_SAMPLES = 16;
/** A trial's claim to another rollout halves after so many, and grows with its promise up to so many dollars. */
const [PATIENCE, PLENTY] = [4, 400];
/**
 * So many glaring suspects are tried as soon as they are seen, so that the first results need not wait. They get only a
 * part of their player's budget, since a worse one may be still unseen.
 */
const GLARING = { count: 10, dollars: 120, part: 0.15 };
/** A trial ends once its gain, and one error on top, falls below this many dollars. */
const WORTH_TRYING = 50;
/** How much a find matters beside a mistake. */
const FIND_WEIGHT = 0.35;
/** The part of the time that goes into the quick looks. */
const SCREENING_PART = 0.2;
/** So many quick looks, or so much work, make one step. */
const STEP = { looks: 25, work: 70_000 };

export const budgetOf = ({ setup }: Story, moves: readonly WholeMove[]): number =>
  (BUDGET.least + BUDGET.aCorporation * startGame(setup).corporations.length) * Math.min(1, moves.length / WHOLE_GAME);

function fingerprintOf({ setup, moves }: Story, count: number): number {
  let hash = 0;
  for (const letter of JSON.stringify([setup, moves.slice(0, count)]))
    hash = (Math.imul(hash, 31) + letter.charCodeAt(0)) | 0;
  return hash;
}

function note({ estimates }: Dossier, moment: number, chances: readonly number[]): void {
  const place = estimates.findLastIndex((estimate) => estimate.moment <= moment);
  if (estimates[place]?.moment !== moment) estimates.splice(place + 1, 0, { moment, chances });
}

/** A dossier with the chances at the start of each round, which is enough for a first chart. */
function opened(story: Story, moves: readonly WholeMove[], kept: Dossier | undefined): Dossier {
  const [count, start] = [story.moves.length, startGame(story.setup)];
  const isSameGame = kept && kept.moves <= count && kept.fingerprint === fingerprintOf(story, kept.moves);
  const blank = { done: 0, moves: 0, screened: [] as number[], spent: start.players.map(() => 0), events: {} };
  const old = isSameGame ? copyOf(kept) : { ...blank, estimates: [], choices: [], suspects: [] };
  const dossier = { ...old, moves: count, fingerprint: fingerprintOf(story, count), dumps: dumpsOf(story, moves) };
  if (old.moves < count) {
    dossier.done = 0;
    dossier.spent = old.spent.map((work) => (work * old.moves) / count);
  }
  note(dossier, 0, winChances(start));
  for (const { moment, after } of transitionsOf(story)) {
    const isMark = moment === count || after.events.some(({ type }) => type === 'round-began');
    if (isMark && moment > old.moves) note(dossier, moment, winChances(after));
  }
  return dossier;
}

const copyOf = (dossier: Dossier): Dossier => JSON.parse(JSON.stringify(dossier)) as Dossier;

/** The most that a trial may yet show, in dollars. */
function promiseOf(suspect: Suspect): number {
  const { mean, error } = beliefOf(suspect);
  return suspect.reason ? mean + error : FIND_WEIGHT * (error - mean);
}

const isOpen = (suspect: Suspect): boolean =>
  suspect.prior.error > 0 && suspect.samples.length < MOST_SAMPLES && promiseOf(suspect) > WORTH_TRYING;

/** Clear findings take turns, so that none is left unconfirmed. One that is confirmed needs little more. */
function claimOf(suspect: Suspect): number {
  const count = suspect.samples.length;
  const stake = Math.min(promiseOf(suspect), PLENTY) ** 2;
  if (!isClear(beliefOf(suspect))) return stake / (PATIENCE + count);
  return count < CONFIRMED ? stake / (PATIENCE - SIFTING + count) : stake / count ** 3;
}

/** First every suspect gets a few rollouts. Then they go where much is at stake and little is known. */
function nextOf(suspects: readonly Suspect[], isSifting: boolean): Suspect | undefined {
  const open = suspects.filter(isOpen);
  const untried = isSifting ? open.filter(({ samples }) => samples.length < SIFTING) : [];
  if (untried.length > 0) return bestBy(untried, promiseOf);
  return bestBy(open, claimOf);
}

/**
 * Reviews a game, and yields all that it has found after each short step. It counts work and never time, so one game
 * always gets one review, however often that is stopped. `effort` scales the rollouts.
 */
export function* reviewInSteps(story: Story, kept?: Dossier, effort = 1): Generator<Dossier, void> {
  const moves = wholeMovesOf(story);
  const dossier = opened(story, moves, kept);
  const { spent, suspects } = dossier;
  const positions = new Map<number, Game>(moves.map(({ moment, game }) => [moment, game]));
  const budget = effort * budgetOf(story, moves);
  const share = budget / spent.length;
  const total = () => spent.reduce((sum, work) => sum + work, 0);

  function tryOut(suspect: Suspect): void {
    const { moment, player, played } = suspect;
    const game = must(positions.get(moment));
    spent[player] = must(spent[player]) + sample(game, suspect);
    let now = game;
    dossier.events[moment] ??= played.flatMap((action) => (now = positionAfter(now, action)).events);
  }
  function step(): Dossier {
    const done =
      (SCREENING_PART * dossier.screened.length) / (moves.length || 1) + (1 - SCREENING_PART) * (total() / budget || 0);
    dossier.done = Math.max(dossier.done, Math.min(0.99, done));
    return copyOf(dossier);
  }

  if (dossier.done < 1) yield step();
  // Near the end a rollout is short and sure, so the first results are found there.
  const order = [...moves.entries()].reverse();
  const seen = new Set(dossier.screened);
  for (const [index, move] of order.filter(([, { moment }]) => !seen.has(moment))) {
    const { moment, game } = move;
    const work = total();
    const { choosers, suspects: found, chances } = screen(move, sequelOf(story, moves, index));
    if (chances) note(dossier, moment, chances);
    dossier.choices.push(...choosers.map((chooser) => ({ ...chooser, moment, phase: phaseOf(game).name })));
    for (const suspect of found) {
      const { mean, error } = suspect.prior;
      const tried = suspects.filter(({ samples }) => samples.length > 1).length;
      const hasRoom = tried < GLARING.count && must(spent[suspect.player]) < GLARING.part * share;
      const count = error === 0 ? 1 : mean >= GLARING.dollars && hasRoom ? SIFTING : 0;
      while (suspect.samples.length < count) tryOut(suspect);
      suspects.push(suspect);
    }
    const unseen = moves.length - dossier.screened.push(moment);
    if (unseen % STEP.looks === 0 || total() - work > STEP.work / 4) yield step();
  }
  for (const dump of dossier.dumps)
    if (!suspects.some(({ allows }) => allows === dump.moment)) suspects.push(...exposuresOf(dump, moves));

  // Every player gets an equal share, and what one does not need goes to the others.
  for (let told = total(); total() < budget;) {
    const next = spent.flatMap((work, seat) => {
      const own = suspects.filter(({ player }) => player === seat);
      return nextOf(own, work < SIFTING_PART * share) ?? [];
    });
    const suspect = bestBy(next, ({ player }) => -must(spent[player]));
    if (!suspect) break;
    tryOut(suspect);
    if (total() - told < STEP.work) continue;
    told = total();
    yield step();
  }
  dossier.done = 1;
  yield dossier;
}
