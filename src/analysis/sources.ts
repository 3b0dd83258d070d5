import {
  cardOf,
  charterOf,
  companiesOf,
  corporationOf,
  isPlayer,
  must,
  owedBy,
  powerOf,
  sharesOf,
} from '../engine/index.ts';
import type { CompanyId, CorporationId, Game, GameEvent, PlayerId } from '../engine/index.ts';
import type { LedgerEntry } from './ledger.ts';
import { mergedIn, type Transition } from './replay.ts';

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
  /** For each card: its income, sale, gifts and remaining value, less its price. */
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

  enter(entry: LedgerEntry, transition: Transition | undefined): void {
    if (isPlayer(entry.payer)) this.#book(entry.payer, -entry.amount, entry, transition);
    if (isPlayer(entry.payee)) this.#book(entry.payee, entry.amount, entry, transition);
  }

  /** Books what the latest move exchanged without cash. */
  read(transition: Transition): void {
    const game = transition.after;
    if (transition.action.type === 'correct') this.#readCorrection(transition);
    else this.#readMerger(transition);
    for (const event of game.events) {
      if (event.type === 'company-bought') this.#latestBought = event.company;
      else if (event.type === 'started') this.#readStart(game, event);
      else if (event.type === 'share-bought' && event.power !== null && event.price === 0) {
        this.#gifts.push({ player: event.player, company: event.power, corporation: event.corporation });
      } else if (event.type === 'dividend' && event.kept > 0) {
        const perShare = event.kept / charterOf(game, event.corporation).shares;
        corporationOf(game, event.corporation).shares.forEach((shares, player) => {
          // Only a major chooses what to keep.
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
    return game.players.map(({ id: player }) => {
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
        interest: page.other.interest - owedBy(game, player),
        bankruptcy: page.other.bankruptcy,
      };
      return { totals, holdings, privates: [...page.privates].map(([company, net]) => ({ company, net })) };
    });
  }

  #book(
    player: PlayerId,
    amount: number,
    { reason, subject, payee }: LedgerEntry,
    transition: Transition | undefined,
  ): void {
    const power = transition?.action.power;
    const { other } = must(this.#pages[player]);
    if (reason === 'starting-cash' || reason === 'correction') other.start += amount;
    else if (reason === 'bankruptcy') other.bankruptcy += amount;
    else if (reason === 'president-help' && typeof payee === 'string') this.#holding(player, payee).trains += amount;
    else if (subject && 'company' in subject) {
      const { corporation } = cardOf(this.#start, subject.company);
      // The card of a corporation with one owner is as good as its certificate.
      if (corporation && charterOf(this.#start, corporation).kind !== 'major')
        this.#holding(player, corporation).gains += amount;
      else this.#addToPrivate(player, subject.company, amount);
    } else if (reason === 'shares' && power !== undefined) {
      // The share lies on the private's card, and counts as part of its value.
      this.#addToPrivate(player, power, amount);
    } else if (subject && 'corporation' in subject) {
      this.#holding(player, subject.corporation)[reason === 'dividend' ? 'dividends' : 'gains'] += amount;
    } else if (transition && owedBy(transition.before, player) !== owedBy(transition.after, player))
      other.interest += amount;
    else throw new Error(`A player's payment has no source: ${reason}`);
  }

  /** What a founder does not pay for his certificate comes from the card that closes, or else the one just won. */
  #readStart(game: Game, { player, corporation, price }: GameEvent<'started'>): void {
    const { kind, presidentShares } = charterOf(game, corporation);
    if (kind !== 'major') return;
    const paid = sum(
      game.events.map((event) => (event.type === 'payment' && event.payer === player ? event.amount : 0)),
    );
    const unpaid = presidentShares * price - paid;
    const company = game.events.find((event) => event.type === 'company-closed')?.company ?? this.#latestBought;
    if (unpaid > 0) this.#give({ player, corporation, company: must(company) }, unpaid);
  }

  /** What a correction or a typed position gives a player counts as his from the start, and as no gain. */
  #readCorrection({ before, after }: Transition): void {
    for (const { id: player } of after.players) {
      const { other } = must(this.#pages[player]);
      for (const [game, sign] of [
        [before, -1],
        [after, 1],
      ] as const) {
        for (const corporation of game.corporations.filter((each) => sharesOf(each, player) > 0)) {
          const value = sign * sharesOf(corporation, player) * (corporation.cell?.price ?? 0);
          this.#holding(player, corporation.id).gains -= value;
          other.start += value;
        }
        for (const { id } of companiesOf(game, player)) {
          this.#addToPrivate(player, id, -sign * cardOf(game, id).price);
          other.start += sign * cardOf(game, id).price;
        }
        other.interest += sign * owedBy(game, player);
        other.start -= sign * owedBy(game, player);
      }
    }
  }

  /** The shares that the owner of a merged corporation gets for it count at their price before the move. */
  #readMerger(transition: Transition): void {
    const { id, president: owner = null } = mergedIn(transition) ?? {};
    const { by } = transition.action;
    if (id === undefined || owner === null || isPlayer(by)) return;
    const buyer = corporationOf(transition.before, by);
    const value =
      (sharesOf(corporationOf(transition.after, by), owner) - sharesOf(buyer, owner)) * must(buyer.cell).price;
    this.#holding(owner, id).gains += value;
    this.#holding(owner, by).gains -= value;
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
