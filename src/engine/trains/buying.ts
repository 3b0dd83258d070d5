import type { Action } from '../moves/actions.ts';
import type { Choice, Range, TrainOffer } from '../moves/choices.ts';
import { powerOf } from '../companies/ownership.ts';
import { cite } from '../title/citations.ts';
import type { TrainKind } from '../title/components.ts';
import { emit } from '../moves/events.ts';
import type { Corporation, Game, Train } from '../game/state.ts';
import { BANK, type TrainId } from '../game/ids.ts';
import { consentOf, kindOf, nameOf, operating, presidentOf, seat } from '../game/lookup.ts';
import { pay, refuseCost } from '../game/money.ts';
import { must } from '../must.ts';
import { isRefusal, refuse, refuseRange, type Refusal } from '../moves/refusals.ts';
import type { Move } from '../moves/steps.ts';
import {
  bankTrains,
  cheapestTrain,
  countOrdinary,
  findTrain,
  hasRoomForTrain,
  isOrdinary,
  putInOpenMarket,
  removeTrain,
  takeFromDepot,
  trainLimit,
  type BankTrain,
} from './depot.ts';
import { startPhaseOf } from './phases.ts';

/** What a title adds to C9. */
export interface TrainRules {
  /** C9.8: whether the corporation cannot end its step without buying. */
  mustBuy(game: Game, buyer: Corporation): boolean;
  /** What it may pay another corporation for a train, with its president's help if the title allows that. */
  priceRange(game: Game, buyer: Corporation, kind: TrainKind): Range | Refusal;
  /** Why the bank will not sell it this train. */
  refuseTrain?(game: Game, buyer: Corporation, offered: BankTrain): Refusal | undefined;
  /** Where the title makes up what a president lacks. */
  readonly shortfall?: {
    /** Why it will not yet. */
    refuse(game: Game): Refusal | undefined;
    /** What the offer of such a train says of it. */
    terms(amount: number): Partial<TrainOffer>;
    cover(game: Game, amount: number): void;
  };
}

/** What treasury and president hold together. */
export const jointCash = (game: Game, buyer: Corporation): number => buyer.cash + seat(game, presidentOf(buyer)).cash;

const ownerOf = (game: Game, id: TrainId): Corporation | undefined =>
  game.corporations.find((corporation) => findTrain(corporation, id));

export function refuseLimit(game: Game, buyer: Corporation): Refusal | undefined {
  if (hasRoomForTrain(game, buyer)) return undefined;
  return refuse('train-limit', 'C9.3', { corporation: buyer.id, limit: trainLimit(game, buyer) });
}

const bankPrice = ({ kind, pile }: BankTrain, tradeIn: boolean): number =>
  kind.price - (tradeIn ? (pile?.tradeIn?.discount ?? 0) : 0);

/** The treasury pays. Only in a forced purchase, and only for the cheapest train, does the president help. */
function refuseFromBank(game: Game, rules: TrainRules, buyer: Corporation, offered: BankTrain): Refusal | undefined {
  const { kind } = offered;
  const refusal = refuseLimit(game, buyer) ?? rules.refuseTrain?.(game, buyer, offered);
  if (refusal || buyer.cash >= kind.price) return refusal;
  if (!rules.mustBuy(game, buyer)) return refuseCost(game, buyer.id, kind.price, 'C9.1');
  const cheapest = must(cheapestTrain(game));
  if (kind !== cheapest) return refuse('help-only-cheapest', 'C9.9', { train: cheapest.name, price: cheapest.price });
  const missing = kind.price - jointCash(game, buyer);
  if (missing <= 0) return undefined;
  if (rules.shortfall) return rules.shortfall.refuse(game);
  return refuse('president-short', 'C9.10', {
    player: nameOf(game, presidentOf(buyer)),
    corporation: buyer.id,
    missing,
  });
}

/** Possible at the limit, and only with the treasury's own cash. */
function refuseTradeIn(
  game: Game,
  buyer: Corporation,
  offered: BankTrain,
  old: Train | undefined,
): Refusal | undefined {
  if (!old) return refuse('train-not-owned', cite(game, 'tradeIn'), { corporation: buyer.id });
  if (!offered.pile?.tradeIn?.names.includes(old.name)) {
    return refuse('no-trade-in', cite(game, 'tradeIn'), { old: old.name, train: offered.kind.name });
  }
  return refuseCost(game, buyer.id, bankPrice(offered, true), cite(game, 'tradeIn'));
}

export function tradeInOffers(game: Game, buyer: Corporation): Choice<'buy-train'>[] {
  const found: Choice<'buy-train'>[] = [];
  for (const offered of bankTrains(game)) {
    const price = bankPrice(offered, true);
    if (!offered.pile?.tradeIn || price > buyer.cash) continue;
    const { id: train, kind } = offered;
    for (const old of buyer.trains) {
      if (refuseTradeIn(game, buyer, offered, old)) continue;
      found.push({
        type: 'buy-train',
        by: buyer.id,
        train,
        name: kind.name,
        seller: 'depot',
        tradeIn: old.id,
        min: price,
        max: price,
      });
    }
  }
  return found;
}

function offers(game: Game, rules: TrainRules): Choice<'buy-train'>[] {
  const buyer = operating(game);
  const by = buyer.id;
  const found = tradeInOffers(game, buyer);
  if (!hasRoomForTrain(game, buyer)) return found;
  for (const offered of bankTrains(game)) {
    if (refuseFromBank(game, rules, buyer, offered)) continue;
    const { name, price } = offered.kind;
    const missing = price - jointCash(game, buyer);
    const terms = missing > 0 ? rules.shortfall?.terms(missing) : undefined;
    const seller = offered.pile ? 'depot' : 'pool';
    found.push({ type: 'buy-train', by, train: offered.id, name, seller, min: price, max: price, ...terms });
  }
  for (const owner of game.corporations) {
    if (owner === buyer) continue;
    for (const { id, name } of owner.trains) {
      const kind = kindOf(game, name);
      if (kind.extra !== undefined) continue;
      const range = rules.priceRange(game, buyer, kind);
      if (isRefusal(range) || range.min > range.max) continue;
      const consent = consentOf(presidentOf(buyer), presidentOf(owner));
      const seller = { corporation: owner.id };
      found.push({ type: 'buy-train', by, train: id, name, seller, consent, min: range.min, max: range.max });
    }
  }
  return found;
}

/** Any ordinary train of another corporation, at a price within the title's range. */
function refuseFromCorporation(game: Game, rules: TrainRules, owner: Corporation, action: Action<'buy-train'>) {
  const buyer = operating(game);
  const train = must(findTrain(owner, action.train));
  if (owner === buyer) return refuse('own-train', 'C9.4', { corporation: buyer.id });
  if (train.name !== action.name || !isOrdinary(game, train))
    return refuse('train-not-on-sale', 'C9.4', { train: action.name });
  if (action.tradeIn !== undefined) return refuse('trade-in-bank-only', cite(game, 'tradeIn'));
  const range = refuseLimit(game, buyer) ?? rules.priceRange(game, buyer, kindOf(game, train.name));
  if (isRefusal(range)) return range;
  if (range.min > range.max) return refuse('no-legal-price', 'C9.4', { corporation: buyer.id, train: train.name });
  return refuseRange(action.price, range, 'C9.4');
}

const fromBank = (game: Game, { train, name }: Action<'buy-train'>): BankTrain | undefined =>
  bankTrains(game).find(({ id, kind }) => id === train && kind.name === name);

function check(game: Game, rules: TrainRules, action: Action<'buy-train'>): Refusal | undefined {
  const owner = ownerOf(game, action.train);
  if (owner) return refuseFromCorporation(game, rules, owner, action);
  const offered = fromBank(game, action);
  if (!offered) return refuse('train-not-on-sale', 'C9.1', { train: action.name });
  const buyer = operating(game);
  const { tradeIn } = action;
  const price = bankPrice(offered, tradeIn !== undefined);
  const refusal =
    tradeIn === undefined
      ? refuseFromBank(game, rules, buyer, offered)
      : refuseTradeIn(game, buyer, offered, findTrain(buyer, tradeIn));
  return refusal ?? refuseRange(action.price, { min: price, max: price }, 'C9.1');
}

/** C9.9: the treasury is emptied first, and the president pays exactly the rest. */
function raise(game: Game, rules: TrainRules, buyer: Corporation, price: number): void {
  if (price <= buyer.cash) return;
  const missing = price - jointCash(game, buyer);
  if (missing > 0) must(rules.shortfall).cover(game, missing);
  pay(game, presidentOf(buyer), buyer.id, price - buyer.cash, 'president-help');
}

function buy(game: Game, rules: TrainRules, action: Action<'buy-train'>): void {
  const { train: id, name, price } = action;
  const buyer = operating(game);
  const owner = ownerOf(game, id);
  const pile = owner ? null : must(fromBank(game, action)).pile;
  const train = (owner?.trains ?? game.discarded).find((card) => card.id === id) ?? { id, name };
  const old = action.tradeIn === undefined ? undefined : findTrain(buyer, action.tradeIn);

  raise(game, rules, buyer, price);
  const seller = owner?.id ?? null;
  emit(game, { type: 'train-bought', corporation: buyer.id, train: name, price, seller, tradeIn: old?.name ?? null });
  pay(game, buyer.id, seller ?? BANK, price, 'train');
  if (owner) removeTrain(owner, id);
  else if (pile) takeFromDepot(game, pile);
  else game.discarded = game.discarded.filter((card) => card !== train);
  if (old) {
    removeTrain(buyer, old.id);
    putInOpenMarket(game, old);
  }
  buyer.trains = [...buyer.trains, train];

  for (const company of game.companies) powerOf(game, company.id)?.onTrainBought?.(game, buyer);
  if (pile) startPhaseOf(game, name);
}

export const buyTrain = (rules: TrainRules): Move<'buy-train'> => ({
  type: 'buy-train',
  offers: (game) => offers(game, rules),
  check: (game, action) => check(game, rules, action),
  play(game, action) {
    buy(game, rules, action);
  },
});

/** It has room, and either the cash for the bank's cheapest train or $1 for somebody else's. */
export function mayShop(game: Game, buyer: Corporation): boolean {
  if (buyer.cash < 1 || !hasRoomForTrain(game, buyer)) return false;
  if (buyer.cash >= (cheapestTrain(game)?.price ?? Infinity)) return true;
  return game.corporations.some((other) => other !== buyer && countOrdinary(game, other) > 0);
}
