import type { Face } from '../board/face.ts';
import type { GameMap, Hex } from '../board/map.ts';
import { faultsOf } from './check-components.ts';
import type { Citations } from './citations.ts';
import type { Charter, CompanyCard, Phase, Seating, TitleOption, TrainKind, TrainPile } from './components.ts';
import type { Game, Round, StepName } from '../game/state.ts';
import type { CompanyId, CorporationId, PlayerId } from '../game/ids.ts';
import { must } from '../must.ts';
import type { PhysicalRules } from '../physical/option.ts';
import type { RouteRules } from '../routes/runner.ts';
import type { Market } from '../shares/market.ts';
import type { Power, RoundRules, Step } from '../moves/steps.ts';

/** What is in the box. */
export interface Components {
  readonly id: string;
  /** The ISO 4217 code of its money, such as `GBP`; `USD` unless given. */
  readonly currency?: string;
  readonly bank: number;
  readonly seatings: readonly Seating[];
  readonly options: readonly TitleOption[];
  /** Whether the seed decides anything. */
  readonly shuffled: boolean;
  readonly map: GameMap;
  readonly market: Market;
  readonly charters: readonly Charter[];
  readonly cards: readonly CompanyCard[];
  readonly depot: readonly TrainPile[];
  /** Trains that only a private brings. */
  readonly specialTrains: readonly TrainKind[];
  readonly phases: readonly Phase[];
}

/** How it is played. */
export interface Rules {
  /** The folder under `families/` whose rooms serve where the title has none of its own. */
  readonly family: string;
  /** Raised when a fix would change or forbid a stored move; older games keep the old behaviour at that point. */
  readonly revision: number;
  readonly powers: Readonly<Record<CompanyId, Power>>;
  /** @internal */
  readonly rounds: Readonly<Partial<Record<Round['kind'], RoundRules>>>;
  readonly routes: RouteRules;
  /** @internal */
  readonly citations?: Citations;
  /** @internal */
  readonly physical?: PhysicalRules;
  /** @internal Lays out the lots and begins the first round. */
  begin(game: Game): void;
  /** @internal Begins the round after the one that is over, or ends the game. */
  nextRound(game: Game): void;
  /** @internal Who would open the next stock round as things stand. */
  priority(game: Game): PlayerId;
  /** @internal Sets the game's finale if something has triggered one. Asked until it does. */
  watchEnding(game: Game): void;
  /** A charter as it is in this game, where the set-up changes it. */
  charterInPlay?(game: Game, printed: Charter): Charter;
  /** @internal What a player owes, which counts against his worth. */
  owed?(game: Game, player: PlayerId): number;
  /** @internal What a phase brings beside its limits and rusting. */
  onPhase(game: Game, phase: Phase): void;
  /** @internal Called once a tile is down and the stations are on it, but before destination stations come back. */
  onTile?(game: Game, hex: Hex, replaced: Face): void;
}

/** What is needed to offer a title and to check a set-up, which the browser does before it has fetched the rest. */
export type Listing = Pick<Title, 'id' | 'family' | 'revision' | 'currency' | 'shuffled' | 'seatings' | 'options'>;

export interface Title extends Components, Rules {
  readonly currency: string;
  /** @internal */
  readonly corporationIndex: ReadonlyMap<CorporationId, number>;
  /** @internal */
  readonly cardById: ReadonlyMap<CompanyId, CompanyCard>;
  /** @internal The cards with a side that has no power. */
  readonly mayBePowerless: readonly CompanyId[];
  /** @internal */
  readonly steps: ReadonlyMap<StepName, Step>;
  /** @internal */
  readonly physicalSteps: ReadonlyMap<StepName, Step>;
  /** @internal */
  readonly phaseIndex: ReadonlyMap<string, number>;
  /** @internal */
  readonly trainKinds: ReadonlyMap<string, TrainKind>;
}

const stepsOf = (rounds: readonly RoundRules[]) =>
  new Map(rounds.flatMap(({ steps }) => steps.map((step) => [step.name, step])));

/** Throws where the components do not fit together. */
export function defineTitle(components: Components, rules: Rules): Title {
  const faults = faultsOf(components);
  if (faults.length > 0) throw new Error(`The title ${components.id} is faulty: ${faults.join('; ')}`);
  const kinds = [...components.depot.flatMap((pile) => pile.sides), ...components.specialTrains];
  const rounds = Object.values(rules.rounds);
  return {
    ...components,
    ...rules,
    currency: components.currency ?? 'USD',
    corporationIndex: new Map(components.charters.map((charter, index) => [charter.id, index])),
    cardById: new Map(components.cards.map((card) => [card.id, card])),
    mayBePowerless: components.cards
      .filter((card) => card.powerless ?? card.withOption?.card.powerless)
      .map(({ id }) => id),
    trainKinds: new Map(kinds.map((kind) => [kind.name, kind])),
    steps: stepsOf(rounds),
    physicalSteps: stepsOf(rounds.map((round) => round.physical ?? round)),
    phaseIndex: new Map(components.phases.map((phase, index) => [phase.name, index])),
  };
}

const titles = new Map<string, Title>();

/** Nearly every rule asks for the title, and nearly always for the same one. */
let latest: Title | undefined;

/** It takes the place of any title with the same id. */
export function registerTitle(title: Title): void {
  titles.set(title.id, title);
  latest = title;
}

export const findTitle = (id: string): Title | undefined => titles.get(id);

export const listTitles = (): Title[] => [...titles.values()];

export const titleOf = ({ setup }: Game): Title =>
  latest?.id === setup.title ? latest : (latest = must(titles.get(setup.title), 'a registered title'));
