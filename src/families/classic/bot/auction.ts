import {
  cardOf,
  freeCash,
  leadingBid,
  must,
  nextTrain,
  seatingOf,
  type Choice,
  type CompanyId,
  type Game,
  type PlayerId,
} from '../../../engine/index.ts';
import { bid, buyCompany, from, ofType, passing } from '../../../bots/choices.ts';
import { knowledgeOf } from '../../../bots/knowledge.ts';
import { because, type Option } from '../../../bots/reasons.ts';
import type { Position } from '../../../bots/tactics.ts';

declare module '../../../bots/reasons.ts' {
  interface ReasonFields {
    'lots-dear': object;
    'opens-auction': object;
  }
}

/** The part of his cash that a player ties up in privates before he grows careful. The rest must float a corporation. */
const BUDGET = 0.42;
/** A private of which nothing is known is worth this many rounds' income on top of its price. */
const ROUNDS_OF_INCOME = 1;

/** A lone bidder gets his private as soon as the ones before it are sold, so he is challenged first. */
const CONTEST = 10;

function limitOf(game: Game, company: CompanyId, boldness: number): number {
  const { price, revenue } = cardOf(game, company);
  const limit = knowledgeOf(game).auctionLimits?.[company] ?? price + ROUNDS_OF_INCOME * revenue;
  return price + (limit - price) * boldness;
}

/** The opening auction, in which the first private is bought outright and the others are bid on. */
export function auctionOptions(game: Game, choices: readonly Choice[], player: PlayerId, boldness: number): Option[] {
  const { cash } = seatingOf(game);
  const spent = cash - must(game.players[player]).cash;
  const led = game.bids.filter((each) => each.player === player && leadingBid(game, each.company) === each);
  const committed = led.reduce((sum, { price }) => sum + price, spent);
  const [first] = ofType(choices, 'buy-company');

  function worthOf(company: CompanyId, price: number): number {
    const limit = limitOf(game, company, boldness);
    const beyondBudget = committed > 0 && committed + price > BUDGET * cash;
    // Even then nobody may have a good private for next to nothing.
    const { price: face } = cardOf(game, company);
    return beyondBudget ? face + (limit - face) * (committed > 0.75 * BUDGET * cash ? 0.2 : 0.55) : limit;
  }

  const options = passing(choices, because('lots-dear'));
  for (const choice of ofType(choices, 'bid')) {
    const { company, min } = choice;
    if (leadingBid(game, company)?.player === player) continue;
    const worth = worthOf(company, min);
    const isIn = game.bids.some((each) => each.company === company && each.player === player);
    const isContested = leadingBid(game, company) !== undefined;
    // A standing bid is a ticket to the contest, so it is raised only there.
    if (isIn && game.lots[0] !== company) continue;
    options.push({
      action: bid(choice),
      value: worth - min + (isIn ? 0.5 : isContested && worth >= min ? CONTEST : -2),
      reason: because('lot-worth', { company, worth }),
    });
  }
  if (first) {
    const worth = worthOf(first.company, first.min);
    const poorer = game.players.some(({ id }) => freeCash(game, id) > freeCash(game, player)) && game.lots.length === 1;
    const reason =
      worth > first.min ? because('lot-worth', { company: first.company, worth }) : because('opens-auction');
    const waits =
      poorer && game.round.kind === 'auction' && game.round.passes < game.players.length - 1 && committed > 0;
    options.push({ action: buyCompany(first), value: waits ? -1 : Math.max(1, worth - first.min), reason });
  }
  return options;
}

/** A par that comes with a private: the highest at which its owner can float the corporation, or else the highest of all. */
export function givenParOptions({ game, player, choices }: Position): Option[] {
  const [choice] = ofType(choices, 'par');
  if (!choice) return [];
  const { corporation } = choice;
  const toBuy = knowledgeOf(game).floatsAt(game) - 2;
  return choice.pars.map(({ price }) => ({
    action: { ...from(choice), corporation, price },
    value: price + (toBuy * price <= freeCash(game, player) ? 100 : 0),
    reason: because('launches', { corporation, cash: 10 * price, price: nextTrain(game)?.price ?? 0 }),
  }));
}
