import type { GameRecord } from '../games/record.ts';
import { Quota } from '../quota.ts';

const WAITS_PER_PERSON = 300;

interface Wait {
  readonly person: string;
  readonly ms: number;
  readonly isDue: (record: GameRecord) => boolean;
}

/** Requests that are answered only when their game has come to some point. */
export class Waiters {
  readonly #byGame = new Map<string, Set<() => void>>();
  readonly #quota = new Quota(WAITS_PER_PERSON);
  #closed = false;

  /** Reads a game after each of its changes, until it is due or the time is up. */
  async until(game: string, { person, ms, isDue }: Wait, read: () => Promise<GameRecord>): Promise<GameRecord> {
    const release = this.#quota.take(person);
    const deadline = performance.now() + ms;
    const alarms = this.#byGame.get(game) ?? new Set();
    let wake = (): void => undefined;
    const alarm = () => wake();
    this.#byGame.set(game, alarms.add(alarm));
    let timer: NodeJS.Timeout | undefined;
    try {
      for (;;) {
        // Set before the reading, so that a change during it is not slept through.
        const woken = new Promise<void>((resolve) => (wake = resolve));
        const record = await read();
        const left = deadline - performance.now();
        if (isDue(record) || left <= 0 || this.#closed) return record;
        clearTimeout(timer);
        timer = setTimeout(alarm, left + 1);
        await woken;
      }
    } finally {
      clearTimeout(timer);
      release();
      if (alarms.delete(alarm) && alarms.size === 0) this.#byGame.delete(game);
    }
  }

  wake(game: string): void {
    for (const alarm of this.#byGame.get(game) ?? []) alarm();
  }

  wakeAll(): void {
    for (const game of this.#byGame.keys()) this.wake(game);
  }

  close(): void {
    this.#closed = true;
    this.wakeAll();
  }
}
