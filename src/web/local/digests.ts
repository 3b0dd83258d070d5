import { History, type Match } from '../../play/index.ts';
import type { Save } from '../../records/index.ts';
import { writeDigest, type StoredDigest } from './database.ts';

/** A built file's name holds a hash of all that it imports, the rules included. In development it does not. */
export const BUILD = import.meta.env.DEV ? String(performance.timeOrigin) : import.meta.url;

/** Replaying so many entries is quicker than anybody notices. */
const ENTRIES_PER_DIGEST = 100;

/** Keeps what a replay of a stored game works out, so that a long game opens as quickly as a new one. */
export class Digests {
  readonly #id: string;
  #entry = 0;

  constructor(id: string) {
    this.#id = id;
  }

  open(save: Save, stored: StoredDigest | undefined): History {
    if (stored?.build !== BUILD || stored.entry > (save.log.at(-1)?.number ?? 0)) return new History(save);
    const history = new History(save, stored.digest);
    this.#entry = stored.entry;
    return history;
  }

  /** Writes a new digest if the last has fallen behind. `revision` holds all that the match has. */
  async refresh({ entry, history }: Match, revision: number): Promise<void> {
    if (entry < this.#entry + ENTRIES_PER_DIGEST) return;
    this.#entry = entry;
    // A copy, since play goes on while the database opens.
    const digest = { build: BUILD, entry, digest: structuredClone(history.digest) };
    // With storage full, the game is replayed the next time.
    await writeDigest(this.#id, revision, digest).catch(() => undefined);
  }
}
