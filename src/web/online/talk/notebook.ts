import { atom } from 'nanostores';
import { LIMITS, type ReplyOf } from '../../../protocol/index.ts';
import { remembered } from '../../../ui/remembered.ts';
import { signedIn } from '../../local/database.ts';
import { call, insist, RequestError } from '../net/api.ts';
import { mergeNotes } from './merge-notes.ts';

const PAUSE_MS = 800;

/** A text, and the server's notes from which it was edited. */
interface Draft {
  readonly text: string;
  readonly base: ReplyOf<'notes'>;
}

interface Notes {
  /** None until they have been read. */
  readonly draft?: Draft;
  /** Whether another device's writing has been put together with this one's. */
  readonly merged?: true;
  readonly failure?: unknown;
}

export const isUnsaved = ({ draft }: Notes): boolean => draft?.text !== draft?.base.text;

/** One person's private notes on a game, which save themselves when the typing pauses. */
class Notebook {
  readonly notes = atom<Notes>({});
  readonly #person = signedIn.get();
  readonly #params: { readonly id: string };
  /** What is not saved yet outlasts the page. */
  readonly #kept: ReturnType<typeof remembered>;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #saving = false;

  constructor(id: string) {
    this.#params = { id };
    this.#kept = remembered(`notes.${this.#person}.${id}`);
    const left = this.#kept.get();
    if (left) this.notes.set({ draft: JSON.parse(left) as Draft });
  }

  /** Picks up what has been written on another device, unless something is being written here. */
  async read(): Promise<void> {
    const before = this.notes.get();
    if (isUnsaved(before) || this.#saving) return;
    const change = await insist(() => call('notes', { params: this.#params })).then(
      (base) => ({ draft: { text: base.text, base }, failure: undefined }),
      (failure: unknown) => ({ failure }),
    );
    if (this.notes.get() === before) this.notes.set({ ...before, ...change });
  }

  write(text: string): void {
    this.#edit({ text });
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.save(), PAUSE_MS);
  }

  async save(): Promise<void> {
    if (this.#saving) return;
    this.#saving = true;
    const fail = (failure: unknown) => this.notes.set({ ...this.notes.get(), failure });
    try {
      for (let draft; (draft = this.#toSave());) await this.#send(draft, fail);
    } catch (failure) {
      fail(failure);
    }
    this.#saving = false;
  }

  /** Two devices' notes together may be too long, and then wait here until they have been shortened. */
  #toSave(): Draft | undefined {
    const notes = this.notes.get();
    return isUnsaved(notes) && (notes.draft?.text.length ?? 0) <= LIMITS.notes ? notes.draft : undefined;
  }

  async #send({ text, base }: Draft, onDelay: (failure: RequestError) => void): Promise<void> {
    const params = this.#params;
    // They must never be saved as the notes of somebody who has signed in since.
    const asMe = <Reply>(ask: () => Promise<Reply>) =>
      insist(() => (signedIn.get() === this.#person ? ask() : Promise.reject(new RequestError())), onDelay);
    try {
      const { version } = await asMe(() => call('setNotes', { params, body: { text, over: base.version } }));
      this.#edit({ base: { text, version } });
    } catch (failure) {
      if (!(failure instanceof RequestError && failure.error?.code === 'changed-elsewhere')) throw failure;
      const theirs = await asMe(() => call('notes', { params }));
      const mine = this.notes.get().draft?.text ?? text;
      this.#edit({ text: mergeNotes(base.text, mine, theirs.text), base: theirs }, true);
    }
  }

  #edit(change: Partial<Draft>, merged = this.notes.get().merged): void {
    const { draft } = this.notes.get();
    if (!draft) return;
    const notes = { draft: { ...draft, ...change }, merged };
    this.#kept.set(isUnsaved(notes) ? JSON.stringify(notes.draft) : undefined);
    this.notes.set(notes);
  }
}

const notebooks = new Map<string, Notebook>();

/** That of whoever is signed in. It goes on saving after its table has been left. */
export function notebookOf(game: string): Notebook {
  const key = `${signedIn.get()} ${game}`;
  const notebook = notebooks.get(key) ?? new Notebook(game);
  notebooks.set(key, notebook);
  return notebook;
}
