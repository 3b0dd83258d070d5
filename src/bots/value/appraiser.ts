import { largestRival, must, sharesOf } from '../../engine/index.ts';
import type { Corporation, Game, PlayerId } from '../../engine/index.ts';
import { knowledgeOf, traitsOf } from '../knowledge.ts';
import type { Weights } from '../weights.ts';
import { calendarOf, type Calendar } from './calendar.ts';
import { heirOf, isDumpable, movesFirst } from './dumping.ts';
import { rosterOf } from './roster.ts';
import { project, type Outlook } from './outlook.ts';
import { PrivateValues } from './privates.ts';
import { profileOf, typicalProfile, type Profile } from '../track/profile.ts';
import { rushesOf, stageOf, type Rush, type Stage } from './rush.ts';

/** What stays the same for all the moves that one decision compares, so that only their own effects tell them apart. */
export interface Assumptions {
  readonly weights: Weights;
  readonly calendar: Calendar;
  readonly privates: PrivateValues;
  readonly profileOf: (corporation: Corporation) => Profile;
}

export function stageNow(game: Game): Stage {
  const { round, step } = game;
  if (knowledgeOf(game).steps[step]?.afterTrains) return 'done';
  return round.kind === 'operating' && (step === 'trains' || (step === 'discard' && round.run)) ? 'trains' : 'run';
}

/** Only the networks that pass `isStudied` are looked at. The others are taken to be typical, which is much quicker. */
export function assumptionsOf(
  game: Game,
  weights: Weights,
  isStudied: (corporation: Corporation) => boolean = () => true,
): Assumptions {
  const typical = typicalProfile(game);
  const profiles = new Map<string, Profile>();
  function profile(corporation: Corporation): Profile {
    let known = profiles.get(corporation.id);
    if (!known) profiles.set(corporation.id, (known = isStudied(corporation) ? profileOf(game, corporation) : typical));
    return known;
  }
  let turnover = 0;
  for (const corporation of game.corporations) {
    if (!corporation.floated) continue;
    rosterOf(game)
      .fleet(corporation)
      .forEach(({ reach }, place) => (turnover += profile(corporation).now(reach, place)));
  }
  const calendar = calendarOf(game, turnover, weights);
  return { weights, calendar, privates: new PrivateValues(game, calendar, weights), profileOf: profile };
}

/** How much of the choice to sell a share early is worth to an investor, and to a president. */
const EXIT = { investor: 0.8, president: 0.35 };
/** What a dollar costs that a president could not raise even by selling. */
const RUIN = 1.5;
const NO_EXTRAS = { stops: 0, treasury: 0 };

const ownedBy = ({ companies }: Game, player: PlayerId) => companies.filter(({ owner }) => owner === player);

/** Says what each player's position is worth: his cash, and all that he will be paid and have to pay. */
export class Appraiser {
  readonly game: Game;
  readonly assumptions: Assumptions;
  readonly stage: Stage;
  /** Where given, only this president's corporations are counted. */
  private readonly only: PlayerId | undefined;
  private readonly rushes: readonly Rush[];
  private readonly outlooks = new Map<Corporation, Outlook>();
  private readonly held = new Map<Game['companies'], number[]>();

  constructor(game: Game, assumptions: Assumptions, stage = stageNow(game), only?: PlayerId) {
    this.only = only;
    this.game = game;
    this.assumptions = assumptions;
    this.stage = stage;
    this.rushes = rushesOf(game, stage, assumptions.calendar, assumptions.weights);
  }

  /** The mean of a corporation's projections, in a game that differs little from the appraiser's own. */
  outlook(corporation: Corporation, game = this.game): Outlook {
    let outlook = this.outlooks.get(corporation);
    if (!outlook) this.outlooks.set(corporation, (outlook = this.projected(corporation, game)));
    return outlook;
  }

  shareValue(corporation: Corporation, player: PlayerId, game = this.game): number {
    const { hold, exit, spare } = this.outlook(corporation, game);
    const { calendar, weights } = this.assumptions;
    const early = Math.min(1, Math.max(0, calendar.length - 2) / 8);
    const kept =
      hold +
      (spare * weights.spareCash * early) / 10 +
      (traitsOf(game, corporation).isPublic ? (exit - hold) * weights.market * early : 0);
    return kept + Math.max(0, exit - kept) * (corporation.president === player ? EXIT.president : EXIT.investor);
  }

  /** By seat. */
  standings(game = this.game): number[] {
    const { weights } = this.assumptions;
    const knowledge = knowledgeOf(game);
    const books = game.players.map((player) => ({
      value: player.cash - (knowledge.liabilities?.(player) ?? 0) + must(this.privatesOf(game)[player.id]),
      ready: player.cash,
      sellable: 0,
      bill: 0,
      spare: 0,
    }));
    for (const corporation of game.corporations) {
      const { president, cell } = corporation;
      if (president === null || !cell || corporation.closed || president !== (this.only ?? president)) continue;
      const { income, bill, billSoon, spare } = this.outlook(corporation, game);
      books.forEach((book, player) => {
        const shares = sharesOf(corporation, player);
        if (shares === 0) return;
        book.value += shares * this.shareValue(corporation, player, game);
        book.ready += shares * income * 0.5;
        book.sellable += Math.max(0, player === president ? shares - 2 : shares) * cell.price * 0.8;
        if (player !== president) book.value -= this.dumpRisk(game, corporation, player);
      });
      const book = must(books[president]);
      // What is dumped costs the fall in its price, and no more.
      if (bill > 0 && isDumpable(game, corporation, president)) {
        const escape =
          bill * weights.bill * weights.dumpRisk -
          sharesOf(corporation, president) * (this.shareValue(corporation, president, game) - cell.price);
        book.value += Math.max(0, escape);
      }
      book.value += this.control(game, corporation, president);
      book.bill += bill;
      book.ready -= billSoon;
      book.spare += spare;
    }
    return books.map(({ value, ready, sellable, bill, spare }) => {
      const pooled = Math.min(bill, spare) * weights.pooling;
      const short = Math.max(0, -ready - pooled);
      const owed = bill - pooled;
      const strain = (weights.strain * owed) / Math.max(owed, value, 1);
      return value - owed * (weights.bill + strain) - short * weights.squeeze - Math.max(0, short - sellable) * RUIN;
    });
  }

  /** What a player strives for: his own standing, less a part of his rivals'. */
  score(player: PlayerId, game = this.game): number {
    const standings = this.standings(game);
    const own = must(standings[player]);
    const others = standings.reduce((sum, each) => sum + each, -own) / (standings.length - 1);
    return own - this.assumptions.weights.rivalry * others;
  }

  /** What a shareholder can expect to lose by being left with the presidency. */
  dumpRisk(game: Game, corporation: Corporation, player: PlayerId): number {
    const president = must(corporation.president);
    if (sharesOf(corporation, player) < largestRival(corporation, president) || heirOf(game, corporation) === undefined)
      return 0;
    const { bill, billSoon } = this.outlook(corporation, game);
    const { weights, calendar } = this.assumptions;
    // In a stock round the president moves again before the bill is paid. Later he must first get to the next one.
    const now = game.round.kind === 'stock' && game.stockRound > 1 ? billSoon : 0;
    if (calendar.at(-1)?.set === 0) return now * weights.dumpRisk;
    const exposed = game.round.kind === 'stock' ? 0.25 : movesFirst(this.game, president, player) ? 0.5 : 0.1;
    return weights.dumpRisk * (now * (1 + weights.squeeze) + exposed * (bill - billSoon));
  }

  /** What running a corporation is worth, less where a rival could buy it away. */
  private control(game: Game, corporation: Corporation, president: PlayerId): number {
    if (!traitsOf(game, corporation).isPublic || this.assumptions.calendar.length < 3) return 0;
    const roster = rosterOf(game);
    const assets = corporation.trains.reduce((sum, train) => sum + roster.model(train).price, corporation.cash);
    const lead = sharesOf(corporation, president) - largestRival(corporation, president);
    const safe = sharesOf(corporation, president) >= 5 || lead >= corporation.ipo + corporation.pool;
    return assets * this.assumptions.weights.control * (safe ? 1 : Math.min(1, 0.3 + 0.3 * lead));
  }

  private privatesOf(game: Game): number[] {
    let values = this.held.get(game.companies);
    if (values) return values;
    // Most moves leave all players but one with the privates that they had.
    const known = this.held.get(this.game.companies);
    values = game.players.map(({ id }) => {
      const own = ownedBy(game, id);
      const before = known && ownedBy(this.game, id);
      if (known && before?.length === own.length && own.every((company, index) => company === before[index]))
        return must(known[id]);
      return own.reduce((sum, company) => sum + this.assumptions.privates.held(game, company, id), 0);
    });
    this.held.set(game.companies, values);
    return values;
  }

  private projected(corporation: Corporation, game: Game): Outlook {
    const mean: Outlook = { hold: 0, exit: 0, income: 0, bill: 0, billSoon: 0, spare: 0 };
    if (!corporation.floated) {
      const price = (corporation.cell?.price ?? 0) * 0.9;
      return { ...mean, hold: price, exit: price };
    }
    const { weights, calendar } = this.assumptions;
    const premises = {
      game,
      weights,
      calendar,
      profile: this.assumptions.profileOf(corporation),
      stage: stageOf(game, corporation, this.stage),
      extras: knowledgeOf(game).extrasOf?.(game, corporation) ?? NO_EXTRAS,
      mergesFrom: knowledgeOf(game).mergesFrom?.(game, corporation) ?? Infinity,
    };
    const part = 1 / this.rushes.length;
    let worst = 0;
    for (const rush of this.rushes) {
      const { hold, exit, income, bill, billSoon, spare } = project(
        corporation,
        rush.soldBefore(corporation.id),
        premises,
      );
      mean.hold += hold * part;
      mean.exit += exit * part;
      mean.income += income * part;
      mean.bill += bill * part;
      mean.billSoon += billSoon * part * (1 - weights.worstCase);
      worst = Math.max(worst, billSoon);
      mean.spare += spare * part;
    }
    mean.billSoon += worst * weights.worstCase;
    return mean;
  }
}
