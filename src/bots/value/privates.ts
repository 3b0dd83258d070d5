import { cardOf, findCorporation, incomeOf, titleOf } from '../../engine/index.ts';
import type { Company, Game, PlayerId } from '../../engine/index.ts';
import { knowledgeOf } from '../knowledge.ts';
import type { Weights } from '../weights.ts';
import type { Calendar } from './calendar.ts';
import { rosterOf } from './roster.ts';

export const phaseIndex = (game: Game, name: string | undefined): number =>
  titleOf(game).phaseIndex.get(name ?? '') ?? Infinity;

/** Whether the phase that closes the privates may come within about a round. */
export function closesSoon(game: Game): boolean {
  const roster = rosterOf(game);
  const phase = roster.phaseAt(Math.floor(roster.after(roster.sold(game), 1.2)) + 1);
  return phase >= phaseIndex(game, knowledgeOf(game).closingPhase);
}

/** The phase in each coming round, at the usual pace. */
function phasesAhead(game: Game, calendar: Calendar): number[] {
  const roster = rosterOf(game);
  let sold = roster.sold(game);
  return calendar.map(() => {
    const phase = Math.max(game.phase, roster.phaseAt(sold));
    sold = roster.after(sold, 1);
    return phase;
  });
}

/** Values what players own beside shares, in dollars of the next stock round. */
export class PrivateValues {
  readonly calendar: Calendar;
  readonly weights: Weights;
  readonly phases: readonly number[];
  /** By phase, the sum of its coming rounds' discounts. */
  private readonly discounts: readonly number[];

  constructor(game: Game, calendar: Calendar, weights: Weights) {
    this.calendar = calendar;
    this.weights = weights;
    this.phases = phasesAhead(game, calendar);
    this.discounts = titleOf(game).phases.map((_, phase) =>
      calendar.reduce((sum, { discount }, round) => (this.phases[round] === phase ? sum + discount : sum), 0),
    );
  }

  /** The worth of a payment in each round from one phase until another. */
  annuity(from: number, until: number, amountIn?: (phase: number) => number): number {
    let sum = 0;
    for (let phase = from; phase < Math.min(until, this.discounts.length); phase++)
      sum += (this.discounts[phase] ?? 0) * (amountIn?.(phase) ?? 1);
    return sum;
  }

  /** What a private is worth to the player who holds it. */
  held(game: Game, company: Company, owner: PlayerId): number {
    const special = knowledgeOf(game).cardValue?.(this, game, company, owner);
    if (special !== undefined) return special;
    const card = cardOf(game, company.id);
    const closing = phaseIndex(game, knowledgeOf(game).closingPhase);
    const income = incomeOf(game, company);
    if (card.price > 0) {
      const kept = income * this.annuity(0, closing) * (card.toCorporations ? 1 : 0.3);
      // The chance to sell it fades as the phase that closes it comes near.
      const rounds = this.phases.findIndex((phase) => phase >= closing);
      const time = rounds < 0 ? 1 : Math.max(0, Math.min(1, (rounds - 1) / 4));
      return Math.max(kept, (card.toCorporations?.max ?? 0) * this.weights.unsoldPrivate * time);
    }
    const { shares, cash } = company;
    const onCard = shares.reduce((sum, id) => sum + (findCorporation(game, id)?.cell?.price ?? 0), cash);
    return onCard + income * this.annuity(0, Infinity) + 2 * this.annuity(0, Infinity);
  }
}
