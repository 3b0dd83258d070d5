import { powerOf } from '../engine/companies/ownership.ts';
import { cardOf, charterOf, companiesOf, corporationOf, isPlayer, must, sharesOf } from '../engine/index.ts';
import type { Action, CompanyId, CorporationId, Game, GameEvent, PlayerId } from '../engine/index.ts';
import type { LedgerEntry } from './ledger.ts';

export const SOURCES = ['start', 'dividends', 'gains', 'privates', 'trains', 'interest', 'bankruptcy'] as const;

export type Source = (typeof SOURCES)[number];

/** What one corporation has meant to a player. */
export interface Holding {
  readonly corporation: CorporationId;
  readonly dividends: number;
  /** What its shares were sold for or are worth, less what they cost. */
  readonly gains: number;
  /** What he paid towards its trains, below 0. */
  readonly trains: number;
  /** His shares' part of the revenue that it kept. It is no part of his worth. */
  readonly forgone: number;
}

/** Where a player's worth came from. The totals add up to it exactly. */
export interface Sources {
  readonly totals: Readonly<Record<Source, number>>;
  readonly holdings: readonly Holding[];
  /** For each private or concession: its income, sale, gifts and remaining value, less its price. */
  readonly privates: readonly { readonly company: CompanyId; readonly net: number }[];
}

/** The sources worth listing for a game. Few games have interest or a bankruptcy. */
export const sourcesInUse = (players: readonly Sources[]): Source[] =>
  SOURCES.filter(
    (source) =>
      (source !== 'interest' && source !== 'bankruptcy') || players.some(({ totals }) => totals[source] !== 0),
  );

interface Page {
  readonly other: Record<'start' | 'interest' | 'bankruptcy', number>;
  readonly holdings: Map<CorporationId, { -readonly [K in keyof Holding]: Holding[K] }>;
  readonly privates: Map<CompanyId, number>;
}

/** Shares that a private brought. They change columns at their first price, which they may not have yet. */
interface Gift {
  readonly player: PlayerId;
  readonly company: CompanyId;
  readonly corporation: CorporationId;
}

const sum = (amounts: readonly number[]): number => amounts.reduce((total, amount) => total + amount, 0);

/** Books every dollar that a player pays or receives, and at the close all that he owns, under one source. */
export class SourceBook {
  readonly #start: Game;
  readonly #pages: readonly Page[];
  #gifts: Gift[] = [];
  #latestBought: CompanyId | undefined;

  constructor(start: Game) {
    this.#start = start;
    this.#pages = start.players.map(() => ({
      other: { start: 0, interest: 0, bankruptcy: 0 },
      holdings: new Map(),
      privates: new Map(),
    }));
  }

  enter(entry: LedgerEntry, action: Action | undefined): void {
    if (isPlayer(entry.payer)) this.#book(entry.payer, -entry.amount, entry, action);
    if (isPlayer(entry.payee)) this.#book(entry.payee, entry.amount, entry, action);
  }

  /** Books what the latest move exchanged without cash. */
  read(game: Game): void {
    for (const event of game.events) {
      if (event.type === 'company-bought') this.#latestBought = event.company;
      else if (event.type === 'started') this.#readStart(game, event);
      else if (event.type === 'share-bought' && event.power !== null && event.price === 0) {
        this.#gifts.push({ player: event.player, company: event.power, corporation: event.corporation });
      } else if (event.type === 'minor-acquired' && event.owner !== null) {
        const value = event.shares * priceDuring(game, event);
        this.#holding(event.owner, event.minor).gains += value;
        this.#holding(event.owner, event.corporation).gains -= value;
      } else if (event.type === 'dividend' && event.kept > 0) {
        const perShare = event.kept / charterOf(game, event.corporation).shares;
        corporationOf(game, event.corporation).shares.forEach((shares, player) => {
          // A minor has no choice but to keep half.
          if (shares > 0 && charterOf(game, event.corporation).kind === 'major') {
            this.#holding(player, event.corporation).forgone += shares * perShare;
          }
        });
      }
    }
    this.#gifts = this.#gifts.filter((gift) => {
      const price = corporationOf(game, gift.corporation).cell?.price;
      if (price !== undefined) this.#give(gift, price);
      return price === undefined;
    });
  }

  close(game: Game): Sources[] {
    return game.players.map(({ id: player, debt }) => {
      for (const corporation of game.corporations) {
        const shares = sharesOf(corporation, player);
        if (shares > 0) this.#holding(player, corporation.id).gains += shares * (corporation.cell?.price ?? 0);
      }
      for (const company of companiesOf(game, player)) {
        const held = powerOf(game, company.id)?.worth?.(game, company) ?? 0;
        this.#addToPrivate(player, company.id, cardOf(game, company.id).price + held);
      }
      const page = must(this.#pages[player]);
      const holdings = [...page.holdings.values()];
      const total = (column: 'dividends' | 'gains' | 'trains') => sum(holdings.map((holding) => holding[column]));
      const totals = {
        start: page.other.start,
        dividends: total('dividends'),
        gains: total('gains'),
        privates: sum([...page.privates.values()]),
        trains: total('trains'),
        interest: page.other.interest - debt,
        bankruptcy: page.other.bankruptcy,
      };
      return { totals, holdings, privates: [...page.privates].map(([company, net]) => ({ company, net })) };
    });
  }

  #book(player: PlayerId, amount: number, { reason, subject, payee }: LedgerEntry, action: Action | undefined): void {
    const { other } = must(this.#pages[player]);
    if (reason === 'starting-cash') other.start += amount;
    else if (reason === 'loan' || reason === 'repayment') other.interest += amount;
    else if (reason === 'bankruptcy') other.bankruptcy += amount;
    else if (reason === 'president-help' && typeof payee === 'string') this.#holding(player, payee).trains += amount;
    else if (subject && 'company' in subject) {
      const { kind, corporation } = cardOf(this.#start, subject.company);
      if (kind === 'minor') this.#holding(player, must(corporation)).gains += amount;
      else this.#addToPrivate(player, subject.company, amount);
    } else if (reason === 'shares' && action?.power !== undefined) {
      // The share lies on the private's card, and counts as part of its value.
      this.#addToPrivate(player, action.power, amount);
    } else if (subject && 'corporation' in subject) {
      this.#holding(player, subject.corporation)[reason === 'dividend' ? 'dividends' : 'gains'] += amount;
    } else throw new Error(`A player's payment has no source: ${reason}`);
  }

  /** What a founder does not pay for his certificate comes from the card that closes, or else the one just won. */
  #readStart(game: Game, { player, corporation, price }: GameEvent<'started'>): void {
    const { kind, presidentShares } = charterOf(game, corporation);
    if (kind === 'minor') return;
    const paid = sum(
      game.events.map((event) => (event.type === 'payment' && event.payer === player ? event.amount : 0)),
    );
    const unpaid = presidentShares * price - paid;
    const company = game.events.find((event) => event.type === 'company-closed')?.company ?? this.#latestBought;
    if (unpaid > 0) this.#give({ player, corporation, company: must(company) }, unpaid);
  }

  #give({ player, company, corporation }: Gift, value: number): void {
    this.#addToPrivate(player, company, value);
    this.#holding(player, corporation).gains -= value;
  }

  #addToPrivate(player: PlayerId, company: CompanyId, amount: number): void {
    const { privates } = must(this.#pages[player]);
    privates.set(company, (privates.get(company) ?? 0) + amount);
  }

  #holding(player: PlayerId, corporation: CorporationId) {
    const { holdings } = must(this.#pages[player]);
    const holding = holdings.get(corporation) ?? { corporation, dividends: 0, gains: 0, trains: 0, forgone: 0 };
    holdings.set(corporation, holding);
    return holding;
  }
}

/** The major's price when it took a minor over, which the rest of the move may have changed since. */
function priceDuring(game: Game, takeover: GameEvent<'minor-acquired'>): number {
  const later = game.events.slice(game.events.indexOf(takeover)).filter((event) => event.type === 'price-moved');
  const moved = later.find(({ corporation }) => corporation === takeover.corporation);
  return moved?.from ?? must(corporationOf(game, takeover.corporation).cell).price;
}
