import {
  cardOf,
  charterOf,
  continueTurn,
  corporationOf,
  decision,
  directly,
  isRefusal,
  must,
  operating,
} from '../../../engine/index.ts';
import type { Action, Choice, Game } from '../../../engine/index.ts';
import { bid, from, ofType } from '../../../bots/choices.ts';
import { because, type Reason } from '../../../bots/reasons.ts';
import { bidPrices, withBidsWon } from './bids.ts';

export function candidates(game: Game, choice: Choice): Action[] | undefined {
  switch (choice.type) {
    case 'bid':
      return bidPrices(game, choice).map((price) => bid(choice, price));
    case 'convert-train':
      return [{ ...from(choice), train: choice.train }];
    case 'acquire-minor':
      return [{ ...from(choice), minor: choice.minor }];
    case 'pay-for-minor':
      return choice.ways.map(({ shares }) => ({ ...from(choice), shares }));
    case 'issue':
    case 'redeem':
      return choice.blocks.map(({ shares }) => ({ type: choice.type, by: choice.by, shares }));
    default:
      return undefined;
  }
}

/** The buyer of a minor picks how he pays only once its owner has agreed. */
export function termsOf(game: Game, deal: Action): { game: Game; actions: Action[] } | undefined {
  const after = deal.type === 'acquire-minor' ? directly(game, deal) : undefined;
  if (!after || isRefusal(after) || !continueTurn(after)) return undefined;
  const [payment] = ofType(must(decision(after)).choices, 'pay-for-minor');
  return payment && { game: after, actions: must(candidates(after, payment)) };
}

function whyBid(game: Game, { company }: Action<'bid'>, after: Game): Reason | undefined {
  const { kind, corporation } = cardOf(game, company);
  if (corporation === undefined) return undefined;
  const { hex } = charterOf(game, corporation).home;
  if (kind === 'concession') return because('concession-starts', { corporation, hex });
  return because('minor-starts', { corporation, hex, cash: corporationOf(withBidsWon(after), corporation).cash });
}

export function explain(game: Game, action: Action, after: Game): Reason | undefined {
  const joins = (id: string) => because('minor-joins', { corporation: id, cash: corporationOf(game, id).cash });
  switch (action.type) {
    case 'bid':
      return whyBid(game, action, after);
    case 'convert-train':
      return because('train-lasts');
    case 'acquire-minor':
      return joins(action.minor);
    case 'pay-for-minor':
      return game.round.kind === 'operating' && game.round.takeover ? joins(game.round.takeover.minor) : undefined;
    case 'issue':
      return because('issues', { cash: corporationOf(after, operating(game).id).cash });
    case 'redeem':
      return because('redeems');
    default:
      return undefined;
  }
}
