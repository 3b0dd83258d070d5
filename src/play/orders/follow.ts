import { corporationOf, leadingBid, playerOf } from '../../engine/index.ts';
import type { Action, Choice, Decision, Game, PlayerId } from '../../engine/index.ts';
import { contestedLot, isExchange, opensTurn } from './offer.ts';
import type { Order, Stop } from './order.ts';

/** What an order wants now: a move, the best run searched for, or to stop. Nothing while it waits. */
export type Wish = { readonly action: Action } | { readonly search: true } | { readonly stop: Stop } | undefined;

const choiceOf = <T extends Choice['type']>({ choices, actor }: Decision, type: T) =>
  choices.filter(
    (choice): choice is Extract<Choice, { type: T }> =>
      choice.type === type && choice.by === actor && choice.power === undefined,
  );

function pass(asked: Decision): Wish {
  const [choice] = choiceOf(asked, 'pass');
  if (choice && !asked.duty) return { action: { type: 'pass', by: choice.by, step: choice.step } };
  if (!asked.duty) return { stop: { reason: 'needs-decision' } };
  return { stop: { reason: asked.duty.kind === 'sell-shares' ? 'must-sell' : 'must-buy-train' } };
}

function buyToFloat(game: Game, asked: Decision, { corporation }: Order<'float'>): Wish {
  if (game.round.kind === 'stock' && game.round.bought.length > 0) return pass(asked);
  if (corporationOf(game, corporation).floated) return { stop: { reason: 'floated', corporation } };
  const choice = choiceOf(asked, 'buy-share').find((each) => each.corporation === corporation && each.from === 'ipo');
  if (choice) return { action: { type: 'buy-share', by: choice.by, corporation, from: choice.from } };
  return asked.duty ? pass(asked) : { stop: { reason: 'cannot-buy', corporation } };
}

/** In a contest, a pass may lose the player a lot that he has bid on. */
function passInAuction(game: Game, asked: Decision): Wish {
  const company = contestedLot(game);
  const rival = company !== undefined && leadingBid(game, company);
  return rival ? { stop: { reason: 'outbid', company, player: rival.player, amount: rival.price } } : pass(asked);
}

/** The plain way through a step: run the best, pay out, or pass. */
export function runAndPay(asked: Decision, passOnRest: boolean): Wish {
  if (choiceOf(asked, 'run').length + choiceOf(asked, 'attach').length > 0) return { search: true };
  const [dividend] = choiceOf(asked, 'dividend');
  if (!dividend) return passOnRest ? pass(asked) : undefined;
  const { by, train, offers } = dividend;
  const kind = (['payout', 'half'] as const).find((each) => offers.some((offer) => offer.kind === each)) ?? 'withhold';
  return { action: { type: 'dividend', by, kind, ...(train === undefined ? {} : { train }) } };
}

function exchange(game: Game, asked: Decision, { company, from, before }: Order<'exchange'>): Wish {
  if (!opensTurn(game, before)) return undefined;
  const choice = asked.choices.filter(isExchange).find((each) => each.power === company && each.from === from);
  if (!choice) return { stop: { reason: 'cannot-exchange', company } };
  return { action: { type: 'buy-share', by: choice.by, power: company, corporation: choice.corporation, from } };
}

export function wishOf(order: Order, player: PlayerId, game: Game, asked: Decision): Wish {
  if (order.kind === 'exchange') return exchange(game, asked, order);
  if (playerOf(game, asked.actor) !== player) return undefined;
  switch (order.kind) {
    case 'run':
      return asked.actor === order.corporation ? runAndPay(asked, order.wholeTurn) : undefined;
    case 'float':
      return asked.step === 'stock' ? buyToFloat(game, asked, order) : undefined;
    case 'outbid':
      if (asked.step === 'auction') return passInAuction(game, asked);
      return asked.step === 'stock' ? pass(asked) : undefined;
    case 'contest':
      return contestedLot(game) === order.company ? pass(asked) : undefined;
    case 'pass':
      return asked.step === 'stock' ? pass(asked) : undefined;
  }
}
