import { cardOf, certificateLimit, charterOf, countsTowardsLimit, incomeOf, isPlayer } from '../../engine/index.ts';
import { must, owedBy, POOL_LIMIT, priorityOf, titleOf, turnsBegun } from '../../engine/index.ts';
import type { Charter, Corporation, Game, PlayerId } from '../../engine/index.ts';
import { knowledgeOf } from '../knowledge.ts';
import { EXPRESS, LOCAL } from '../track/earnings.ts';
import { profileOf, type Profile } from '../track/profile.ts';
import { calendarOf, type Calendar } from './calendar.ts';
import { rosterOf, type Fleet, type Model } from './roster.ts';
import { walkRush } from './rush.ts';

// What an experienced player adds up in his head. The net is told these sums, and reasons quote them.

/** The privates and other cards of one owner, summed up. */
export class Cards {
  count = 0;
  income = 0;
  price = 0;
  /** The most that corporations could pay for them. */
  resale = 0;
  /** The cash and shares that lie on them. */
  stored = 0;
  /** Their `Benefit`s. */
  stops = 0;
  treasury = 0;
  once = 0;
}

const NOBODY = -1;

/** A corporation that has begun, or that a card lets somebody begin. */
export class Railway {
  readonly corporation: Corporation;
  readonly charter: Charter;
  readonly fleet: Fleet;
  readonly profile: Profile;
  readonly cards = new Cards();
  /** Its president, or whoever holds that card. */
  readonly owner: PlayerId;
  readonly price: number;
  /** The largest holding beside the owner's, and who would be left with it if he sold all that he may. */
  rivalShares = 0;
  heir: PlayerId = NOBODY;
  /** Whoever has a further share of it on one of his cards. */
  beneficiary: PlayerId = NOBODY;
  /** What its trains earn on the track that is there. */
  readonly run: number;
  /** Whether it has had its turn in this operating round. */
  isDone = false;
  /** The turns of others before its next, and the cards that are likely to have left the depot by then. */
  wait = 0;
  soldBefore = 0;
  /** What its president would have to pay towards a train in its next turn, and in the one after. */
  bill = 0;
  laterBill = 0;

  constructor(game: Game, corporation: Corporation, fleet: Fleet, owner: PlayerId) {
    this.corporation = corporation;
    this.charter = charterOf(game, corporation.id);
    this.fleet = fleet;
    this.profile = profileOf(game, corporation);
    this.owner = owner;
    this.price = corporation.cell?.price ?? 0;
    this.run = this.earned(fleet.running, false);
  }

  /** What some trains earn now, or with the track that it could lay `soon`. Those that rust by `sold` are left out. */
  earned(trains: readonly Model[], soon: boolean, sold = 0): number {
    let sum = 0;
    let place = 0;
    for (const { reach, extra, rustsAfter } of trains) {
      if (sold > rustsAfter) continue;
      const slot = reach === EXPRESS || (reach === LOCAL && extra) ? 0 : place++;
      sum += soon ? this.profile.soon(reach, slot) : this.profile.now(reach, slot);
    }
    return sum;
  }
}

/** The turns that a corporation is likely to have yet. */
export const runsLeft = ({ toEnd, rest }: Calendar, { isDone }: Railway): number =>
  Math.max(0, toEnd - rest + Number(rest > 0 && !isDone));

export class Investor {
  readonly id: PlayerId;
  readonly cash: number;
  readonly cards = new Cards();
  /** How many players move before him. */
  place = 0;
  certificates = 0;
  /** His shares at their prices, and those that he could sell and still keep his presidencies. */
  shares = 0;
  sellable = 0;
  /** His dividends of one round. */
  income = 0;
  worth: number;
  /** Summed over the corporations that he runs. `unequipped` are those without a permanent train. */
  presidencies = 0;
  unequipped = 0;
  trains = 0;
  treasuries = 0;
  bill = 0;
  laterBill = 0;

  constructor(game: Game, id: PlayerId) {
    this.id = id;
    this.cash = must(game.players[id]).cash;
    this.worth = this.cash - owedBy(game, id);
  }
}

/** A position at the end of a turn, summed up. Leading bids count as won. */
export class Accounts {
  readonly game: Game;
  readonly railways: Railway[] = [];
  readonly investors: Investor[] = [];
  readonly calendar: Calendar;
  readonly certificateLimit: number;
  /** The cards that have left the depot, and those that are about to leave it unbought. */
  readonly sold: number;
  readonly exports: number;
  /** All the revenue of one round. */
  turnover = 0;

  constructor(position: Game) {
    const knowledge = knowledgeOf(position);
    const game = knowledge.withBidsWon?.(position) ?? position;
    this.game = game;
    this.certificateLimit = certificateLimit(game);
    this.sold = rosterOf(game).sold(game);
    this.exports = knowledge.exports?.(position) ?? 0;
    for (const { id } of game.players) this.investors.push(new Investor(game, id));
    this.seat();
    this.addRailways();
    this.addCards();
    walkRush(this);
    this.addPresidencies();
    this.calendar = calendarOf(game, this.turnover);
  }

  private seat(): void {
    const { game, investors } = this;
    const { order, round } = game;
    const first = round.kind === 'stock' ? order.indexOf(round.player) + 1 : order.indexOf(priorityOf(game));
    for (let place = 0; place < order.length; place++)
      must(investors[must(order[(first + place) % order.length])]).place = place;
  }

  private addRailways(): void {
    const { game } = this;
    const roster = rosterOf(game);
    const { round } = game;
    const begun = round.kind === 'operating' ? turnsBegun(game) : 0;
    for (const corporation of game.corporations) {
      if (corporation.closed || corporation.president === null) continue;
      const railway = new Railway(game, corporation, roster.summary(corporation), corporation.president);
      if (round.kind === 'operating') {
        const place = round.order.indexOf(corporation.id);
        railway.isDone = place < begun;
        railway.wait = place - begun;
      }
      this.railways.push(railway);
      this.turnover += railway.run;
      this.addShares(railway);
    }
  }

  private addShares(railway: Railway): void {
    const { corporation, charter, owner, price, run } = railway;
    const { investors } = this;
    const own = corporation.shares[owner] ?? 0;
    const isCounted = countsTowardsLimit(corporation);
    const isTraded = charter.shares > charter.presidentShares;
    let rival = NOBODY;
    for (let after = 0; after < investors.length; after++) {
      const investor = must(investors[(owner + after) % investors.length]);
      const shares = corporation.shares[investor.id] ?? 0;
      if (shares === 0) continue;
      investor.shares += shares * price;
      investor.worth += shares * price;
      investor.income += (shares * run) / charter.shares;
      if (isCounted) investor.certificates += after === 0 ? shares - charter.presidentShares + 1 : shares;
      if (after === 0) continue;
      investor.sellable += Math.min(shares, POOL_LIMIT - corporation.pool) * price;
      if (shares <= railway.rivalShares) continue;
      railway.rivalShares = shares;
      rival = investor.id;
    }
    if (!isTraded) return;
    const room = POOL_LIMIT - corporation.pool;
    const spare = own - Math.max(charter.presidentShares, railway.rivalShares);
    must(investors[owner]).sellable += Math.max(0, Math.min(spare, room)) * price;
    if (railway.rivalShares >= charter.presidentShares && own - railway.rivalShares < room) railway.heir = rival;
  }

  private addPresidencies(): void {
    for (const { owner, corporation, fleet, bill, laterBill } of this.railways) {
      if (!corporation.floated) continue;
      const president = must(this.investors[owner]);
      president.presidencies++;
      if (fleet.permanent === 0) president.unequipped++;
      president.trains += fleet.ordinary;
      president.treasuries += corporation.cash;
      president.bill += bill;
      president.laterBill += laterBill;
    }
  }

  private addCards(): void {
    const { game, railways, investors } = this;
    const knowledge = knowledgeOf(game);
    const { corporationIndex } = titleOf(game);
    const corporationOf = (id: string) => must(game.corporations[must(corporationIndex.get(id))]);
    for (const company of game.companies) {
      const { owner } = company;
      const card = cardOf(game, company.id);
      const investor = isPlayer(owner) ? must(investors[owner]) : undefined;
      const cards = (investor ?? railways.find(({ corporation }) => corporation.id === owner))?.cards;
      if (!cards) continue;
      let stored = company.cash;
      for (const id of company.shares) stored += corporationOf(id).cell?.price ?? 0;
      const benefit = knowledge.benefitOf?.(game, company);
      cards.count++;
      cards.income += incomeOf(game, company);
      cards.price += card.price;
      cards.resale += card.toCorporations?.max ?? 0;
      cards.stored += stored;
      cards.stops += benefit?.stops ?? 0;
      cards.treasury += benefit?.treasury ?? 0;
      cards.once += benefit?.once ?? 0;
      if (!investor) continue;
      investor.certificates++;
      for (const railway of company.shares.length > 0 ? railways : []) {
        if (!company.shares.includes(railway.corporation.id)) continue;
        railway.beneficiary = investor.id;
        investor.shares += railway.price;
        investor.income += railway.run / railway.charter.shares;
      }
      investor.worth += card.price + (card.toCorporations ? 0 : stored);
      const begins = card.corporation === undefined ? undefined : corporationOf(card.corporation);
      if (begins?.president === null)
        railways.push(new Railway(game, begins, rosterOf(game).summary(begins), investor.id));
    }
  }
}
