import { RequestError } from './errors.ts';

interface Queue {
  last: Promise<unknown>;
  length: number;
}

/** Runs the jobs of each key one after another, and refuses those for which too many wait already. */
export class Queues {
  readonly #queues = new Map<string, Queue>();
  readonly #longest: number;

  constructor(longest = Infinity) {
    this.#longest = longest;
  }

  async run<T>(key: string, job: () => Promise<T>): Promise<T> {
    const queue = this.#queues.get(key) ?? { last: Promise.resolve(), length: 0 };
    if (queue.length >= this.#longest) throw new RequestError('busy');
    this.#queues.set(key, queue);
    queue.length++;
    const result = queue.last.then(job, job);
    queue.last = result;
    try {
      return await result;
    } finally {
      if (--queue.length === 0) this.#queues.delete(key);
    }
  }
}
