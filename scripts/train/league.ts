import { seededChance, type Chance } from '../../src/bots/chance.ts';
import type { MoveKind, Taste } from '../../src/bots/turns/candidates.ts';
import type { Title } from '../../src/engine/index.ts';
import type { Fixture, Seat } from './self-play.ts';

/** Matches are measured on small seeds, so training keeps to large ones. */
const FIRST_SEED = 1_000_000;
const USUAL_PLAYERS = 4;
const SHARES = { usualTable: 0.5, elder: 0.12, habit: 0.35, cut: 0.8 };
const CURIOSITY = 0.05;

/**
 * How far a habit may shift the taste for a kind of move, in dollars. Habits make rushers, trashers, looters and
 * investors, and they try things for longer than a single stray move does.
 */
const HABITS: Partial<Record<MoveKind, number>> = {
  'buy-train': 150,
  par: 150,
  'sell-shares': 60,
  'buy-share': 50,
  withhold: 70,
  transfer: 70,
  'buy-company': 80,
  'lose-presidency': 400,
};

function habitOf(chance: Chance, usual: Taste): Taste {
  const ranges = { ...Object.fromEntries(Object.keys(usual).map((kind) => [kind, 60])), ...HABITS };
  const shifted = Object.entries(ranges).filter(() => chance.fraction() < 0.4);
  return Object.fromEntries(shifted.map(([kind, range]) => [kind, range * (2 * chance.fraction() - 1)]));
}

function requestFor(title: Title, seed: number, count: number, chance: Chance): Fixture['request'] {
  const players = Array.from({ length: count }, (_, seat) => `Player ${seat + 1}`);
  return { title: title.id, players, seed, followSite: chance.fraction() < 0.5 };
}

/** Says who plays each game of a run. */
export class League {
  private readonly title: Title;
  private readonly taste: Taste;
  private readonly seed: number;

  constructor(title: Title, taste: Taste, seed: number) {
    this.title = title;
    this.taste = taste;
    this.seed = FIRST_SEED * seed;
  }

  /** The latest weights play each other, with some habits and now and then an earlier champion among them. */
  practice(game: number, latest: Float32Array, elders: readonly Float32Array[]): Fixture {
    const chance = seededChance(-this.seed - game);
    const count = this.countOf(chance, () => true);
    const seats = Array.from({ length: count }, (): Seat => {
      const net = Number(chance.fraction() < SHARES.elder);
      return { net, habit: chance.fraction() < SHARES.habit ? habitOf(chance, this.taste) : {}, curiosity: CURIOSITY };
    });
    return {
      request: requestFor(this.title, this.seed + game, count, chance),
      nets: [latest, chance.pick(elders)],
      seats,
      isCut: chance.fraction() < SHARES.cut,
    };
  }

  /** The challenger, as net 0, and the champion have alternate seats, and both play their best. */
  contest(game: number, challenger: Float32Array, champion: Float32Array): Fixture {
    const chance = seededChance(-this.seed - game);
    const count = this.countOf(chance, (players) => players % 2 === 0);
    const first = chance.between(0, 1);
    const seats = Array.from({ length: count }, (_, seat) => ({ net: (seat + first) % 2, habit: {}, curiosity: 0 }));
    return {
      request: requestFor(this.title, this.seed + game, count, chance),
      nets: [challenger, champion],
      seats,
      isCut: false,
    };
  }

  /** The exploiter, as net 0, has one seat at the usual table. In earnest it tries nothing, and plays to the end. */
  exploit(game: number, latest: Float32Array, champion: Float32Array, inEarnest: boolean): Fixture {
    const chance = seededChance(-this.seed - game);
    const exploiter = chance.between(0, USUAL_PLAYERS - 1);
    const seats = Array.from({ length: USUAL_PLAYERS }, (_, seat): Seat => {
      const isCurious = seat === exploiter && !inEarnest;
      const habit = isCurious && chance.fraction() < SHARES.habit ? habitOf(chance, this.taste) : {};
      return { net: Number(seat !== exploiter), habit, curiosity: isCurious ? 2 * CURIOSITY : 0 };
    });
    const request = requestFor(this.title, this.seed + game, USUAL_PLAYERS, chance);
    return { request, nets: [latest, champion], seats, isCut: !inEarnest, exploiter };
  }

  private countOf(chance: Chance, fits: (players: number) => boolean): number {
    const counts = this.title.seatings.map(({ players }) => players).filter(fits);
    return counts.includes(USUAL_PLAYERS) && chance.fraction() < SHARES.usualTable
      ? USUAL_PLAYERS
      : chance.pick(counts);
  }
}
