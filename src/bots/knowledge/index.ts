import { titleOf, type Game, type Title } from '../../engine/index.ts';
import type { Weights } from '../weights.ts';
import { knowledge1822CA, knowledgeRegional } from './1822ca.ts';
import { knowledge1830 } from './1830.ts';
import type { Knowledge } from './knowledge.ts';

export type { Knowledge, Search, Use } from './knowledge.ts';

const known = new Map<string, Knowledge>([
  ['1830', knowledge1830],
  ['1822CA', knowledge1822CA],
  ['1822CA-ERS', knowledgeRegional],
  ['1822CA-WRS', knowledgeRegional],
]);

/** A title of which nothing is known is taken to be a relative of 1830, of the size that its components suggest. */
function guess({ depot, phases, bank }: Title): Knowledge {
  const byPhase = (first: number, last: number) =>
    phases.map((_, index) => first + ((last - first) * index) / Math.max(1, phases.length - 1));
  return {
    ...knowledge1830,
    pileRounds: depot.map(() => 2),
    stopRevenue: byPhase(24, 46),
    returns: byPhase(0.15, 0.02),
    turnover: byPhase(bank / 60, bank / 5.5),
    promise: {},
    auctionLimits: {},
    uses: {},
    closingPhase: undefined,
  };
}

/** Tells the bots what is known of a title. Whatever is left out is guessed. */
export function teachBots(title: Title, knowledge: Partial<Knowledge>): Knowledge {
  const whole = { ...guess(title), ...knowledge };
  known.set(title.id, whole);
  return whole;
}

export const knowledgeOf = (game: Game): Knowledge => known.get(game.setup.title) ?? teachBots(titleOf(game), {});

export const clubWeights = (game: Game): Weights => knowledgeOf(game).weights;
