import { must, titleOf, type CorporationId, type Game } from '../../src/engine/index.ts';

/** The operating rounds that count as soon. */
const SOON = 3;

interface Totals {
  /** Its dividends for a tenth of it, what its president has paid towards its trains, and its latest price. */
  readonly paid: number;
  readonly helped: number;
  readonly price: number;
}

/** The totals of every corporation at one moment, and the operating rounds that had begun. */
export interface Reading {
  readonly round: number;
  readonly totals: readonly Totals[];
}

/** Follows what becomes of each corporation. Foretelling that teaches the net more in a game than its result does. */
export class Fates {
  private readonly game: Game;
  private totals: readonly Totals[];
  private readonly byRound: Reading[] = [];

  constructor(draft: Game) {
    this.game = draft;
    this.totals = draft.corporations.map(() => ({ paid: 0, helped: 0, price: 0 }));
  }

  /** The operating rounds that have begun. */
  get rounds(): number {
    return this.byRound.length;
  }

  /** Takes in the events of the latest action. */
  note(): void {
    for (const event of this.game.events) {
      if (event.type === 'round-began' && event.round === 'operating') this.byRound.push(this.reading());
      if (event.type === 'started') this.change(event.corporation, () => ({ price: event.price }));
      if (event.type === 'price-moved') this.change(event.corporation, () => ({ price: event.to }));
      if (event.type === 'dividend')
        this.change(event.corporation, ({ paid }) => ({ paid: paid + (event.revenue - event.kept) / 10 }));
      if (event.type === 'payment' && event.reason === 'president-help')
        this.change(event.payee as CorporationId, ({ helped }) => ({ helped: helped + event.amount }));
    }
  }

  reading(): Reading {
    return { round: this.rounds, totals: this.totals };
  }

  /** Once play has stopped: what followed a reading, soon and by the end, scaled to about 1. NaN where it stopped too soon. */
  after({ round, totals }: Reading, id: CorporationId, price: number): number[] {
    const index = this.indexOf(id);
    const then = must(totals[index]);
    const [soon, last] = [must((this.byRound[round + SOON] ?? this.reading()).totals[index]), must(this.totals[index])];
    const rise = (later: Totals) => (price > 0 && later.price > 0 ? later.price - price : 0);
    const fates = [
      (soon.paid - then.paid) / 50,
      rise(soon) / 40,
      (soon.helped - then.helped) / 300,
      (last.paid - then.paid + rise(last)) / 300,
    ];
    return this.game.ending ? fates : fates.fill(NaN, round + SOON < this.rounds ? -1 : 0);
  }

  private indexOf(id: CorporationId): number {
    return must(titleOf(this.game).corporationIndex.get(id));
  }

  private change(id: CorporationId, changes: (totals: Totals) => Partial<Totals>): void {
    const index = this.indexOf(id);
    const totals = must(this.totals[index]);
    this.totals = this.totals.with(index, { ...totals, ...changes(totals) });
  }
}
