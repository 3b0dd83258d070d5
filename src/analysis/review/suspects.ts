import type { Reason, ReasonCode } from '../../bots/index.ts';
import { rollOut } from '../../bots/search/rollout.ts';
import { aimOf, chancesOf } from '../../bots/value/judge.ts';
import { copyGame, must, phaseOf, play, type Action, type Game, type PlayerId } from '../../engine/index.ts';
import { positionAfter } from '../replay.ts';
import { alternativesIn, type Alternative } from './alternatives.ts';
import { escapeFrom, excessOf } from './dumps.ts';
import { faultOf, faultOfDeal, faultOfExposure, type Fault } from './faults.ts';
import type { DecisionKind, Dump } from './findings.ts';
import { glance } from './glance.ts';
import { completed, deedsOf, isRunning, keyOf, kindOf, partiesTo, type WholeMove } from './moves.ts';
import { againstBestRun } from './runs.ts';
import { priorOf, ROUNDS, type Trial } from './trial.ts';

/** A move that may turn out to be a mistake or, if it has no `reason`, a find. */
export interface Suspect extends Trial {
  readonly moment: number;
  readonly kind: DecisionKind;
  readonly phase: string;
  /** Moves of one round share it. */
  readonly round: string;
  readonly reason?: Fault;
  readonly merit?: Reason;
  readonly agreed?: true;
  /** The moment of the dump that it allowed. */
  readonly allows?: number;
}

/** What a quick look at a move has shown. */
export interface Screening {
  /** Whose choice it was, and of what kind. A forced move was nobody's, and a deal that of both sides. */
  readonly choosers: readonly { readonly player: PlayerId; readonly kind: DecisionKind }[];
  readonly suspects: readonly Suspect[];
  /** Everybody's chances before it, where the net has planned it. */
  readonly chances?: readonly number[];
}

/** In dollars: a smaller gap is not worth a trial, and a run that cost less is not worth a word. */
const [LEAST_GAP, LEAST_RUN] = [25, 10];
/** The bots take any move by rule that has this part of the best one's value. */
const AS_GOOD = 0.85;
/** A rule gives huge values to what it always does. */
const MOST_BY_RULE = 300;
/** What a dump has shown in hindsight leaves the net's first thought this unsure, in dollars. */
const HINDSIGHT = 300;
/** In dollars: a smaller gain by a player's own sequel is the net's noise. */
const LEAST_SEQUEL = 50;
/** These would speak for either move. */
const EMPTY_MERITS: readonly ReasonCode[] = ['plain', 'train-needed', 'cheapest-sale'];
const MOST_ROUNDS = 5;

const roundOf = ({ round, stockRound }: Game): string =>
  [round.kind, stockRound, round.kind === 'operating' ? round.number : 0].join();

function suspect({ moment, game, player, actions }: WholeMove, other: readonly Action[], gap: number): Suspect {
  const about = { moment, kind: kindOf(game, [...actions, ...other]), phase: phaseOf(game).name, round: roundOf(game) };
  return { ...about, player, played: actions, other, prior: priorOf(gap), rounds: ROUNDS, samples: [] };
}

export const isAboutDump = (merit: Reason | undefined): boolean =>
  merit?.code === 'dumps' || merit?.code === 'escapes-dump';

/** What speaks for something that one move does and the other does not, or for doing nothing. */
function meritOf(alternative: Alternative | undefined, own: readonly Action[], other: readonly Action[]) {
  const deeds = deedsOf(own);
  const done = new Set(other.map((action) => keyOf([action])));
  // The reasons for passing are all reasons not to buy.
  if (deeds.length === 0 && other.some(({ type }) => type === 'sell-shares')) return {};
  const telling = deeds.length === 0 ? own : deeds.filter((action) => !done.has(keyOf([action])));
  const merits = telling.flatMap((action) => alternative?.merit(action) ?? []);
  const merit = merits.find(isAboutDump) ?? merits.find(({ code }) => !EMPTY_MERITS.includes(code));
  return merit ? { merit } : {};
}

/** How far one move is thought to fall behind another. A rule knows what the net does not, such as where track leads. */
export const blended = (byNet: number, byRule: number | undefined): number =>
  byRule === undefined ? byNet : (byNet + Math.min(byRule, MOST_BY_RULE)) / 2;

/** A move that is suspected of being worse than an alternative by so many dollars. */
export function accused(move: WholeMove, alternative: Alternative, gap: number): Suspect {
  const { game, player, actions } = move;
  const better = alternative.actions();
  const reason = faultOf(game, player, actions, better);
  return { ...suspect(move, better, gap), reason, ...meritOf(alternative, better, actions) };
}

/** A move may be the first of a plan that the bots would not find, so its player's own sequel speaks for it. */
function followUp({ game, player, actions }: WholeMove, sequel: readonly Action[], alone: number) {
  const followedUp = [...actions, ...sequel];
  if (deedsOf(sequel).every(isRunning) || !isRegular({ game, actions: followedUp })) return undefined;
  const gain = aimOf(rollOut(game, { made: followedUp }, 0, 0).verdict, player) - alone;
  return gain > LEAST_SEQUEL ? { followedUp, gain } : undefined;
}

/** An imported move may rest on a tolerance that no rollout has. */
function isRegular({ game, actions }: Pick<WholeMove, 'game' | 'actions'>): boolean {
  const draft = copyGame(game);
  return actions.every((action) => !play(draft, action));
}

function screenRun(move: WholeMove): Screening {
  const { game, player, actions } = move;
  const choosers = [{ player, kind: 'runs' as const }];
  const { better, cost } = isRegular(move) ? againstBestRun(game, actions, player) : { better: [], cost: 0 };
  if (cost < LEAST_RUN) return { choosers, suspects: [] };
  const reason = faultOf(game, player, actions, better);
  return { choosers, suspects: [{ ...suspect(move, better, 0), prior: { mean: cost, error: 0 }, rounds: 0, reason }] };
}

/** Holds a move against the bots' best or, where it is as good, against the obvious one. */
export function screen(move: WholeMove, sequel: readonly Action[]): Screening {
  const { game, player, actions } = move;
  if (actions.some(isRunning)) return screenRun(move);
  const alternatives = alternativesIn(game);
  const parties = partiesTo(game, actions);
  const [best] = alternatives;
  if (!best || !isRegular(move)) return { choosers: [], suspects: [] };

  const [key, other] = [keyOf(actions), best.actions()];
  const isBest = keyOf(other) === key;
  const kind = parties.length > 0 ? 'deals' : kindOf(game, actions);
  const choosers =
    isBest && alternatives.length === 1 ? [] : [player, ...parties].map((each) => ({ player: each, kind }));
  const suspects: Suspect[] = [];
  const screening = { choosers, suspects, ...(best.verdict && { chances: chancesOf(best.verdict) }) };
  const begun = alternatives.find(({ first }) => keyOf([first]) === keyOf(actions.slice(0, 1)));
  if (isBest && best.isObvious) return screening;

  const [played, better] = [glance(game, actions), glance(game, other)];
  const gapOf = (seat: PlayerId, verdict = better) => aimOf(verdict, seat) - aimOf(played, seat);
  const byRule = !best.verdict && game.round.kind === 'operating' ? best.value - (begun?.value ?? 0) : undefined;
  const isSingle = deedsOf(actions).length <= 1 && deedsOf(other).length <= 1;
  const isBots = byRule !== undefined && isSingle && begun && begun.value >= AS_GOOD * best.value;
  const gap = blended(gapOf(player), parties.length > 0 ? undefined : byRule);
  const deal = parties.length > 0 ? { kind } : {};

  if (!isBest && !isBots && gap >= LEAST_GAP) {
    const { gain = 0, ...sequelOrNot } = followUp(move, sequel, aimOf(played, player)) ?? {};
    if (gap - gain >= LEAST_GAP) suspects.push({ ...accused(move, best, gap - gain), ...deal, ...sequelOrNot });
  } else if (!isBots && (isBest || gap < 0)) {
    const obvious = alternatives.find(({ isObvious }) => isObvious)?.actions();
    const lead = obvious && keyOf(obvious) !== key ? gapOf(player, glance(game, obvious)) : 0;
    if (obvious && lead <= -LEAST_GAP)
      suspects.push({ ...suspect(move, obvious, lead), ...deal, ...meritOf(begun, actions, obvious) });
  }
  for (const party of parties.filter((each) => gapOf(each) >= LEAST_GAP)) {
    const reason = faultOfDeal(actions);
    suspects.push({ ...suspect(move, other, gapOf(party)), ...deal, player: party, reason, agreed: true });
  }
  return screening;
}

/** The choices that allowed a dump, each against a move that would have kept its victim out of reach. */
export function exposuresOf(dump: Dump, moves: readonly WholeMove[]): Suspect[] {
  const { victim, corporation } = dump;
  const atDump = must(moves.findLast(({ moment }) => moment <= dump.moment)).game;
  const reason = faultOfExposure(atDump, corporation, victim);
  return moves.flatMap((move) => {
    const { moment, game, actions } = move;
    if ((moment !== dump.exposed && moment !== dump.lastChance) || !isRegular(move)) return [];
    const isSafe = (each: Alternative) =>
      excessOf(each.actions().reduce(positionAfter, game), corporation, victim) <= 0;
    const [safe, sale] = [alternativesIn(game).find(isSafe), escapeFrom(game, corporation, victim)];
    const other = safe?.actions() ?? (sale && completed(game, { made: [sale] }));
    if (!other) return [];
    const found = suspect(move, other, aimOf(glance(game, other), victim) - aimOf(glance(game, actions), victim));
    const between = moves.filter((each) => each.moment >= moment && each.moment <= dump.moment);
    const rounds = new Set(between.map((each) => roundOf(each.game))).size + 1;
    const prior = { mean: Math.max(0, found.prior.mean), error: HINDSIGHT };
    return [{ ...found, prior, rounds: Math.min(MOST_ROUNDS, rounds), reason, allows: dump.moment }];
  });
}
