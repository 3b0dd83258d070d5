import { BID_INCREMENT, bidOf, bidsOn, leadingBid, placeBid, withdrawBid } from '../../../engine/companies/bids.ts';
import type { Range } from '../../../engine/moves/choices.ts';
import { payIncome, powerOf, sellLot } from '../../../engine/companies/ownership.ts';
import { emit } from '../../../engine/moves/events.ts';
import type { AuctionRound, Bid, Game } from '../../../engine/game/state.ts';
import { BANK, type CompanyId, type PlayerId } from '../../../engine/game/ids.ts';
import { cardOf, cardsInPlay, nameOf, playerAfter, seat } from '../../../engine/game/lookup.ts';
import { freeCash, refuseCost, refuseSpending } from '../../../engine/game/money.ts';
import { must } from '../../../engine/must.ts';
import { refuse, refuseRange } from '../../../engine/moves/refusals.ts';
import type { Move, RoundRules, Step } from '../../../engine/moves/steps.ts';
import { givePriority, priorityAfterLastToAct } from '../../../engine/rounds/order.ts';
import { parStep } from './privates/presidency.ts';

// A2: the first unsold private is bought outright, and the others take bids that are settled when they come first.

export const PRICE_CUT = 5;

export interface AuctionPolicies {
  /** Whether a contest goes round the table, and a bidder who passes may bid again. Otherwise the lowest bid acts. */
  openContests?(game: Game): boolean;
  /** Whether the holder of the priority goes on once all have passed and the privates have paid. */
  priorityResumes?(game: Game): boolean;
  /** What every bid is a multiple of. Any whole amount will do unless given. */
  readonly multiple?: number;
  /** Whether a beaten bid frees its money. It still keeps its bidder in the contest. */
  readonly freesBeatenBids?: boolean;
  /** What follows when all have passed and the privates have paid. */
  afterIncome?(game: Game): void;
}

function auctionOf({ round }: Game): AuctionRound {
  if (round.kind !== 'auction') throw new Error('Expected an auction');
  return round;
}

const firstLot = (game: Game): CompanyId => must(game.lots[0], 'an unsold private');

const nothingSold = (game: Game): boolean => game.lots.length === cardsInPlay(game).length;

const askingPrice = (game: Game): number =>
  cardOf(game, firstLot(game)).price - (nothingSold(game) ? auctionOf(game).discount : 0);

/** A2.7: while the first private has bids there is a contest, and the lowest bidder acts. */
const lowestBid = (game: Game): Bid | undefined => bidsOn(game, firstLot(game))[0];

const actor = (game: Game): PlayerId =>
  auctionOf(game).contest?.player ?? lowestBid(game)?.player ?? auctionOf(game).player;

/** AP1, AP2: the next bidder clockwise is asked, the leader aside, until all the others have passed in a row. */
function goOnWithContest(game: Game, passes: number): void {
  const round = auctionOf(game);
  const bids = bidsOn(game, firstLot(game));
  const leader = must(bids.at(-1));
  const rivals = bids.slice(0, -1).map((bid) => bid.player);
  let player = actor(game);
  if (passes === rivals.length) {
    delete round.contest;
    sellLot(game, leader.company, leader.player, leader.price);
    return;
  }
  do player = playerAfter(game, player);
  while (!rivals.includes(player));
  round.contest = { player, passes };
}

function endTurn(game: Game, passed: boolean): void {
  const round = auctionOf(game);
  round.player = playerAfter(game, round.player);
  round.passes = passed ? round.passes + 1 : 0;
}

function buyFirst(game: Game): void {
  const round = auctionOf(game);
  round.lastToAct = round.player;
  sellLot(game, firstLot(game), round.player, askingPrice(game));
  endTurn(game, false);
}

const buy: Move<'buy-company'> = {
  type: 'buy-company',
  barred: (game) => lowestBid(game) && refuse('contest-only', 'A2.7', { company: firstLot(game) }),
  offers(game) {
    const [by, price] = [actor(game), askingPrice(game)];
    if (price > freeCash(game, by)) return [];
    return [{ type: 'buy-company', by, company: firstLot(game), seller: BANK, min: price, max: price }];
  },
  check(game, { company, price }) {
    if (company !== firstLot(game)) return refuse('only-first-is-bought', 'A2.4', { company: firstLot(game) });
    const asking = askingPrice(game);
    return refuseRange(price, { min: asking, max: asking }, 'A2.4') ?? refuseSpending(game, actor(game), price, 'A2.4');
  },
  play: buyFirst,
};

const biddable = (game: Game): readonly CompanyId[] => (lowestBid(game) ? [firstLot(game)] : game.lots.slice(1));

/**
 * At least an increment above the price or the leader, and at most his free cash with what his own bid there ties up.
 * For the site, that bid always ties up its money.
 */
function bidRange(game: Game, player: PlayerId, company: CompanyId, ownBidIsFree: boolean): Range {
  const [own, leader] = [bidOf(game, player, company), leadingBid(game, company)];
  return {
    min: (leader?.price ?? cardOf(game, company).price) + BID_INCREMENT,
    max: freeCash(game, player) + (own && (own === leader || !ownBidIsFree) ? own.price : 0),
  };
}

const bid = ({ multiple = 1, freesBeatenBids = false }: AuctionPolicies): Move<'bid'> => ({
  type: 'bid',
  offers(game) {
    const by = actor(game);
    return biddable(game)
      .map((company) => {
        const { min, max } = bidRange(game, by, company, freesBeatenBids);
        return { type: 'bid' as const, by, company, multiple, min, max: max - (max % multiple) };
      })
      .filter(({ min, max }) => min <= max);
  },
  check(game, { company, price, irregular }) {
    if (!biddable(game).includes(company)) {
      if (!game.lots.includes(company)) return refuse('lot-not-on-sale', 'A2.2', { company });
      return lowestBid(game)
        ? refuse('contest-only', 'A2.7', { company: firstLot(game) })
        : refuse('first-takes-no-bids', 'A2.4', { company });
    }
    const player = actor(game);
    const range = bidRange(game, player, company, freesBeatenBids && !irregular);
    const unpaid = price > range.max && refuseCost(game, player, price, 'A2.5');
    if (unpaid) return unpaid;
    if (price > range.max)
      return refuse('cash-committed', 'A2.5', { player: nameOf(game, player), free: range.max, cost: price });
    return (
      refuseRange(price, { min: range.min, max: Infinity }, 'A2.5') ??
      (price % multiple === 0 ? undefined : refuse('bid-multiple', 'A2.5', { multiple }))
    );
  },
  play(game, { company, price }) {
    const inContest = lowestBid(game) !== undefined;
    placeBid(game, actor(game), company, price);
    if (!inContest) endTurn(game, false);
    else if (auctionOf(game).contest) goOnWithContest(game, 0);
  },
});

/** A2.9, A2.10: the very first private gets cheaper; once it is sold, the privates pay instead. */
function allPassed(game: Game, policies: AuctionPolicies): void {
  const round = auctionOf(game);
  round.passes = 0;
  if (!nothingSold(game)) {
    payIncome(game);
    policies.afterIncome?.(game);
    if (policies.priorityResumes?.(game)) round.player = priorityAfterLastToAct(game);
    return;
  }
  round.discount += PRICE_CUT;
  emit(game, { type: 'price-cut', company: firstLot(game), price: askingPrice(game) });
  if (askingPrice(game) === 0) buyFirst(game);
}

const pass = (policies: AuctionPolicies): Move<'pass'> => ({
  type: 'pass',
  offers: (game) => [{ type: 'pass', by: actor(game), step: 'auction' }],
  check: () => undefined,
  play(game, { by }) {
    emit(game, { type: 'passed', by, step: 'auction' });
    const round = auctionOf(game);
    if (round.contest) goOnWithContest(game, round.contest.passes + 1);
    else if (lowestBid(game)) withdrawBid(game, actor(game), firstLot(game));
    else {
      endTurn(game, true);
      if (round.passes === game.players.length) allPassed(game, policies);
    }
  },
});

/** Only after an irregular bid can a winner lack the money. His bid lapses, where the site would be stuck. */
function settle(game: Game, { company, player, price }: Bid): void {
  if (price <= seat(game, player).cash) sellLot(game, company, player, price);
  else {
    withdrawBid(game, player, company);
    emit(game, { type: 'bid-lapsed', player, company, price });
  }
}

export function beginWaterfall(game: Game): void {
  game.lots = cardsInPlay(game).map((card) => card.id);
  game.round = { kind: 'auction', player: must(game.order[0]), passes: 0, lastToAct: null, discount: 0 };
  emit(game, { type: 'round-began', round: 'auction', stockRound: 0, number: 0 });
  for (const id of game.lots) powerOf(game, id)?.onOffered?.(game);
}

export function waterfallAuction(policies: AuctionPolicies = {}): RoundRules {
  const step: Step = {
    name: 'auction',
    moves: [buy, bid(policies), pass(policies)],
    actor,
    waits: (game) => game.lots.length > 0,
  };
  return {
    steps: [step, parStep],
    commitsBeatenBids: !policies.freesBeatenBids,
    advance(game) {
      const round = auctionOf(game);
      for (;;) {
        if (parStep.waits(game)) return parStep;
        if (!step.waits(game)) break;
        // A2.6: the cascade goes on while the first private has exactly one bid.
        const [lowest, other] = bidsOn(game, firstLot(game));
        if (lowest && other && policies.openContests?.(game)) round.contest ??= { player: lowest.player, passes: 0 };
        if (!lowest || other) return step;
        settle(game, lowest);
      }
      givePriority(game, round.player);
      return undefined;
    },
  };
}
