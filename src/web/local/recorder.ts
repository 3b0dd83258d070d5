import { decision, phaseOf } from '../../engine/index.ts';
import { roundNameOf } from '../../i18n/words.ts';
import type { Match } from '../../play/index.ts';
import { extendGame, type StoredGame } from './database.ts';

/** `overtaken`: another tab has stored moves that this one lacks. */
export type SaveStatus = 'saved' | 'saving' | 'failed' | 'overtaken';

/** Keeps the stored copy of a match up to date. */
export class Recorder {
  readonly #id: string;
  readonly #match: Match;
  readonly #listeners = new Set<() => void>();
  /** How many entries are stored; none before the game itself is. */
  #stored: number | undefined;
  #status: SaveStatus = 'saved';
  #writing = false;
  #channel: BroadcastChannel | undefined;

  constructor(id: string, match: Match, stored: number | undefined) {
    this.#id = id;
    this.#match = match;
    this.#stored = stored;
  }

  get isBehind(): boolean {
    return this.#stored !== this.#match.log.length;
  }

  readonly status = (): SaveStatus => this.#status;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** Hears of other tabs' moves before this one has tried any of its own. Returns the way to stop. */
  watchOtherTabs(): () => void {
    const channel = (this.#channel = new BroadcastChannel(`binario/${this.#id}`));
    channel.onmessage = ({ data: entries }: MessageEvent<number>) => {
      if (entries !== this.#stored) this.#report('overtaken');
    };
    return () => {
      this.#channel = undefined;
      channel.close();
    };
  }

  /** Stores whatever is not stored yet. */
  async record(): Promise<void> {
    if (this.#writing || this.#status === 'overtaken' || !this.isBehind) return;
    this.#writing = true;
    if (this.#status === 'saved') this.#report('saving');
    this.#report(await this.#catchUp().catch(() => 'failed' as const));
    this.#writing = false;
  }

  async #catchUp(): Promise<SaveStatus> {
    while (this.isBehind) {
      const game = this.#summary();
      if ((await extendGame(game, this.#match.log, this.#stored ?? 0)) === 'overtaken') return 'overtaken';
      this.#stored = game.entries;
      this.#channel?.postMessage(game.entries);
    }
    return 'saved';
  }

  #summary(): StoredGame {
    const { game, header, log } = this.#match;
    const standing = { round: roundNameOf(game), phase: phaseOf(game).name, awaited: decision(game)?.awaited ?? null };
    return { id: this.#id, header, entries: log.length, standing, updated: Date.now() };
  }

  #report(status: SaveStatus): void {
    this.#status = status;
    for (const listener of this.#listeners) listener();
  }
}
