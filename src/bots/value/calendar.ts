import { cellAfter, must, titleOf, type Corporation, type Game } from '../../engine/index.ts';
import { knowledgeOf } from '../knowledge.ts';
import type { Weights } from '../weights.ts';
import { rosterOf } from './roster.ts';

/** An operating round that is still to be played, or to be finished. */
export interface ComingRound {
  /** What a dollar paid in it is worth against one that is in hand at the next stock round. */
  readonly discount: number;
  /** How many stock rounds are still to begin before it. */
  readonly set: number;
}

export type Calendar = readonly ComingRound[];

const LONGEST_GAME = 24;
/** How much revenue grows in a round, and how much of the gap to a typical game is left after one. */
const GROWTH = 1.05;
const PERSISTENCE = 0.75;

/** The rounds after which some price could end the game, rising as fast as any does. */
function roundsToTop(game: Game): number {
  const { market } = titleOf(game);
  const steps = knowledgeOf(game).traits.major.rise(Infinity, 1);
  let least = Infinity;
  for (const { cell } of game.corporations) {
    if (!cell || cell.price < 250) continue;
    for (let rounds = 1; rounds < 5; rounds++) {
      if (cellAfter(market, cell, 'right', Math.ceil(rounds * steps * 0.7)).endsGame) least = Math.min(least, rounds);
    }
  }
  return least;
}

/** Unsold shares bring the bank money before it breaks. */
function sharesOnSale(game: Game): number {
  const ownsUnsold = knowledgeOf(game).paidFor === 'ipo';
  const onSale = ({ floated, pool, ipo, cell, par }: Corporation) =>
    floated ? pool * (cell?.price ?? 0) + (ownsUnsold ? 0 : ipo * (par ?? 0)) : 0;
  return game.corporations.reduce((sum, corporation) => sum + onSale(corporation), 0);
}

/** The operating rounds that are left, judged by how fast `turnover`, all revenue of a round, drains the bank. */
export function calendarOf(game: Game, turnover: number, weights: Weights): Calendar {
  const { round, finale } = game;
  const { phases } = titleOf(game);
  const knowledge = knowledgeOf(game);
  const roster = rosterOf(game);
  const operates = round.kind === 'operating';
  const top = roundsToTop(game);
  const rounds: ComingRound[] = [];
  let sold = roster.sold(game);
  let bank = game.bank + (operates ? 0 : sharesOnSale(game) / 2);
  let left = operates ? round.of - round.number + 1 : must(phases[game.phase]).operatingRounds;
  let part = operates ? 1 - round.index / Math.max(1, round.order.length) : 1;
  let [discount, set, broken] = [1, 0, finale !== null];
  if (finale && finale.operatingRound !== null)
    left = operates ? finale.operatingRound - round.number + 1 : finale.operatingRound;

  for (let revenue = turnover; rounds.length < Math.min(LONGEST_GAME, Math.max(top, finale ? left : 0)); part = 1) {
    const phase = Math.max(game.phase, roster.phaseAt(sold));
    if (left <= 0) {
      if (broken) break;
      left = must(phases[phase]).operatingRounds;
      discount /= (1 + weights.interest * must(knowledge.returns[phase])) ** left;
      if (set++ === 0) bank += sharesOnSale(game) / 3;
    }
    rounds.push({ discount, set });
    left--;
    const pile = roster.pileAt(sold);
    const next = roster.after(sold, part * weights.pace);
    const bought = Math.max(0, Math.min(next, pile.start + pile.count) - sold);
    bank += 0.7 * bought * pile.sides[0].price - revenue * part;
    sold = next;
    revenue = Math.max(revenue * GROWTH, revenue + (must(knowledge.turnover[phase]) - revenue) * (1 - PERSISTENCE));
    if (bank < 0 && !broken) [broken, left] = [true, left + knowledge.addedRounds];
  }
  return rounds;
}
