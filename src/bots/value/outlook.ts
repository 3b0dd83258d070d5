import { cellAfter, charterOf, must, titleOf, type Cell, type Corporation, type Game } from '../../engine/index.ts';
import { knowledgeOf, traitsOf } from '../knowledge.ts';
import { EXPRESS, LOCAL } from '../track/earnings.ts';
import type { Weights } from '../weights.ts';
import type { Calendar } from './calendar.ts';
import { rosterOf, type Model } from './roster.ts';
import { typicalStops, type Profile } from '../track/profile.ts';
import type { Stage } from './rush.ts';

/** What lies ahead of a corporation, in dollars of the next stock round. */
export interface Outlook {
  /** What a share brings that is kept to the end. */
  hold: number;
  /** What it brings if it is sold in the next stock round. */
  exit: number;
  /** Its dividends until then. */
  income: number;
  /** What the president will have to pay towards trains, and how much of that falls due before the next stock round. */
  bill: number;
  billSoon: number;
  /** The treasury's cash that it will never need. */
  spare: number;
}

/** What a corporation's privates and cars add to each run and to its treasury, in typical stops. */
export interface Extras {
  readonly stops: number;
  readonly treasury: number;
}

/** All that a projection takes as given. */
export interface Premises {
  readonly game: Game;
  readonly weights: Weights;
  readonly calendar: Calendar;
  readonly profile: Profile;
  readonly stage: Stage;
  readonly extras: Extras;
  /** The round from which another corporation could absorb it. */
  readonly mergesFrom: number;
}

interface Estimate {
  readonly fleet: readonly Model[];
  readonly stop: number;
  readonly now: number;
  readonly own: number;
  readonly gap: number;
}

/** A president who faces a bill withholds too, so this much of it falls on all shareholders. */
const SHARED_BILL = 0.5;
/** How many of the shares that pay a corporation are bought in each stock round. */
const SOLD_A_ROUND = 2;
/** What a president usually holds, and so bears of that. */
const PRESIDENTS_SHARES = 5;
/** No train or conversion costs less. */
const LEAST_PURCHASE = 50;
/** The runs that a train which will rust is given to earn most of its price. */
const SHORT_LIFE = 3;

/** Plays a corporation's turns to the end of the game, while the depot empties as `sales` says. It always pays out. */
export function project(corporation: Corporation, sales: readonly number[], premises: Premises): Outlook {
  const { game, weights, calendar, profile, stage, extras } = premises;
  const { market, phases } = titleOf(game);
  const knowledge = knowledgeOf(game);
  const roster = rosterOf(game);
  const { kind, id } = corporation;
  const traits = traitsOf(game, corporation);
  const { shares } = charterOf(game, id);
  const promise = knowledge.promise[id] ?? traits.promise;
  const stopNow = must(knowledge.stopRevenue[game.phase]);
  const start: Cell = must(corporation.cell);
  const soldOut = game.round.kind === 'stock' && traits.isPublic && corporation.ipo + corporation.pool === 0;

  let cell = soldOut ? cellAfter(market, start, 'up') : start;
  let { cash } = corporation;
  // Somebody may yet buy what lies in the open market.
  let ownShares =
    knowledge.paidFor === 'ipo' ? corporation.ipo : corporation.pool / (game.round.kind === 'stock' ? 2 : 1);
  let trains = roster.fleet(corporation);
  let [dividends, income, bill, billSoon, nextPrice, merged] = [0, 0, 0, 0, cell.price, -Infinity];
  let [discount, set, unlike, stop, mergedBill] = [1, 0, 1, stopNow, 0];

  /** What a fleet earns on its own network as that grows, and how far that is short of a typical network's. */
  function estimate(fleet: readonly Model[]): Estimate {
    let [now, own, gap, place] = [0, 0, 0, 0];
    for (const { reach, extra } of fleet) {
      if (reach === EXPRESS && (!traits.runsExpress || own > 0)) continue;
      const slot = reach === EXPRESS || (reach === LOCAL && extra) ? 0 : place++;
      const soon = profile.soon(reach, slot);
      const grown = (soon * (stop + stopNow)) / (2 * stopNow);
      now += (soon + profile.now(reach, slot)) / 2;
      own += grown;
      gap += Math.max(0, stop * promise * typicalStops(reach, slot) - grown);
    }
    const added = fleet.length > 0 ? extras.stops * stop : 0;
    return { fleet, stop, now: now + added, own: own + added, gap };
  }

  let estimated = estimate(trains);

  function revenueOf(fleet: readonly Model[], turn: number): number {
    if (fleet === trains && (estimated.fleet !== fleet || estimated.stop !== stop)) estimated = estimate(fleet);
    const { now, own, gap } = fleet === trains ? estimated : estimate(fleet);
    return turn === 0 ? now : own + gap * (1 - unlike);
  }

  const withTrain = (train: Model, fleet = trains) => [...fleet, train].sort((a, b) => b.reach - a.reach);

  function shop(sold: number, limit: number, round: number, turn: number): void {
    let owned = 0;
    for (const train of trains) if (!train.extra) owned++;
    for (; owned > limit; owned--)
      trains = trains.toSpliced(
        trains.findLastIndex(({ extra }) => !extra),
        1,
      );
    if (owned > 0 && cash < LEAST_PURCHASE) return;
    const roundsLeft = calendar.length - round - 1;
    for (; owned < limit; owned++, sold++) {
      const { sides } = roster.pileAt(sold);
      const plain = sides[0];
      const other = sides[1];
      const train = other && cash >= other.price && (owned > 0 || other.reach !== EXPRESS) ? other : plain;
      if (owned > 0) {
        if (cash < train.price || train.reach === LOCAL) break;
        const life = Math.min(roundsLeft, train.rustsAfter === Infinity ? Infinity : SHORT_LIFE);
        const gain = (revenueOf(withTrain(train), turn + 1) - revenueOf(trains, turn + 1)) * life;
        if (gain <= (train.rustsAfter === Infinity ? 0 : 0.9 * train.price)) break;
      }
      const short = Math.max(0, train.price - cash);
      bill += short * discount;
      if (set === 0) billSoon += short;
      cash += short - train.price;
      trains = withTrain(train);
    }
    const { sides, tradeInDiscount } = roster.pileAt(sold);
    const last = trains[trains.length - 1];
    if (!last || last.extra || roundsLeft < 1) return;
    const converted = last.reach === LOCAL ? sides[1] : undefined;
    const better = converted ?? (tradeInDiscount > 0 && last.reach < sides[0].reach ? sides[0] : undefined);
    const price = converted ? (knowledge.conversion ?? Infinity) : sides[0].price - tradeInDiscount;
    if (better && cash >= price && (!converted || converted.reach === 2))
      [cash, trains] = [cash - price, withTrain(better, trains.slice(0, -1))];
  }

  for (let round = stage === 'done' ? 1 : 0, turn = 0; round < calendar.length; round++, turn++) {
    const coming = must(calendar[round]);
    if (coming.set > set) {
      const sold = Math.min(ownShares, SOLD_A_ROUND);
      if (knowledge.paidFor === 'ipo') cash += sold * cell.price;
      ownShares -= sold;
    }
    discount = coming.discount;
    set = coming.set;
    const sold = sales[turn] ?? 0;
    const phase = Math.max(game.phase, roster.phaseAt(sold));
    stop = knowledge.stopRevenue[phase] ?? stop;
    for (const train of trains) if (sold > train.rustsAfter) trains = trains.filter((other) => other !== train);

    if (turn > 0 || stage !== 'trains') {
      const first = traits.startsWithLocal && corporation.turns + turn === 0 ? roster.pileAt(sold).sides[0] : undefined;
      if (first?.reach === LOCAL && cash >= first.price) {
        [cash, trains] = [cash - first.price, withTrain(first)];
      }
      const revenue = revenueOf(trains, turn);
      const perShare = (revenue * (1 - traits.retained)) / shares;
      dividends += perShare * discount;
      if (set === 0) income += perShare;
      cash += revenue * traits.retained + perShare * ownShares + extras.treasury * stop;
      if (revenue < 10) cell = cellAfter(market, cell, 'left');
      else cell = cellAfter(market, cell, 'right', traits.rise(revenue, cell.price));
    }
    shop(sold, phases[phase]?.trainLimit[kind] ?? 0, round, turn);
    if (set === 0) nextPrice = cell.price;
    unlike *= weights.persistence;
    if (round >= premises.mergesFrom) {
      const value = dividends + cell.price * discount - bill / shares;
      if (value > merged) [merged, mergedBill] = [value, bill];
    }
  }

  const price = start.price + (cell.price - start.price) * (calendar.length > 3 ? weights.priceConfidence : 1);
  let hold = dividends + price * discount;
  if (merged > hold - bill / shares) [hold, bill, cash] = [merged + mergedBill / shares, mergedBill, 0];
  const shared = traits.isPublic ? (SHARED_BILL * (bill - billSoon)) / shares : 0;
  return {
    hold: hold - shared,
    exit: traits.isPublic ? income + nextPrice : 0,
    income,
    bill: bill - shared * PRESIDENTS_SHARES,
    billSoon: Math.min(billSoon, bill),
    spare: Math.min(cash, corporation.cash),
  };
}
