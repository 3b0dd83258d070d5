import { Denied } from './errors.ts';

interface Line {
  last: Promise<unknown>;
  length: number;
}

/** Runs the jobs of each key one after another, and refuses those for which too many wait already. */
export class Turns {
  readonly #lines = new Map<string, Line>();
  readonly #longest: number;

  constructor(longest = Infinity) {
    this.#longest = longest;
  }

  async take<T>(key: string, job: () => Promise<T>): Promise<T> {
    const line = this.#lines.get(key) ?? { last: Promise.resolve(), length: 0 };
    if (line.length >= this.#longest) throw new Denied('busy');
    this.#lines.set(key, line);
    line.length++;
    const result = line.last.then(job, job);
    line.last = result;
    try {
      return await result;
    } finally {
      if (--line.length === 0) this.#lines.delete(key);
    }
  }
}
