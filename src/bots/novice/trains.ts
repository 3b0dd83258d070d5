import { corporationOf, kindOf, must, operating, type Action, type Choice } from '../../engine/index.ts';
import type { Turn } from '../bot.ts';
import { buyCompany, buyTrain, from, isLastRound, ofType, sellShares } from '../choices.ts';
import { bestBy } from '../reasons.ts';
import { LOCAL } from '../track/earnings.ts';
import { isPermanent, rosterOf } from '../value/roster.ts';
import { profileOf } from '../track/profile.ts';
import { lackOf } from './stock.ts';

/** The runs in which a train that will rust must earn its price. */
const PAYBACK = 3;

/** It pays out, unless keeping the revenue spares its president a bill that he cannot meet. */
export function dividendMove({ game, player, choices }: Turn): Action {
  const choice = must(ofType(choices, 'dividend')[0]);
  const saves = lackOf(game, operating(game)) > must(game.players[player]).cash && !game.bankBroken;
  return { ...from(choice), kind: saves ? 'withhold' : 'payout' };
}

/** It sells its president's privates to a corporation that has its trains. */
export function privateMove({ game, choices }: Turn): Action | undefined {
  const choice = bestBy(
    ofType(choices, 'buy-company').filter(({ consent, min, max }) => !consent && max >= 3 * min),
    ({ max }) => max,
  );
  return choice && operating(game).trains.length > 0 ? buyCompany(choice, choice.max) : undefined;
}

function emergencyMove({ game, player, choices }: Turn): Action | undefined {
  const sale = bestBy(ofType(choices, 'sell-shares'), ({ corporation }) =>
    Number(corporationOf(game, corporation).president !== player),
  );
  const [sister] = ofType(choices, 'buy-train').filter(({ consent }) => !consent);
  const [bankrupt] = ofType(choices, 'bankrupt');
  if (bankrupt) return sister ? buyTrain(sister) : from(bankrupt);
  return sale && sellShares(sale, must(sale.blocks.at(-1)));
}

/** It buys a train that it needs, that will last, or that will soon have earned its price. */
export function trainMove(turn: Turn, isDue = turn.decision.duty !== undefined): Action | undefined {
  const { game, choices } = turn;
  const buyer = operating(game);
  const roster = rosterOf(game);
  const fleet = roster.fleet(buyer);
  const offers = ofType(choices, 'buy-train').filter(({ seller }) => typeof seller !== 'object');
  const gainOf = ({ name, tradeIn }: Choice<'buy-train'>) => {
    const old = buyer.trains.find(({ id }) => id === tradeIn);
    const profile = profileOf(game, buyer);
    return (
      profile.soon(roster.model({ name }).reach, old ? 0 : fleet.length) -
      (old ? profile.soon(roster.model(old).reach, 0) : 0)
    );
  };
  const best = bestBy(offers, (offer) => gainOf(offer) + (kindOf(game, offer.name).rustsIn === undefined ? 200 : 0));
  if (isDue) return best ? buyTrain(best) : emergencyMove(turn);
  if (!best || isLastRound(game)) return undefined;
  const model = roster.model(best);
  if (model.reach === LOCAL) return undefined;
  const replaces = fleet.every(({ rustsAfter, extra }) => extra || rustsAfter < model.rustsAfter);
  const pays = gainOf(best) > 0 && (replaces || isPermanent(model) || gainOf(best) * PAYBACK >= best.min);
  return pays ? buyTrain(best) : undefined;
}
