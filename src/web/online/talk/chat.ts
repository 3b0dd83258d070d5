import { atom, type WritableAtom } from 'nanostores';
import type { ChatLine } from '../../../protocol/index.ts';
import { freshId } from '../../chance.ts';
import { signedIn } from '../../local/database.ts';
import { deliver, forget, keep, unsentTo, type Unsent } from '../net/unsent.ts';
import { remembered } from '../../../ui/remembered.ts';

/** A table's chat. It outlives the pane that shows it. */
export class Chat {
  readonly lines = atom<readonly ChatLine[]>([]);
  /** What I have said that the server has not confirmed. */
  readonly unsent = atom<readonly { readonly id: string; readonly text: string }[]>([]);
  readonly draft = atom('');
  readonly failure = atom<unknown>(undefined);
  /** The number of the latest line that has been on this device's screen. */
  readonly read: WritableAtom<number>;
  readonly #game: string;
  readonly #mark: ReturnType<typeof remembered>;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(game: string) {
    this.#game = game;
    this.#mark = remembered(`chat.${game}`);
    this.read = atom(Number(this.#mark.get() ?? 0));
  }

  get latest(): number {
    return this.lines.get().at(-1)?.number ?? 0;
  }

  take(lines: readonly ChatLine[]): void {
    const { latest } = this;
    const added = lines.filter(({ number }) => number > latest);
    if (added.length > 0) this.lines.set([...this.lines.get(), ...added]);
  }

  forget(): void {
    this.lines.set([]);
  }

  markRead(): void {
    if (this.latest === 0) return;
    this.read.set(this.latest);
    this.#mark.set(String(this.latest));
  }

  /** Sends the draft, after whatever is still unsent. */
  send(): void {
    const body = { id: freshId(), text: this.draft.get().trim() };
    if (!body.text) return;
    this.draft.set('');
    this.failure.set(undefined);
    const line = { person: signedIn.get(), game: this.#game, route: 'say', body } as const;
    keep(line);
    this.#deliver(line);
  }

  /** Takes up the lines that an earlier page left unconfirmed. */
  resume(): void {
    for (const line of unsentTo('say', this.#game)) {
      if (!this.unsent.get().some(({ id }) => id === line.body.id)) this.#deliver(line);
    }
  }

  /** A line that is refused goes back into the draft. */
  #deliver(line: Unsent<'say'>): void {
    const { body } = line;
    this.unsent.set([...this.unsent.get(), body]);
    this.#queue = this.#queue
      .then(() => deliver(line))
      .catch((failure: unknown) => {
        forget(line);
        this.failure.set(failure);
        this.draft.set(`${body.text} ${this.draft.get()}`.trim());
      })
      .finally(() => this.unsent.set(this.unsent.get().filter((other) => other !== body)));
  }
}
