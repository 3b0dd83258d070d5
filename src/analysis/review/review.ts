import { bestBy, distinct } from '../../bots/reasons.ts';
import { must, type Action, type PlayerId } from '../../engine/index.ts';
import type { Progress } from '../missed.ts';
import type { Story } from '../replay.ts';
import { reviewInSteps, type Dossier } from './dossier.ts';
import { DECISION_KINDS } from './findings.ts';
import type { DecisionKind, Find, Grade, Loss, Mistake, PlayerReview, Review, TurningPoint } from './findings.ts';
import { deedsOf } from './moves.ts';
import type { Suspect } from './suspects.ts';
import { beliefOf, chancesIn, isClear, SIFTING } from './trial.ts';

const LISTED = { mistakes: 5, finds: 3, turningPoints: 5 };
/** A mistake has a grade if it cost that much of the chance to win, or that many dollars. */
const GRADES = [
  { grade: 'blunder', chance: 0.2, dollars: 600 },
  { grade: 'mistake', chance: 0.08, dollars: 250 },
] as const;
/** A search names no smaller cost, in dollars, and no smaller swing of the chances. */
const LEAST = { cost: 40, swing: 0.03 };

const gradeOf = (cost: number, lost: number): Grade =>
  GRADES.find(({ chance, dollars }) => cost >= dollars || (lost >= chance && cost >= dollars / 3))?.grade ??
  'inaccuracy';

/** What a mistake cost or a find gained. A search knows it no better than to the nearest ten. */
function sizeOf(suspect: Suspect): number {
  const { mean, error } = beliefOf(suspect);
  return error === 0 ? mean : 10 * Math.round((suspect.reason ? mean : -mean) / 10);
}

export const stands = (suspect: Suspect, leastSamples: number): boolean =>
  suspect.prior.error === 0 ||
  (suspect.samples.length >= leastSamples && sizeOf(suspect) >= LEAST.cost && isClear(beliefOf(suspect)));

/**
 * What a finding is about: its move, the dump that it allowed, and each thing that it failed to do in its round. A
 * needless sale is a fault of its own, whatever else was missed.
 */
function pointsOf({ moment, allows, round, played, other, reason }: Suspect): string[] {
  const subjectOf = (action: Action) =>
    [
      round,
      action.by,
      action.type,
      ...['corporation', 'company', 'hex'].map((name) => String(Reflect.get(action, name))),
    ].join();
  const done = played.map(subjectOf);
  const wanted = deedsOf(other).map(subjectOf);
  const sells = played.some((action) => action.type === 'sell-shares' && !wanted.includes(subjectOf(action)));
  const missed = reason && !sells ? wanted : [];
  const dump = allows === undefined ? [] : [`dump ${String(allows)}`];
  return [String(moment), ...dump, ...missed.filter((subject) => !done.includes(subject))];
}

/**
 * The largest first; until the review is done, on the first rollouts alone. A move is named once, and so is a chance
 * that was missed turn after turn.
 */
function findingsIn({ suspects, done }: Dossier): Suspect[] {
  const largest = suspects
    .filter((each) => stands(each, done < 1 ? SIFTING : SIFTING + 1))
    .sort((one, other) => sizeOf(other) - sizeOf(one));
  const told = new Set<string>();
  return largest.filter((suspect) => {
    const keys = pointsOf(suspect).map((point) => [suspect.player, point].join());
    if (keys.some((key) => told.has(key))) return false;
    for (const key of keys) told.add(key);
    return true;
  });
}

/** A suspect that has had its trial, if it is suspected of being a mistake. */
export function mistakeOf(suspect: Suspect): Mistake | undefined {
  const { moment, player, kind, phase, played, other: better, reason, merit, agreed, line = better } = suspect;
  if (!reason) return undefined;
  const [after, cost] = [chancesIn(suspect), sizeOf(suspect)];
  const own = must(after.played[player]);
  const chances = { played: own, better: Math.max(own, must(after.other[player])) };
  const grade = gradeOf(cost, chances.better - own);
  const more = { ...(merit && { merit }), ...(agreed && { agreed }) };
  return { moment, player, kind, phase, played, better, cost, chances, grade, reason, line, ...more };
}

function findOf(suspect: Suspect): Find | undefined {
  const { moment, player, kind, phase, played, other: obvious, reason, merit } = suspect;
  if (reason) return undefined;
  return { moment, player, kind, phase, played, obvious, gain: sizeOf(suspect), ...(merit && { merit }) };
}

const swingOf = (before: readonly number[], after: readonly number[]): number =>
  before.reduce((sum, chance, seat) => sum + Math.abs(chance - must(after[seat])), 0) / 2;

function turningPointsOf({ events }: Dossier, findings: readonly Suspect[]): TurningPoint[] {
  const points = findings.flatMap((suspect): TurningPoint[] => {
    const { moment, player, kind, other, reason, prior } = suspect;
    const { played: chances, other: before } = chancesIn(suspect);
    const played = { actions: suspect.played, events: must(events[moment]), chances };
    const own = (must(chances[player]) - must(before[player])) * (reason ? -1 : 1);
    if (own < LEAST.swing || prior.error === 0) return [];
    return [
      {
        moment,
        player,
        kind,
        cause: reason ? 'mistake' : 'find',
        other,
        before,
        played,
        swing: swingOf(before, chances),
      },
    ];
  });
  points.sort((one, other) => other.swing - one.swing);
  return distinct(points, ({ moment }) => String(moment)).slice(0, LISTED.turningPoints);
}

const inOrder = <Item extends { readonly moment: number }>(items: Item[]): Item[] =>
  items.sort((one, other) => one.moment - other.moment);

function playerReview({ choices }: Dossier, findings: readonly Suspect[], seat: PlayerId): PlayerReview {
  const own = findings.filter(({ player }) => player === seat);
  const mistakes = own.flatMap((suspect) => mistakeOf(suspect) ?? []);
  const lossIn = (is: (choice: Pick<Mistake, 'kind' | 'phase'>) => boolean): Loss => ({
    choices: choices.filter((choice) => choice.player === seat && is(choice)).length,
    loss: mistakes.filter(is).reduce((sum, { cost }) => sum + cost, 0),
  });
  const kinds = DECISION_KINDS.map((kind) => [kind, lossIn((choice) => choice.kind === kind)] as const);
  const phases = [...new Set(inOrder([...choices]).map(({ phase }) => phase))];
  return {
    ...lossIn(() => true),
    mistakes: mistakes.slice(0, LISTED.mistakes),
    finds: own.flatMap((suspect) => findOf(suspect) ?? []).slice(0, LISTED.finds),
    byKind: Object.fromEntries(kinds) as Record<DecisionKind, Loss>,
    byPhase: phases.map((phase) => ({ phase, ...lossIn((choice) => choice.phase === phase) })),
    workOn: mistakes.length > 0 ? must(bestBy(kinds, ([, { loss }]) => loss))[0] : null,
  };
}

/** What stands clear of the search's noise so far. It takes no time to speak of. */
export function reviewFrom(dossier: Dossier): Review {
  const { done, estimates, dumps, spent } = dossier;
  const findings = findingsIn(dossier);
  return {
    done,
    estimates,
    turningPoints: inOrder(turningPointsOf(dossier, findings)),
    mistakes: inOrder(findings.flatMap((suspect) => mistakeOf(suspect) ?? [])),
    dumps,
    players: spent.map((_, seat) => playerReview(dossier, findings, seat)),
  };
}

export function reviewOf(story: Story, progress?: Progress, effort = 1): Review {
  let latest: Dossier | undefined;
  for (latest of reviewInSteps(story, undefined, effort)) progress?.(latest.done);
  return reviewFrom(must(latest));
}
