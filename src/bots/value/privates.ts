import { cardOf, findCorporation, incomeOf, kindOf, mapOf, must, titleOf } from '../../engine/index.ts';
import type { Company, CompanyId, Corporation, CorporationId, Game, PlayerId } from '../../engine/index.ts';
import { knowledgeOf, type Use } from '../knowledge/index.ts';
import type { Weights } from '../weights.ts';
import type { Calendar } from './calendar.ts';
import { ladderOf } from './ladder.ts';
import { distanceTo, majorsOf } from './places.ts';

/** How much of what a corporation gains ends up with its president, and how much of what only its treasury gains. */
const PRESIDENTS_PART = 0.5;
const TREASURY_PART = 0.35;
const NEAR = 5;
/** How much less the right to start a major is worth for each that a player can start already. */
const FURTHER_CONCESSION = 42;

export const useOf = (game: Game, id: CompanyId): Use | undefined => knowledgeOf(game).uses[id];

export const phaseIndex = (game: Game, name: string | undefined): number =>
  titleOf(game).phaseIndex.get(name ?? '') ?? Infinity;

/** What a corporation's privates and cars add to each run and to its treasury, in typical stops. */
export function extrasOf(game: Game, corporation: Corporation) {
  const { uses, stopRevenue } = knowledgeOf(game);
  let [stops, treasury] = [0, 0];
  for (const company of game.companies) {
    if (company.owner !== corporation.id || cardOf(game, company.id).price > 0) continue;
    treasury += uses[company.id]?.treasury ?? incomeOf(game, company) / must(stopRevenue[game.phase]);
  }
  for (const { name } of corporation.trains) if (kindOf(game, name).stops === 0) stops += 0.8;
  return { stops, treasury };
}

/** Whether a corporation could do anything with a private. */
export function suits(game: Game, id: CorporationId, use: Use): boolean {
  const trains = findCorporation(game, id)?.trains ?? [];
  if (use.class !== undefined && trains.some(({ name }) => kindOf(game, name).extra === use.class)) return false;
  if (use.near === undefined) return true;
  const place = mapOf(game).findHex(use.near);
  return place !== undefined && distanceTo(game, id, place) <= NEAR;
}

/** The phase in each coming round, at the usual pace. */
function phasesAhead(game: Game, calendar: Calendar): number[] {
  const ladder = ladderOf(game);
  let sold = ladder.sold(game);
  return calendar.map(() => {
    const phase = Math.max(game.phase, ladder.phaseAt(sold));
    sold = ladder.after(sold, 1);
    return phase;
  });
}

/** Values what players own beside shares, in dollars of the next stock round. */
export class PrivateValues {
  private readonly calendar: Calendar;
  private readonly weights: Weights;
  private readonly phases: readonly number[];
  /** By phase, the sum of its coming rounds' discounts. */
  private readonly discounts: readonly number[];
  private readonly stopRevenue: readonly number[];

  constructor(game: Game, calendar: Calendar, weights: Weights) {
    this.calendar = calendar;
    this.weights = weights;
    this.phases = phasesAhead(game, calendar);
    this.discounts = titleOf(game).phases.map((_, phase) =>
      calendar.reduce((sum, { discount }, round) => (this.phases[round] === phase ? sum + discount : sum), 0),
    );
    this.stopRevenue = knowledgeOf(game).stopRevenue;
  }

  /** The worth of a payment in each round from one phase until another. */
  private annuity(from: number, until: number, amountIn?: (phase: number) => number): number {
    let sum = 0;
    for (let phase = from; phase < Math.min(until, this.discounts.length); phase++)
      sum += (this.discounts[phase] ?? 0) * (amountIn?.(phase) ?? 1);
    return sum;
  }

  /** What a private is worth to the player who holds it. */
  held(game: Game, company: Company, owner: PlayerId): number {
    const card = cardOf(game, company.id);
    const closing = phaseIndex(game, knowledgeOf(game).closingPhase);
    const income = incomeOf(game, company);
    if (card.kind === 'concession') return this.concession(game, company, owner, closing);
    if (card.price > 0) {
      const kept = income * this.annuity(0, closing) * (card.toCorporations ? 1 : 0.3);
      // The chance to sell it fades as the phase that closes it comes near.
      const rounds = this.phases.findIndex((phase) => phase >= closing);
      const time = rounds < 0 ? 1 : Math.max(0, Math.min(1, (rounds - 1) / 4));
      return Math.max(kept, (card.toCorporations?.max ?? 0) * this.weights.unsoldPrivate * time);
    }
    const use = useOf(game, company.id);
    const { shares, cash } = company;
    const onCard = shares.reduce((sum, id) => sum + (findCorporation(game, id)?.cell?.price ?? 0), cash);
    if (!use || !card.toCorporations)
      return onCard + income * this.annuity(0, Infinity) + 2 * this.annuity(0, Infinity);
    if (use.keepUntil !== undefined && use.once === undefined) {
      const growing = this.annuity(0, phaseIndex(game, use.keepUntil) + 1, (phase) => (phase + 1) / (game.phase + 1));
      return income * growing * (1 + TREASURY_PART) + cash * TREASURY_PART;
    }
    const from = Math.max(phaseIndex(game, card.toCorporations.fromPhase), game.phase);
    const majors = majorsOf(game, owner);
    const rivals = game.companies.filter(
      (other) =>
        other.owner === owner &&
        other.id !== company.id &&
        use.class !== undefined &&
        useOf(game, other.id)?.class === use.class,
    );
    const takers = majors.filter((id) => suits(game, id, use)).length - rivals.length;
    const chance = takers > 0 ? 1 : use.near === undefined && rivals.length === 0 ? 0.7 : 0.3;
    const used = income * this.annuity(0, from) + chance * this.inUse(use, from);
    return Math.max(used, income * this.annuity(0, Infinity) * 0.7);
  }

  /** What its use from some phase on brings the president. */
  inUse({ stops = 0, treasury = 0, once = 0 }: Use, from: number): number {
    const perStop = this.annuity(from, Infinity, (phase) => this.stopRevenue[phase] ?? 0);
    const arrival = this.calendar[this.phases.findIndex((phase) => phase >= from)]?.discount ?? 0;
    return perStop * (stops * PRESIDENTS_PART + treasury * TREASURY_PART) + once * arrival * PRESIDENTS_PART;
  }

  private concession(game: Game, company: Company, owner: PlayerId, closing: number): number {
    const card = cardOf(game, company.id);
    // It can be converted only in a stock round that comes before it closes.
    const nextSet = this.calendar.findIndex(({ set }) => set > 0);
    const margin = closing - Math.max(this.phases[nextSet] ?? Infinity, (this.phases[nextSet + 1] ?? Infinity) - 0.5);
    const chance = Math.max(0, Math.min(1, margin / 1.2));
    const earlier = majorsOf(game, owner).indexOf(must(card.corporation));
    const promise = knowledgeOf(game).promise[must(card.corporation)] ?? 0.95;
    const premium = this.weights.concessionBias - FURTHER_CONCESSION * earlier + (promise - 1) * 200;
    return card.revenue * Math.max(0, nextSet) + chance * (card.price + premium);
  }
}
