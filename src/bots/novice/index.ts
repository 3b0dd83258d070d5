import { cardOf, corporationOf, kindOf, must, operating, titleOf, type Action } from '../../engine/index.ts';
import { freePrivateOptions, settleOptions } from '../acquiring.ts';
import { auctionOptions, givenParOptions } from '../auction.ts';
import type { Bot, Offer, Turn } from '../bot.ts';
import { from, isLastRound, ofType, passing } from '../choices.ts';
import { agreesToStop } from '../club/consent.ts';
import { powerOptions } from '../powers.ts';
import { bestBy, chosen, type Option } from '../reasons.ts';
import type { Eye } from '../track/builder.ts';
import { layOptions } from '../track/lays.ts';
import { stationOptions } from '../track/stations.ts';
import { CLUB } from '../weights.ts';
import { lackOf, stockMove } from './stock.ts';
import { dividendMove, privateMove, trainMove } from './trains.ts';

const first = (options: readonly Option[]): Action | undefined => bestBy(options, ({ value }) => value)?.action;

/** It builds towards what is two tiles away, and gives no thought to its rivals' routes. */
const eyeOf = ({ game }: Turn): Eye => ({
  weights: { ...CLUB, blocking: 0 },
  tiles: 2,
  lays: 6,
  roundsLeft: isLastRound(game) ? 0 : game.bank < titleOf(game).bank / 5 ? 2 : 10,
});

/** It acquires its own minors once green tiles have come, and pays in shares. */
function minorMove({ game, choices }: Turn): Action | undefined {
  const [payment] = ofType(choices, 'pay-for-minor');
  if (payment) return { ...from(payment), shares: must(payment.ways.at(-1)).shares };
  const choice = ofType(choices, 'acquire-minor').find(({ consent, fromBox }) => !consent && !fromBox);
  return choice && game.phase >= 2 ? { ...from(choice), minor: choice.minor } : undefined;
}

/** It issues just enough shares to pay for a train that it will need. */
function issueMove({ game, choices }: Turn): Action | undefined {
  const [choice] = ofType(choices, 'issue');
  const lack = lackOf(game, operating(game));
  const block = choice?.blocks.find(({ shares, price }) => shares * price >= lack) ?? choice?.blocks.at(1);
  return choice && block && lack > 0 && !game.bankBroken ? { ...from(choice), shares: block.shares } : undefined;
}

function stepMove(turn: Turn): Action | undefined {
  const { game, player, choices } = turn;
  switch (game.step) {
    case 'auction':
      return first(auctionOptions(game, choices, player, 0.5 + 0.4 * turn.chance.fraction()));
    case 'par':
      return first(ofType(choices, 'par').flatMap((choice) => givenParOptions(game, choice, player)));
    case 'stock':
      return stockMove(turn);
    case 'acquire-privates':
      return first(freePrivateOptions(game, choices));
    case 'track':
    case 'bonus-track':
      return chosen(layOptions(game, choices, eyeOf(turn)), turn.chance)?.action;
    case 'station':
    case 'power-station':
    case 'destination':
    case 'pick-city':
      return first([
        ...passing(choices),
        ...ofType(choices, 'place-station').flatMap((choice) => stationOptions(game, choice, player, eyeOf(turn))),
      ]);
    case 'dividend':
      return dividendMove(turn);
    case 'first-train':
    case 'trains':
      return trainMove(turn);
    case 'privates':
      return privateMove(turn);
    case 'minor':
    case 'minor-payment':
      return minorMove(turn);
    case 'minor-station':
      return first(ofType(choices, 'settle-station').flatMap((choice) => settleOptions(game, choice, eyeOf(turn))));
    case 'shares':
      return issueMove(turn);
    default:
      return undefined;
  }
}

/** It sells a spare train for its full price, and a private for twice its own. */
function consents({ game, player, action }: Offer): boolean {
  if (action.type === 'end-game') return agreesToStop(game, player);
  if (action.type === 'buy-company') return action.price > 0 && action.price >= 2 * cardOf(game, action.company).price;
  if (action.type === 'acquire-minor') return lackOf(game, corporationOf(game, action.minor)) > 0;
  if (action.type !== 'buy-train') return false;
  const seller = game.corporations.find(({ trains }) => trains.some(({ id }) => id === action.train));
  const { price, rustsIn } = kindOf(game, action.name);
  return action.price >= price && rustsIn !== undefined && (seller?.trains.length ?? 0) > 1;
}

/** Plain rules of thumb, with no forecast. */
export const novice: Bot = {
  move: (turn) => first(powerOptions(turn.game, turn.choices)) ?? stepMove(turn),
  consents,
};
