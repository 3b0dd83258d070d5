import {
  certificateLimit,
  certificates,
  corporationOf,
  decision,
  freeCash,
  HOLDING_LIMIT,
  largestRival,
  leadingBid,
  must,
  sharesOf,
} from '../../engine/index.ts';
import type { Choice, Game, PlayerId } from '../../engine/index.ts';
import { buyShare, ofType, sellShares } from '../choices.ts';
import { traitsOf } from '../knowledge.ts';
import { because, ranked, type Option, type Reason } from '../reasons.ts';
import { Appraiser, assumptionsOf } from '../value/appraiser.ts';
import { rosterOf } from '../value/roster.ts';
import { withCash, withLot, withSale, withShares } from '../value/suppose.ts';
import type { Context } from './context.ts';

export interface Purchase extends Option {
  readonly choice: Choice<'buy-share'>;
}

export interface Sale extends Option {
  readonly corporation: string;
  readonly shares: number;
  readonly proceeds: number;
  readonly isOwn: boolean;
}

/** Enough to be offered whatever is on sale. */
const FORTUNE = 2000;
/** A presidency is not given up to avoid a smaller bill. */
const DUMPING_BILL = 150;
/** What the dividends of the coming round can be trusted to add to his cash. */
const LEEWAY = 60;
/** A card that starts a corporation is lost unless it is used in time, which is worth some risk. */
const CARD_LEEWAY = 80;
/** A president with fewer shares has too little reason to run his corporation well. */
const LEAST_STAKE = 4;

/** A player's view of a stock round: what each purchase and sale would do for him. */
export class Portfolio {
  readonly player: PlayerId;
  /** The game as if the lots that he leads were his. */
  readonly books: Game;
  readonly appraiser: Appraiser;
  readonly score: number;
  readonly cash: number;
  /** The certificates that he may still take. */
  readonly room: number;
  /** What he would be offered if he had the cash. */
  readonly wishes: readonly Choice[];
  /** The shares on sale, whether or not he can pay for them, best first. */
  readonly purchases: readonly Purchase[];
  /** What a further dollar would earn him in this round. */
  readonly rate: number;
  private readonly context: Context;
  private weighedSales: readonly Sale[] | undefined;

  constructor(context: Context) {
    const { game, player, weights } = context;
    const led = game.bids.filter((bid) => bid.player === player && leadingBid(game, bid.company) === bid);
    this.context = context;
    this.player = player;
    this.books = led.reduce((books, { company, price }) => withLot(books, player, company, price), game);
    this.appraiser = new Appraiser(this.books, assumptionsOf(game, weights));
    this.score = this.appraiser.score(player);
    this.cash = freeCash(game, player);
    this.room = certificateLimit(game) - certificates(game, player) - led.length;
    this.wishes = must(decision(withCash(game, player, FORTUNE))).choices.filter(
      (choice) => choice.by === player && !context.avoids?.(choice),
    );
    this.purchases = this.weigh(this.wishes, this.books);
    this.rate = this.marginalRate();
  }

  get mustSell(): boolean {
    return this.context.decision.duty?.kind === 'sell-shares';
  }

  /** Whether a corporation of his has yet to float. */
  get isFloating(): boolean {
    return this.books.corporations.some(
      ({ president, floated, closed }) => president === this.player && !floated && !closed,
    );
  }

  /** Whether he could pay for a new corporation's first train, should others reach the depot before it does. */
  canEquip(after: Game, id: string): boolean {
    const roster = rosterOf(after);
    const corporation = corporationOf(after, id);
    const { price } = roster.pileAt(roster.after(roster.sold(after), traitsOf(after, corporation).firstWait)).sides[0];
    const usesCard = after.companies.length < this.books.companies.length;
    return (
      price - corporation.cash <=
      Math.max(0, must(after.players[this.player]).cash - this.billSoon) + LEEWAY + (usesCard ? CARD_LEEWAY : 0)
    );
  }

  gain(after: Game): number {
    return this.appraiser.score(this.player, after) - this.score;
  }

  /** The purchases among some choices, with what each would gain from a given position. */
  weigh(choices: readonly Choice[], books: Game): Purchase[] {
    const base = books === this.books ? 0 : this.gain(books);
    const offers = ofType(choices, 'buy-share').filter(
      ({ power, corporation }) => power === undefined && this.isSound(corporation),
    );
    return ranked(
      offers.map((choice) => {
        const after = withShares(books, this.player, choice.corporation, choice.from, 1, choice.price);
        return {
          choice,
          action: buyShare(choice),
          value: this.gain(after) - base,
          reason: this.whyBuy(choice.corporation, after),
        };
      }),
    );
  }

  get sales(): readonly Sale[] {
    const isNeeded = this.billSoon > this.cash || this.isFloating || this.wishes.some(({ type }) => type === 'par');
    return (this.weighedSales ??= ofType(this.context.choices, 'sell-shares').flatMap((choice) => {
      const corporation = corporationOf(this.books, choice.corporation);
      const held = sharesOf(corporation, this.player);
      const lead = corporation.president === this.player ? held - largestRival(corporation, this.player) : Infinity;
      const isOwn = corporation.president === this.player;
      const largest = must(choice.blocks.at(-1));
      const worthTrying = (shares: number) => {
        if (this.mustSell) return shares === 1 || shares === largest;
        if (!isOwn) return shares <= 2 || shares >= Math.min(held - 1, largest);
        if (shares > lead) return shares === largest && this.appraiser.outlook(corporation).billSoon > DUMPING_BILL;
        return corporation.turns > 0 && shares < lead && held - shares >= LEAST_STAKE && isNeeded;
      };
      const regret = (shares: number) => (isOwn ? shares * choice.price * this.context.weights.loyalty : 0);
      return choice.blocks.filter(worthTrying).map((shares) => ({
        action: sellShares(choice, shares),
        corporation: corporation.id,
        shares,
        proceeds: shares * choice.price,
        isOwn,
        value: this.gain(withSale(this.books, this.player, corporation.id, shares)) - regret(shares),
        reason: this.whySell(corporation.id, shares > lead),
      }));
    }));
  }

  /** Somebody else's corporation with no train and too little cash for one is a trap at any price. */
  private isSound(id: string): boolean {
    const corporation = corporationOf(this.books, id);
    if (!corporation.floated || corporation.president === this.player) return true;
    const roster = rosterOf(this.books);
    const { price } = roster.pileAt(roster.sold(this.books)).sides[0];
    return (
      roster.fleet(corporation).length > 0 || corporation.cash + (corporation.turns === 0 ? price / 2 : 0) >= price
    );
  }

  /** The return of the share at which his cash would run out. Nothing if shares or certificates run out first. */
  private marginalRate(): number {
    let [cash, room] = [this.cash, this.room];
    for (const { choice, value } of this.purchases.toSorted(
      (a, b) => b.value / b.choice.price - a.value / a.choice.price,
    )) {
      const corporation = corporationOf(this.books, choice.corporation);
      const count = Math.min(corporation[choice.from], HOLDING_LIMIT - sharesOf(corporation, this.player), room, 3);
      if (value <= 0 || room <= 0) break;
      [cash, room] = [cash - count * choice.price, room - count];
      if (cash < 0) return (this.context.weights.secondBest * value) / choice.price;
    }
    return 0;
  }

  private whyBuy(id: string, after: Game): Reason {
    const [before, corporation] = [corporationOf(this.books, id), corporationOf(after, id)];
    const figures = { corporation: id, cash: corporation.cash };
    if (before.president !== corporation.president) return because('takes-presidency', figures);
    const worth = this.appraiser.shareValue(corporation, this.player, after);
    return because('share-earns', {
      corporation: id,
      worth,
      income: this.appraiser.outlook(corporation, after).income,
    });
  }

  private whySell(id: string, dumps: boolean): Reason {
    const corporation = corporationOf(this.books, id);
    const { bill } = this.appraiser.outlook(corporation);
    if (dumps && bill > 0) return because('dumps', { corporation: id, bill });
    const isExposed =
      corporation.president !== this.player && this.appraiser.dumpRisk(this.books, corporation, this.player) > 20;
    if (isExposed) return because('escapes-dump', { corporation: id, bill });
    const worth = this.appraiser.shareValue(corporation, this.player);
    return worth < must(corporation.cell).price || this.billSoon <= this.cash
      ? because('share-falls', { corporation: id, worth })
      : because('keeps-for-train', { bill: this.billSoon });
  }

  /** What he may have to pay towards trains before the next stock round. */
  get billSoon(): number {
    const own = this.books.corporations.filter(({ president, floated }) => floated && president === this.player);
    return own.reduce((sum, corporation) => sum + this.appraiser.outlook(corporation).billSoon, 0);
  }
}
