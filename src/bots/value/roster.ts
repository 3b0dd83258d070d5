import { must, titleOf, trainsLeft } from '../../engine/index.ts';
import type { Corporation, Game, Setup, Train, TrainKind } from '../../engine/index.ts';
import { knowledgeOf } from '../knowledge.ts';
import { EXPRESS, LOCAL, UNLIMITED, type Reach } from '../track/earnings.ts';

/** A kind of train, as the bots see it. */
export interface Model {
  readonly name: string;
  readonly price: number;
  /** 0 for a car. */
  readonly reach: Reach;
  /** It is gone once the depot has sold more cards than this. */
  readonly rustsAfter: number;
  readonly extra: boolean;
}

/** A pile of the depot. */
export interface Pile {
  /** The cards that are sold before its first. */
  readonly start: number;
  readonly count: number;
  readonly sides: readonly [Model, ...Model[]];
  /** The phase once its first card is sold. */
  readonly phase: number;
  /** The cards that usually go in an operating round. */
  readonly pace: number;
  readonly tradeInDiscount: number;
}

/** A corporation's trains, summed up. */
export interface Fleet {
  /** Those that run, longest first. */
  readonly running: readonly Model[];
  /** Those that count against the limit, and of these the ones that never rust. */
  readonly ordinary: number;
  readonly permanent: number;
  readonly cars: number;
  readonly price: number;
  /** The `rustsAfter` of the ordinary train that goes first, and of the one that goes last; -1 without any. */
  readonly firstRust: number;
  readonly lastRust: number;
}

function fleetOf(models: readonly Model[]): Fleet {
  const running = models.filter(({ reach }) => reach > 0).sort((a, b) => b.reach - a.reach);
  const lives = running.filter(({ extra }) => !extra).map(({ rustsAfter }) => rustsAfter);
  return {
    running,
    ordinary: lives.length,
    permanent: lives.filter((life) => life === Infinity).length,
    cars: models.length - running.length,
    price: running.reduce((sum, { price }) => sum + price, 0),
    firstRust: lives.length > 0 ? Math.min(...lives) : -1,
    lastRust: Math.max(-1, ...lives),
  };
}

/** So many of an endless pile are ever likely to be bought. */
const ENDLESS = 4;

function reachOf(game: Game, { name, stops }: TrainKind): Reach {
  const owner = game.corporations.find(({ kind }) => kind === 'major') ?? must(game.corporations[0]);
  const [runner] = titleOf(game).routes.runners(game, { ...owner, trains: [{ id: name, name }] }, []);
  if (runner?.express) return EXPRESS;
  return runner?.local ? LOCAL : Math.min(stops, UNLIMITED);
}

/** The depot as one line of cards. How many have been sold is the clock by which an 18xx game runs. */
export class Roster {
  readonly piles: readonly Pile[];
  private readonly models: ReadonlyMap<string, Model>;
  private readonly fleets = new WeakMap<readonly Train[], Fleet>();

  constructor(game: Game) {
    const { depot, phases, trainKinds } = titleOf(game);
    const counts = depot.map((_, pile) => trainsLeft(game, pile) + must(game.depot[pile]));
    const starts = counts.map((_, pile) => counts.slice(0, pile).reduce((sum, count) => sum + count, 0));
    const phaseOfPile = depot.map(({ sides }) =>
      Math.max(
        0,
        phases.findLastIndex(({ startedBy }) => startedBy.includes(sides[0].name)),
      ),
    );
    const modelOf = (kind: TrainKind): Model => ({
      name: kind.name,
      price: kind.price,
      reach: reachOf(game, kind),
      rustsAfter: starts[phaseOfPile.findIndex((phase) => phases[phase]?.name === kind.rustsIn)] ?? Infinity,
      extra: kind.extra !== undefined,
    });
    this.models = new Map([...trainKinds].map(([name, kind]) => [name, modelOf(kind)]));
    this.piles = depot.map(({ sides: [first, ...others], tradeIn }, pile) => {
      const count = Number.isFinite(counts[pile]) ? must(counts[pile]) : ENDLESS;
      return {
        start: must(starts[pile]),
        count,
        sides: [this.model(first), ...others.map((side) => this.model(side))],
        phase: must(phaseOfPile[pile]),
        pace: count / (knowledgeOf(game).pileRounds[pile] ?? 2),
        tradeInDiscount: tradeIn?.discount ?? 0,
      };
    });
  }

  model({ name }: Pick<Train, 'name'>): Model {
    return must(this.models.get(name));
  }

  summary({ trains }: Corporation): Fleet {
    let fleet = this.fleets.get(trains);
    if (!fleet) this.fleets.set(trains, (fleet = fleetOf(trains.map((train) => this.model(train)))));
    return fleet;
  }

  /** The trains that run, longest first. */
  fleet(corporation: Corporation): readonly Model[] {
    return this.summary(corporation).running;
  }

  sold({ depot }: Game): number {
    const pile = depot.findLastIndex((gone) => gone > 0);
    return (this.piles[pile]?.start ?? 0) + (depot[pile] ?? 0);
  }

  /** The pile from which the next card comes. */
  pileAt(sold: number): Pile {
    let index = this.piles.length - 1;
    while (index > 0 && (this.piles[index]?.start ?? 0) > sold) index--;
    return must(this.piles[index]);
  }

  phaseAt(sold: number): number {
    return sold < 1 ? 0 : this.pileAt(sold - 1).phase;
  }

  /** The operating rounds until the last pile opens, at the usual pace. */
  roundsToLast(sold: number): number {
    let rounds = 0;
    for (let index = 0; index < this.piles.length - 1; index++) {
      const { start, count, pace } = must(this.piles[index]);
      rounds += Math.max(0, Math.min(count, start + count - sold)) / pace;
    }
    return rounds;
  }

  /** How many cards will have gone after some more rounds at the usual pace. */
  after(sold: number, rounds: number): number {
    for (let pile = this.pileAt(sold); ; pile = this.pileAt(sold)) {
      const needed = (pile.start + pile.count - sold) / pile.pace;
      if (needed >= rounds || pile === this.piles[this.piles.length - 1]) return sold + rounds * pile.pace;
      sold = pile.start + pile.count;
      rounds -= needed;
    }
  }
}

const rosters = new WeakMap<Setup, Roster>();

export function rosterOf(game: Game): Roster {
  let roster = rosters.get(game.setup);
  if (!roster) rosters.set(game.setup, (roster = new Roster(game)));
  return roster;
}

export const isPermanent = ({ rustsAfter, extra }: Model): boolean => rustsAfter === Infinity && !extra;

/** The trains that count against the limit, longest first. */
export const ordinary = (game: Game, corporation: Corporation): Model[] =>
  rosterOf(game)
    .fleet(corporation)
    .filter(({ extra }) => !extra);
