import { corporationOf, nextTrain, operating, trainLimit, type Choice, type Game } from '../../engine/index.ts';
import { LOCAL } from '../track/earnings.ts';
import { Appraiser, assumptionsOf } from '../value/appraiser.ts';
import { rosterOf, ordinary } from '../value/roster.ts';
import { withTrain } from '../value/suppose.ts';
import type { Context } from './context.ts';

/** A treasury with this much left after a purchase is idle, and the purchase is worth more for moving the game on. */
const IDLE_CASH = 450;

/** The bank's next train, offered or not. */
function nextOffer(game: Game, by: string): Choice<'buy-train'> | undefined {
  const kind = nextTrain(game);
  return (
    kind && { type: 'buy-train', by, train: 'next', name: kind.name, seller: 'depot', min: kind.price, max: kind.price }
  );
}

/** Weighs what the operating corporation could spend its cash on, against ending its turn as it stands. */
export class Purchaser {
  readonly appraiser: Appraiser;
  private readonly context: Context;
  private readonly buyer: string;
  private readonly base: number;

  /** `sellers` are the other corporations whose networks matter. */
  constructor(context: Context, sellers: readonly string[]) {
    const { game, player, weights } = context;
    const buyer = operating(game).id;
    this.context = context;
    this.buyer = buyer;
    this.appraiser = new Appraiser(
      game,
      assumptionsOf(game, weights, ({ id }) => id === buyer || sellers.includes(id)),
      'done',
    );
    this.base = this.appraiser.score(player);
  }

  /** A new train changes the rush, and with it every corporation's outlook. */
  gain(after: Game): number {
    const { game, player } = this.context;
    const appraiser =
      after.depot === game.depot ? this.appraiser : new Appraiser(after, this.appraiser.assumptions, 'done');
    return appraiser.score(player, after) - this.base;
  }

  /** What a train from the bank is worth beyond its projection. */
  bias(price: number, cash: number): number {
    if (this.appraiser.assumptions.calendar.length <= 2) return 0;
    const { trainBias, idleBias } = this.context.weights;
    return price * (trainBias + (cash - price >= IDLE_CASH ? idleBias : 0));
  }

  /** The gain if the bank's next train is bought as well, whoever has to pay. */
  gainWithNext(after: Game): number {
    const offer = nextOffer(after, this.buyer);
    if (!offer) return -Infinity;
    return this.gain(withTrain(after, offer, offer.min)) + this.bias(offer.min, corporationOf(after, this.buyer).cash);
  }

  /** The better of stopping and of going on to buy from the bank. */
  bestGain(after: Game): number {
    const buyer = corporationOf(after, this.buyer);
    const next = nextTrain(after);
    const hasRoom = after.step === 'trains' && ordinary(after, buyer).length < trainLimit(after, buyer);
    const mayGoOn =
      hasRoom && next !== undefined && buyer.cash >= next.price && rosterOf(after).model(next).reach !== LOCAL;
    return Math.max(this.gain(after), mayGoOn ? this.gainWithNext(after) : -Infinity);
  }
}
