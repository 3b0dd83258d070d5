import type { Hex } from '../board/map.ts';
import type { Stop } from '../board/notation.ts';
import type { Attachment, Corporation, Game, Train } from '../game/state.ts';

/** A stop as a route of one corporation meets it. */
export interface Call {
  readonly hex: Hex;
  /** Its index among the stops of the hex. */
  readonly index: number;
  readonly stop: Stop;
  /** What it pays in this phase. */
  readonly value: number;
  /** Whether the corporation has a station there. */
  readonly stationed: boolean;
}

/** Earned by a route that meets every one of its needs, each at any of its stops. */
export interface Bonus {
  readonly kind: string;
  readonly amount: number;
  readonly needs: readonly ((call: Call) => boolean)[];
  /** A run earns only its greatest bonus of this kind; among equals, that of the last route. */
  readonly oncePerRun: boolean;
}

/** A train as it runs in this turn, with whatever is attached to it. Both the check and the search read only this. */
export interface Runner {
  readonly train: Train;
  /** The most stops that count against its length. */
  readonly stops: number;
  /** How many towns it may visit on top of those. */
  readonly extraTowns: number;
  /** @internal Further towns that only an irregular route may visit. The search ignores them. */
  readonly toleratedTowns?: number;
  /** The most cities among them. */
  readonly cities: number;
  /** It may run in one city alone, if that has any track. No two local trains of a run share a city. */
  readonly local: boolean;
  /** It runs from one of its owner's stations to another, and competes for track only with other expresses. */
  readonly express: boolean;
  /** Whether a stop counts against its length. */
  counts(call: Call): boolean;
  /** What a stop earns it; never less than 0. */
  earns(call: Call): number;
  readonly bonuses: readonly Bonus[];
}

/** A title's kinds of train and its bonuses. */
export interface RouteRules {
  /** The corporation's trains that can take a route, given what is attached to them. */
  runners(game: Game, corporation: Corporation, attachments: readonly Attachment[]): readonly Runner[];
  /** Every way to answer for the cars that are still to be attached, each with the answers already given. */
  lineups?(game: Game, corporation: Corporation, given: readonly Attachment[]): readonly (readonly Attachment[])[];
  /** What the run brings the treasury beside its revenue. A route paid on trust has no calls. */
  mail?(game: Game, corporation: Corporation, routes: readonly { runner: Runner; calls: readonly Call[] }[]): number;
  /** Whether a run that earns less than the best is refused. */
  mustBeBest(game: Game): boolean;
  /** @internal A group of which a submitted route may hold two stops, by an accident of the site. The search ignores this. */
  looseGroup?(game: Game, calls: readonly Call[]): string | undefined;
}

const always = () => true;
const plainValue = (call: Call) => call.value;
const NO_BONUSES: readonly Bonus[] = [];

/** C5.6, C5.13: a train of which every stop counts and pays. */
export const plainRunner = (train: Train, stops: number): Runner => ({
  train,
  stops,
  extraTowns: 0,
  toleratedTowns: 0,
  cities: Infinity,
  local: false,
  express: false,
  counts: always,
  earns: plainValue,
  bonuses: NO_BONUSES,
});
