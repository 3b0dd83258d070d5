import { must, phaseOf, titleOf, turnsBegun, type Game } from '../../engine/index.ts';
import { knowledgeOf } from '../knowledge.ts';
import { isPermanent, rosterOf } from './roster.ts';

/** Operating rounds, counted from the end of the current turn. A part of a round is a fraction. */
export interface Calendar {
  /** What is left of the round that has begun. */
  readonly rest: number;
  /** Until the next stock round. */
  readonly inSet: number;
  /** Until the bank breaks, and until the game ends. Both are guesses, unless the end has been triggered. */
  readonly toBreak: number;
  readonly toEnd: number;
}

const MOST_SETS = 8;
/** Until the last trains are on sale, trains and shares refill the bank for this part of the time. */
const REFILLED = 0.6;
/** How many rounds a guess of the bank's breaking is out at least, and for each round that it lies ahead. */
const DOUBT = { least: 0.6, aRound: 0.5 };

/** `turnover` is all the revenue of one round, where that is known. */
export function calendarOf(game: Game, turnover = 0): Calendar {
  const { round, finale } = game;
  const knowledge = knowledgeOf(game);
  const roster = rosterOf(game);
  const operates = round.kind === 'operating';
  const rest = operates ? 1 - turnsBegun(game) / round.order.length : 0;
  const number = operates ? round.number : 0;
  const inSet = (operates ? round.of : phaseOf(game).operatingRounds) - number + rest;
  const length = must(titleOf(game).phases.at(-1)).operatingRounds;
  if (finale) {
    const last = finale.operatingRound;
    const isLastSet = game.stockRound >= finale.stockRound;
    const toEnd = !isLastSet ? inSet + (last ?? length) : last === null ? inSet : last - number + rest;
    return { rest, inSet, toBreak: 0, toEnd };
  }
  const early = roster.roundsToLast(roster.sold(game));
  const late = must(knowledge.turnover.at(-1));
  const drain = Math.max(turnover, early > 0 || turnover === 0 ? late : late / 4);
  const toBreak = game.bankBroken ? 0 : REFILLED * early + game.bank / drain;
  // Each further set counts by how likely the bank is to last until it, so that no dollar makes the count jump.
  let toEnd = inSet + knowledge.addedRounds;
  for (let set = 0, start = inSet; set < MOST_SETS && !game.bankBroken; set++, start += length) {
    toEnd += length * Math.max(0, Math.min(1, 0.5 + (toBreak - start) / (DOUBT.least + DOUBT.aRound * start)));
  }
  return { rest, inSet, toBreak, toEnd };
}

const MOST_OVERDUE = 3;

/** The rounds by which the latest train has left the depot later than usual. None is due after the first that lasts. */
export function roundsOverdue(game: Game): number {
  const roster = rosterOf(game);
  const sold = roster.sold(game);
  if (isPermanent(roster.pileAt(sold - 2).sides[0])) return 0;
  const rounds = game.corporations.reduce((most, { turns }) => Math.max(most, turns), 0);
  const due = roster.roundsToLast(0) - roster.roundsToLast(sold - 1);
  return Math.max(0, Math.min(MOST_OVERDUE, Math.ceil(rounds - due)));
}

export const phaseIndex = (game: Game, name: string | undefined): number =>
  titleOf(game).phaseIndex.get(name ?? '') ?? Infinity;

/** Whether the phase that closes the privates may come within about a round. */
export function closesSoon(game: Game): boolean {
  const roster = rosterOf(game);
  const phase = roster.phaseAt(Math.floor(roster.after(roster.sold(game), 1.2)) + 1);
  return phase >= phaseIndex(game, knowledgeOf(game).closingPhase);
}
