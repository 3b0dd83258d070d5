import {
  cardOf,
  incomeOf,
  must,
  nextTrain,
  type Company,
  type Corporation,
  type Game,
  type PlayerId,
} from '../../engine/index.ts';
import { Accounts } from './accounts.ts';
import { closesSoon } from './calendar.ts';
import { isPermanent, ordinary, rosterOf } from './roster.ts';

// What things are worth by plain rules. They put a floor under the net, which has seen no deals between players.

/** The part of its price that a train is worth on the eve of rusting. */
const LEAST_PART = 0.5;
/** What a private's sale to his own corporation is worth to a president, some of whose own cash pays for it. */
const RESALE_PART = 0.7;
/** The rounds of income that a buyer counts on. */
const INCOME_ROUNDS = 4;

/** A train's price, less as its end comes near, or what its owner would have to pay to replace it. */
export function trainWorth(game: Game, owner: Corporation, name: string): number {
  const roster = rosterOf(game);
  const train = roster.model({ name });
  const { start, count } = roster.piles.find(({ sides }) => sides.includes(train)) ?? { start: 0, count: 0 };
  const left =
    train.rustsAfter === Infinity
      ? 1
      : (train.rustsAfter + 1 - roster.sold(game)) / (train.rustsAfter + 1 - start - count);
  const fleet = ordinary(game, owner);
  const isNeeded = (isPermanent(train) ? fleet.filter(isPermanent) : fleet).length === 1;
  return Math.max(train.price * Math.min(1, Math.max(LEAST_PART, left)), isNeeded ? (nextTrain(game)?.price ?? 0) : 0);
}

/** The most that a corporation of the player's could pay for a private now. */
function treasuryOffer(game: Game, player: PlayerId, { id }: Company): number {
  const treasuries = game.corporations.map(({ president, cash }) => (president === player ? cash : 0));
  return Math.min(cardOf(game, id).toCorporations?.max ?? 0, Math.max(...treasuries));
}

/** To its owner: its top price while there is time for a corporation of his to pay that. */
export function worthToKeep(game: Game, owner: PlayerId, company: Company): number {
  const { price, toCorporations } = cardOf(game, company.id);
  return Math.max(1, price, closesSoon(game) ? treasuryOffer(game, owner, company) : (toCorporations?.max ?? 0));
}

/** To a buyer: its income or its resale, and never the cash that his trains will need. */
export function worthToBuy(game: Game, buyer: PlayerId, company: Company): number {
  const [resale, rounds] = closesSoon(game)
    ? [0, 1]
    : [RESALE_PART * treasuryOffer(game, buyer, company), INCOME_ROUNDS];
  const own = new Accounts(game).railways.filter(({ owner }) => owner === buyer);
  const spare = own.reduce((cash, { bill }) => cash - bill, must(game.players[buyer]).cash);
  return Math.min(spare, Math.max(resale, rounds * incomeOf(game, company)));
}
