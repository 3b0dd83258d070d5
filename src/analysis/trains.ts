import { corporationOf, kindOf, must, titleOf } from '../engine/index.ts';
import type { CorporationId, CorporationKind, Game, Train, TrainId } from '../engine/index.ts';
import type { Transition } from './replay.ts';

/** How a corporation came by a train: from the bank, from another's roster, with a private, or in a merger, which goes by the kind of corporation that was merged. */
export type Origin = 'bank' | 'corporation' | 'private' | Exclude<CorporationKind, 'major'>;

export type Fate = 'running' | 'rusted' | 'discarded' | 'traded';

/** The time that a train spent with one corporation. */
export interface Tenure {
  readonly corporation: CorporationId;
  readonly moment: number;
  readonly round: number;
  readonly origin: Origin;
  readonly price: number;
}

export interface TrainLife {
  readonly id: TrainId;
  /** The side that it showed last. */
  readonly name: string;
  /** A car earns through the train that it is attached to. */
  readonly isCar: boolean;
  /** All that the bank got for it, turning it over included. */
  readonly cost: number;
  readonly earned: number;
  readonly runs: number;
  readonly owners: readonly Tenure[];
  readonly fate: Fate;
}

function rosterOf({ corporations }: Game): Map<TrainId, { train: Train; owner: CorporationId }> {
  return new Map(corporations.flatMap(({ id: owner, trains }) => trains.map((train) => [train.id, { train, owner }])));
}

const sameTrains = ({ before, after }: Transition): boolean =>
  after.corporations.every(({ trains }, index) => trains === before.corporations[index]?.trains);

function originOf(before: Game, seller: CorporationId | undefined, bought: boolean): Origin {
  if (seller === undefined) return bought ? 'bank' : 'private';
  const { kind } = corporationOf(before, seller);
  return bought || kind === 'major' ? 'corporation' : kind;
}

/** Follows every train card that a corporation has owned. */
export class TrainBook {
  readonly #lives = new Map<TrainId, TrainLife>();

  /** In the order in which they were first owned. */
  get lives(): TrainLife[] {
    return [...this.#lives.values()];
  }

  read(transition: Transition, round: number): void {
    for (const event of transition.after.events) {
      if (event.type === 'ran') {
        for (const { train, revenue } of event.run.routes) {
          this.#change(train, ({ earned, runs }) => ({ earned: earned + revenue, runs: runs + 1 }));
        }
      }
    }
    if (!sameTrains(transition)) this.#readRosters(transition, round);
  }

  #readRosters({ moment, action, before, after }: Transition, round: number): void {
    const [old, now] = [rosterOf(before), rosterOf(after)];
    for (const [id, { train, owner }] of now) {
      const seller = old.get(id)?.owner;
      if (seller === owner) {
        if (train.name !== old.get(id)?.train.name) this.#turnOver(train, after);
        continue;
      }
      const bought = action.type === 'buy-train' && action.train === id;
      const price = bought ? action.price : 0;
      const origin = originOf(before, seller, bought);
      const life = this.#lives.get(id) ?? { id, cost: 0, earned: 0, runs: 0, owners: [] };
      this.#lives.set(id, {
        ...life,
        name: train.name,
        isCar: kindOf(after, train.name).stops === 0,
        cost: life.cost + (origin === 'bank' ? price : 0),
        owners: [...life.owners, { corporation: owner, moment, round, origin, price }],
        fate: 'running',
      });
    }
    for (const id of old.keys()) {
      if (now.has(id)) continue;
      const traded = action.type === 'buy-train' && action.tradeIn === id;
      const discarded = action.type === 'discard-train' && action.train === id;
      this.#change(id, () => ({ fate: traded ? 'traded' : discarded ? 'discarded' : 'rusted' }));
    }
  }

  #turnOver({ id, name }: Train, { events }: Game): void {
    const price = events.reduce(
      (sum, event) => sum + (event.type === 'payment' && event.reason === 'train' ? event.amount : 0),
      0,
    );
    this.#change(id, ({ cost }) => ({ name, cost: cost + price }));
  }

  #change(id: TrainId, change: (life: TrainLife) => Partial<TrainLife>): void {
    const life = must(this.#lives.get(id), 'a train that has been owned');
    this.#lives.set(id, { ...life, ...change(life) });
  }
}

/** All the trains of one name. */
export interface Fleet {
  readonly name: string;
  readonly trains: readonly TrainLife[];
  readonly cost: number;
  readonly earned: number;
  readonly runs: number;
}

/** In the order of the depot. */
export function fleetsOf(game: Game, lives: readonly TrainLife[]): Fleet[] {
  return [...titleOf(game).trainKinds.keys()].flatMap((name) => {
    const trains = lives.filter((train) => train.name === name);
    const total = (figure: 'cost' | 'earned' | 'runs') => trains.reduce((sum, train) => sum + train[figure], 0);
    return trains.length > 0
      ? [{ name, trains, cost: total('cost'), earned: total('earned'), runs: total('runs') }]
      : [];
  });
}
