import { atom } from 'nanostores';
import { call, insist } from '../net/api.ts';

const PAUSE_MS = 800;

interface Notes {
  /** None until they have been read. */
  readonly text?: string;
  readonly unsaved: boolean;
  readonly failure?: unknown;
}

/** My private notes on a game, which save themselves when the typing pauses. */
export class Notebook {
  readonly notes = atom<Notes>({ unsaved: false });
  readonly #params: { readonly id: string };
  #timer: ReturnType<typeof setTimeout> | undefined;
  #saving = false;

  constructor(id: string) {
    this.#params = { id };
  }

  /** Picks up what has been written on another device, unless something is being written here. */
  async read(): Promise<void> {
    const before = this.notes.get();
    if (before.unsaved) return;
    const read = await insist(() => call('notes', { params: this.#params })).catch((failure: unknown) => ({ failure }));
    if (this.notes.get() === before) this.notes.set({ text: before.text, ...read, unsaved: false });
  }

  write(text: string): void {
    this.notes.set({ text, unsaved: true });
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.save(), PAUSE_MS);
  }

  async save(): Promise<void> {
    if (this.#saving) return;
    this.#saving = true;
    const fail = (failure: unknown) => this.notes.set({ ...this.notes.get(), failure });
    try {
      while (this.notes.get().unsaved) {
        const { text = '' } = this.notes.get();
        await insist(() => call('setNotes', { params: this.#params, body: { text } }), fail);
        if (this.notes.get().text === text) this.notes.set({ text, unsaved: false });
      }
    } catch (failure) {
      fail(failure);
    }
    this.#saving = false;
  }
}
