import type { Call, Runner } from '../runner.ts';
import { fits, limitsOf, stopsIn, type Limits } from './limits.ts';
import type { Network, Place } from './network.ts';

/** A bonus in bits. */
export interface Prize {
  /** The needs that a route must have met. */
  readonly needs: number;
  readonly amount: number;
  /** The bit of its kind if a run earns it only once, or else 0. */
  readonly claim: number;
}

/** What a network offers one kind of train. The lists go by place; a fork has 0 in each. */
export interface Tariff extends Limits {
  readonly local: boolean;
  readonly express: boolean;
  readonly earns: readonly number[];
  /** The needs of its prizes that a stop meets. */
  readonly meets: readonly number[];
  readonly prizes: readonly Prize[];
}

/** What a route that has met these needs earns in prizes: those of every route, and the best of each kind claimed. */
export function prizeMoney({ prizes }: Tariff, met: number, claims: number): number {
  let money = 0;
  let paid = 0;
  for (const { needs, amount, claim } of prizes) {
    if ((met & needs) !== needs || (claim & (paid | ~claims)) !== 0) continue;
    money += amount;
    paid |= claim;
  }
  return money;
}

/** The kinds of once-only prize for which a route qualifies. */
export function claimsOpen({ prizes }: Tariff, met: number): number {
  let claims = 0;
  for (const { needs, claim } of prizes) if ((met & needs) === needs) claims |= claim;
  return claims;
}

/** What a train would earn from the richest stops that fit and every prize, if track joined them. */
export function roughCeiling({ room, load, earns, prizes }: Tariff): number {
  let total = prizes.reduce((sum, { amount }) => sum + amount, 0);
  let left = room;
  // Among counted stops each limit lies within the one before, so taking the richest first cannot go wrong.
  for (const [place, amount] of [...earns.entries()].sort(([, a], [, b]) => b - a)) {
    const taken = stopsIn(load[place] ?? 0) > 0 ? (load[place] ?? 0) : 0;
    if (!fits(left - taken)) continue;
    left -= taken;
    total += amount;
  }
  return total;
}

const ANY_STOP = () => true;

const sameList = (one: readonly number[], other: readonly number[]) => one.every((item, i) => item === other[i]);

const sameTariff = (one: Tariff, other: Tariff) =>
  one.room === other.room &&
  one.local === other.local &&
  one.express === other.express &&
  sameList(one.load, other.load) &&
  sameList(one.earns, other.earns) &&
  sameList(one.meets, other.meets) &&
  JSON.stringify(one.prizes) === JSON.stringify(other.prizes);

/** The tariffs of one search. Trains that run alike get the same object, so that work for one serves all. */
export class Tariffs {
  readonly all: Tariff[] = [];
  /** The kinds of bonus that a run earns only once. */
  readonly claimKinds: string[] = [];
  private readonly calls: readonly (Call | null)[];

  constructor(network: Network) {
    this.calls = network.places.map((place) => place.call);
  }

  of(runner: Runner): Tariff {
    const { room, load } = limitsOf(runner, this.calls);
    const { meets, prizes } = this.prizesOf(runner);
    const earns = this.calls.map((call) => (call ? runner.earns(call) : 0));
    const tariff = { local: runner.local, express: runner.express, room, load, earns, meets, prizes };
    const known = this.all.find((other) => sameTariff(tariff, other));
    if (!known) this.all.push(tariff);
    return known ?? tariff;
  }

  /** Greatest first, and only those whose needs the network can meet. */
  private prizesOf({ bonuses }: Runner): Pick<Tariff, 'meets' | 'prizes'> {
    const meets = this.calls.map(() => 0);
    const known: (readonly number[])[] = [];
    const bitOf = (places: readonly number[]) => {
      const index = known.findIndex((other) => other.length === places.length && sameList(other, places));
      const bit = 1 << (index < 0 ? known.push(places) - 1 : index);
      for (const place of places) meets[place] = (meets[place] ?? 0) | bit;
      return bit;
    };
    const prizes: Prize[] = [];
    for (const { kind, amount, needs, oncePerRun } of bonuses) {
      const meeting = (needs.length > 0 ? needs : [ANY_STOP]).map((need) => this.placesThat(need));
      if (amount <= 0 || meeting.some((places) => places.length === 0)) continue;
      if (oncePerRun && !this.claimKinds.includes(kind)) this.claimKinds.push(kind);
      const claim = oncePerRun ? 1 << this.claimKinds.indexOf(kind) : 0;
      prizes.push({ needs: meeting.reduce((bits, places) => bits | bitOf(places), 0), amount, claim });
    }
    return { meets, prizes: prizes.sort((a, b) => b.amount - a.amount) };
  }

  private placesThat(need: (call: Call) => boolean): number[] {
    const places: number[] = [];
    this.calls.forEach((call, index) => {
      if (call && need(call)) places.push(index);
    });
    return places;
  }
}

/** Whether a local train may run in this place alone. */
export const mayStandIn = ({ call, face }: Place): boolean =>
  call !== null && call.stationed && (face.linked || call.stop.exits.length > 0);
