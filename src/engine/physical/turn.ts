import { mapOf } from '../board/board.ts';
import { stationCost } from '../board/stations.ts';
import { closeCompany, countUse, powerKeepsWaiting, powerOf } from '../companies/ownership.ts';
import { BANK, type CompanyId } from '../game/ids.ts';
import { operating, operatingId, operatingRoundOf } from '../game/lookup.ts';
import { pay, refuseCost } from '../game/money.ts';
import type { Game, StepName } from '../game/state.ts';
import type { Action } from '../moves/actions.ts';
import { emit } from '../moves/events.ts';
import { refuse, refuseRange, type Refusal } from '../moves/refusals.ts';
import type { Move, Step } from '../moves/steps.ts';
import { corporatePower } from '../operating/privates.ts';
import { endStep, passStep } from '../rounds/operating.ts';
import { titleOf } from '../title/title.ts';

// What takes the place of the map in an operating turn: costs, a revenue, and answers.

/** Every stop pays in tens, and a tenth goes to each share. */
export const REVENUE_STEP = 10;

const refusePayment = (game: Game, cost: number, rule: string): Refusal | undefined =>
  refuseRange(cost, { min: 0, max: Infinity }, rule) ?? refuseCost(game, operatingId(game), cost, rule);

/** What the title's hexes, rivers and tiles charge, cheapest first. */
function trackCosts(game: Game): number[] {
  const { hexes, tiles } = mapOf(game);
  const ofHexes = hexes.flatMap(({ printed, design }) => [printed.cost, ...Object.values(design.rivers ?? {})]);
  const costs = new Set([...ofHexes, ...tiles.map(({ cost = 0 }) => cost)]);
  return [...costs].filter((cost) => cost > 0).sort((a, b) => a - b);
}

/** All the tiles of a step are one payment, after which the step ends as its own pass would end it. */
export function withoutTiles(step: Step): Step {
  const pass = step.moves.find(({ type }) => type === 'pass') ?? passStep(step.name);
  const payTrack: Move<'pay-track'> = {
    type: 'pay-track',
    offers: (game) => [{ type: 'pay-track', by: step.actor(game), usual: trackCosts(game), max: operating(game).cash }],
    check: (game, { cost }) => refusePayment(game, cost, 'C3.10'),
    play(game, { by, cost }) {
      const corporation = operatingId(game);
      emit(game, { type: 'track-paid', corporation, cost });
      pay(game, corporation, BANK, cost, 'track');
      pass.play(game, { type: 'pass', by, step: step.name });
    },
  };
  const others = step.moves.filter(({ type }) => type !== 'lay-tile' && type !== 'pass');
  return { ...step, moves: [payTrack, ...others, pass], whySkipped: undefined, automatic: undefined };
}

const payStation: Move<'pay-station'> = {
  type: 'pay-station',
  barred: (game) =>
    operating(game).stations > 0 ? undefined : refuse('no-station-left', 'C4.4', { corporation: operatingId(game) }),
  offers(game) {
    const corporation = operating(game);
    return [{ type: 'pay-station', by: corporation.id, usual: stationCost(game, corporation), max: corporation.cash }];
  },
  check: (game, { cost }) => refusePayment(game, cost, 'C4.4'),
  play(game, { cost }) {
    const corporation = operating(game);
    corporation.stations--;
    emit(game, { type: 'station-paid', corporation: corporation.id, cost });
    pay(game, corporation.id, BANK, cost, 'station');
    endStep(game);
  },
};

/** It waits whatever the cash, since some stations are free. */
export const payStationStep: Step = {
  name: 'station',
  moves: [payStation, passStep('station')],
  actor: operatingId,
  waits: (game) => operating(game).stations > 0 || powerKeepsWaiting(game, 'station'),
};

const trainsToRun = (game: Game) =>
  titleOf(game)
    .routes.runners(game, operating(game), [])
    .map(({ train }) => train);

function runOffer(game: Game) {
  const { physical } = titleOf(game);
  const corporation = operating(game);
  const trains = trainsToRun(game);
  const apart = trains.length > 1 ? physical?.earnsApart?.(game, corporation) : undefined;
  return {
    type: 'declare-run',
    by: corporation.id,
    trains,
    max: titleOf(game).bank,
    mail: physical?.carriesMail?.(game, corporation) ?? false,
    ...(apart !== undefined && { apart }),
  } as const;
}

const refuseRevenue = (revenue: number, max: number): Refusal | undefined =>
  refuseRange(revenue, { min: 0, max }, 'C5.13') ??
  (revenue % REVENUE_STEP === 0 ? undefined : refuse('revenue-in-tens', 'C5.13', { revenue }));

const declareRun: Move<'declare-run'> = {
  type: 'declare-run',
  offers: (game) => [runOffer(game)],
  check(game, { revenue, mail = 0, apart = 0 }) {
    const offer = runOffer(game);
    if (mail !== 0 && !offer.mail) return refuse('no-mail', 'C5.13', { corporation: offer.by });
    if (apart !== 0 && offer.apart === undefined) return refuse('no-separate-dividend', 'C5.13');
    return (
      refuseRevenue(revenue, offer.max) ??
      refuseRevenue(apart, revenue) ??
      refuseRange(mail, { min: 0, max: offer.max }, 'C5.13')
    );
  },
  play(game, { revenue, mail = 0, apart = 0 }) {
    const { by: corporation, apart: train } = runOffer(game);
    const routes = train !== undefined && apart > 0 ? [{ train, path: [], revenue: apart, bonuses: [] }] : [];
    operatingRoundOf(game).run = { routes, revenue, mail };
    if (revenue > 0) noteRoute(game);
    emit(game, { type: 'run-declared', corporation, revenue, mail, apart });
    endStep(game);
  },
};

export const declareRunStep: Step = {
  name: 'run',
  moves: [declareRun],
  actor: operatingId,
  waits: (game) => trainsToRun(game).length > 0,
  whySkipped: (game) => refuse('no-train-to-run', 'C5.1', { corporation: operatingId(game) }),
};

/** A step in which the players say what the map shows. It is asked again each turn until the answer is yes. */
export function question(name: StepName, waits: (game: Game) => boolean, onYes: (game: Game) => void): Step {
  const answer: Move<'answer'> = {
    type: 'answer',
    offers: (game) => [{ type: 'answer', by: operatingId(game), step: name }],
    check: (game, { step }: Action<'answer'>) =>
      step === name ? undefined : refuse('not-now', 'C8.6', { actor: operatingId(game), step: name }),
    play(game, { yes }) {
      emit(game, { type: 'answered', corporation: operatingId(game), step: name, yes });
      if (yes) onYes(game);
      endStep(game);
    },
  };
  return { name, moves: [answer], actor: operatingId, waits };
}

/** Track is never taken up, so a corporation that has had a route is not asked again. */
function noteRoute(game: Game): void {
  operating(game).routed = true;
}

/** For titles in which only a corporation with a route must own a train. */
export const routeQuestion = question(
  'route',
  (game) => operating(game).trains.length === 0 && !operating(game).routed,
  noteRoute,
);

/** A private's moves, with one in place of all that it would make on the map. */
export function withoutMapMoves(game: Game, id: CompanyId): readonly Move[] {
  const { physical } = titleOf(game);
  const onMap = ['lay-tile', 'place-station', ...(physical?.mapMoves ?? [])];
  const moves = powerOf(game, id)?.moves ?? [];
  const made = moves.map(({ type }) => type).filter((type) => onMap.includes(type));
  if (made.length === 0) return moves;
  const others = moves.filter(({ type }) => !onMap.includes(type));
  if (powerOf(game, id)?.byPlayer) return others;
  const use: Move<'use-private'> = {
    type: 'use-private',
    barred: ({ pending }) => (pending.length > 0 ? refuse('power-not-now', 'C8.6', { company: id }) : undefined),
    offers: (now) => [{ type: 'use-private', by: operatingId(now), power: id }],
    check: () => undefined,
    play(draft, { closes }) {
      emit(draft, { type: 'private-used', corporation: operatingId(draft), company: id });
      physical?.onUse?.(operating(draft), made);
      if (closes) closeCompany(draft, id);
      else countUse(draft, id);
    },
  };
  return [corporatePower(id, () => true, use), ...others];
}
