import {
  cardOf,
  charterOf,
  corporationOf,
  hasRoute,
  must,
  nextTrain,
  operating,
  sharesOf,
} from '../../engine/index.ts';
import type { Action, CorporationId, Game, PlayerId } from '../../engine/index.ts';
import { ofType } from '../choices.ts';
import { knowledgeOf } from '../knowledge.ts';
import { because, type Reason } from '../reasons.ts';
import type { Position } from '../tactics.ts';
import { Accounts, type Railway } from '../value/accounts.ts';
import { projectOf } from '../value/project.ts';
import { rosterOf } from '../value/roster.ts';
import type { Plan } from './planner.ts';

// The net gives no reasons. These name the fact about a plan that an experienced player would point to.

const railwayIn = ({ railways }: Accounts, id: CorporationId): Railway =>
  must(railways.find(({ corporation }) => corporation.id === id));

const billsOf = ({ railways }: Accounts, player: PlayerId): number =>
  railways.reduce((sum, { owner, bill }) => (owner === player ? sum + bill : sum), 0);

const priceOfNext = (game: Game): number => nextTrain(game)?.price ?? 0;

function whyLaunch(after: Game, id: CorporationId): Reason {
  const { floated, cash, par } = corporationOf(after, id);
  const knowledge = knowledgeOf(after);
  const sold = knowledge.paidFor === 'pool' ? charterOf(after, id).shares : knowledge.floatsAt(after);
  return because('launches', { corporation: id, cash: floated ? cash : sold * (par ?? 0), price: priceOfNext(after) });
}

function whyBuy({ game, player }: Position, { after }: Plan, id: CorporationId): Reason {
  const { corporation, rivalShares, run, charter, price } = railwayIn(new Accounts(game), id);
  const figures = { corporation: id, cash: corporation.cash };
  if (corporation.turns === 0 && !corporation.floated) return whyLaunch(after, id);
  if (corporation.president !== player && corporationOf(after, id).president === player)
    return because('takes-presidency', figures);
  if (corporation.president === player && rivalShares >= sharesOf(corporation, player))
    return because('guards-presidency', figures);
  if (run === 0) return because('share-promises', { ...figures, price: priceOfNext(game) });
  return because('share-earns', { corporation: id, price, income: run / charter.shares });
}

function whySell({ game, player, decision }: Position, { actions, after }: Plan, id: CorporationId): Reason {
  if (decision.duty) return because('cheapest-sale');
  const accounts = new Accounts(game);
  const { owner, heir, bill, laterBill, run, charter, price } = railwayIn(accounts, id);
  const danger = { corporation: id, bill: bill + laterBill };
  if (danger.bill > 0 && owner === player && corporationOf(after, id).president !== player)
    return because('dumps', danger);
  if (danger.bill > 0 && heir === player) return because('escapes-dump', danger);
  const purchase = actions.find((action) => action.type === 'par' || action.type === 'buy-share');
  if (purchase) {
    const { corporation } = purchase;
    return because(corporationOf(game, corporation).floated ? 'funds-share' : 'funds-launch', { corporation });
  }
  const owed = billsOf(accounts, player);
  return owed > must(game.players[player]).cash
    ? because('keeps-for-train', { bill: owed })
    : because('share-falls', { corporation: id, price, income: run / charter.shares });
}

function whyTrain({ game }: Position, { after }: Plan, { train, name }: Action<'buy-train'>): Reason {
  const roster = rosterOf(game);
  const buyer = railwayIn(new Accounts(game), operating(game).id);
  const seller = game.corporations.find(({ trains }) => trains.some(({ id }) => id === train));
  if (seller) return because('train-moves', { corporation: seller.id });
  if (buyer.fleet.ordinary === 0) return because('train-needed');
  const running = game.corporations.flatMap((each) => roster.fleet(each));
  const rusted = running.find(({ rustsAfter }) => roster.sold(after) > rustsAfter);
  if (rusted) return because('train-rusts', { train: rusted.name });
  const bought = roster.model({ name });
  const fleet = [...buyer.fleet.running, bought].sort((a, b) => b.reach - a.reach);
  const gain = 10 * Math.round((buyer.earned(fleet, true) - buyer.earned(buyer.fleet.running, true)) / 10);
  if (gain > 0) return because('train-earns', { gain });
  return bought.rustsAfter > buyer.fleet.lastRust ? because('train-lasts') : because('train-hastens');
}

function whyDividend(
  { game, player, choices }: Position,
  { kinds }: Plan,
  { kind, train }: Action<'dividend'>,
): Reason {
  const corporation = operating(game);
  const choice = must(ofType(choices, 'dividend').find((each) => each.train === train));
  const { perShare, kept, cell } = must(choice.offers.find((offer) => offer.kind === kind));
  if (kind === 'payout')
    return because('pays', { income: perShare * sharesOf(corporation, player), price: cell.price });
  const project = kinds.includes('buy-train') ? undefined : projectOf(game, player);
  return project && corporation.cash < project.cost
    ? because('saves-to-build', { cost: project.cost, gain: project.gain })
    : because('saves', { cash: corporation.cash + kept });
}

function whyPass({ game, player }: Position): Reason {
  if (game.step === 'trains') {
    const { id, trains } = operating(game);
    return because(trains.length === 0 && !hasRoute(game, id) ? 'train-not-due' : 'trains-dear');
  }
  if (game.step !== 'stock') return because('plain');
  const bill = billsOf(new Accounts(game), player);
  return bill > 0 ? because('keeps-for-train', { bill }) : because('shares-dear');
}

function whyBid(game: Game, { company, price }: Action<'bid'>): Reason {
  return because('lot-pays', { company, price, income: cardOf(game, company).revenue });
}

/** Why a plan's first move is good. */
export function explain(position: Position, plan: Plan): Reason {
  const { game } = position;
  const action = must(plan.actions[0]);
  const own = knowledgeOf(game).explain?.(game, action, plan.after);
  if (own) return own;
  switch (action.type) {
    case 'bid':
      return whyBid(game, action);
    case 'par':
      return whyLaunch(plan.after, action.corporation);
    case 'buy-share':
      return whyBuy(position, plan, action.corporation);
    case 'sell-shares':
      return whySell(position, plan, action.corporation);
    case 'buy-company':
      return because('private-pays', { price: action.price });
    case 'dividend':
      return whyDividend(position, plan, action);
    case 'buy-train':
      return whyTrain(position, plan, action);
    case 'pass':
      return whyPass(position);
    default:
      return because('plain');
  }
}
