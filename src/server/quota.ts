import { RequestError } from './errors.ts';

/** How many of something each holder may have at once. */
export class Quota {
  readonly #held = new Map<string, number>();
  readonly #most: number;

  constructor(most: number) {
    this.#most = most;
  }

  /** Takes one, or refuses. Returns the way to give it back. */
  take(holder: string): () => void {
    const held = this.#held.get(holder) ?? 0;
    if (held >= this.#most) throw new RequestError('busy');
    this.#held.set(holder, held + 1);
    return () => {
      const left = (this.#held.get(holder) ?? 1) - 1;
      if (left > 0) this.#held.set(holder, left);
      else this.#held.delete(holder);
    };
  }
}
