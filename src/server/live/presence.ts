import { HEARTBEAT_MS } from '../../protocol/index.ts';
import type { Bus, News } from '../storage/bus.ts';
import type { Company, Feed } from './feed.ts';
import type { Subscriber } from './subscriber.ts';

/** Comings and goings are gathered for so long, so that a crowd is announced once. */
const GATHER_MS = 50;
/** Every process repeats itself with each heartbeat. One that has stopped is forgotten. */
const FORGET_MS = 2.5 * HEARTBEAT_MS;

const NOBODY: Company = { online: [], watchers: 0 };

/** Who has which game open, here and in the other processes. It is never stored. */
export class Presence {
  readonly #feeds: ReadonlyMap<string, Feed>;
  readonly #bus: Bus;
  readonly #onChange: (game: string) => void;
  /** By game, and then by process. */
  readonly #elsewhere = new Map<string, Map<string, Company & { readonly heardAt: number }>>();
  readonly #told = new Map<string, string>();
  readonly #shown = new WeakMap<Subscriber, string>();
  readonly #changed = new Set<string>();

  constructor(feeds: ReadonlyMap<string, Feed>, bus: Bus, onChange: (game: string) => void) {
    this.#feeds = feeds;
    this.#bus = bus;
    this.#onChange = onChange;
  }

  onlineAt(game: string): readonly string[] {
    return this.#at(game).online;
  }

  show(game: string, subscribers: readonly Subscriber[]): void {
    const company = this.#at(game);
    const text = JSON.stringify(company);
    for (const subscriber of subscribers) {
      if (this.#shown.get(subscriber) !== text) subscriber.send({ type: 'presence', ...company });
      this.#shown.set(subscriber, text);
    }
  }

  mayHaveChanged(game: string): void {
    if (this.#changed.size === 0) setTimeout(() => this.#announce(), GATHER_MS).unref();
    this.#changed.add(game);
  }

  hear({ id, online, watchers, asking }: Extract<News, { kind: 'presence' }>, from: string): void {
    const processes = this.#elsewhere.get(id) ?? new Map<string, Company & { heardAt: number }>();
    this.#elsewhere.set(id, processes.set(from, { online, watchers, heardAt: performance.now() }));
    if (asking && this.#feeds.has(id)) this.#tell(id, false);
    this.mayHaveChanged(id);
  }

  beat(): void {
    for (const id of this.#feeds.keys()) this.#tell(id, false);
    for (const [id, processes] of this.#elsewhere) {
      for (const [from, { heardAt }] of processes) if (heardAt < performance.now() - FORGET_MS) processes.delete(from);
      if (processes.size === 0) this.#elsewhere.delete(id);
      this.mayHaveChanged(id);
    }
  }

  #here(game: string): Company {
    return this.#feeds.get(game)?.company ?? NOBODY;
  }

  #at(game: string): Company {
    const all = [this.#here(game), ...(this.#elsewhere.get(game)?.values() ?? [])];
    return {
      online: [...new Set(all.flatMap(({ online }) => online))].sort(),
      watchers: all.reduce((sum, { watchers }) => sum + watchers, 0),
    };
  }

  #tell(id: string, asking: boolean): void {
    this.#bus.tell({ kind: 'presence', id, asking, ...this.#here(id) });
  }

  #announce(): void {
    for (const id of this.#changed) {
      const feed = this.#feeds.get(id);
      const [told, here] = [this.#told.get(id), feed && JSON.stringify(feed.company)];
      if (here !== told) this.#tell(id, told === undefined);
      if (here === undefined) this.#told.delete(id);
      else this.#told.set(id, here);
      this.show(id, feed?.subscribers ?? []);
      if (feed) this.#onChange(id);
    }
    this.#changed.clear();
  }
}
