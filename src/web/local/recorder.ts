import { atom } from 'nanostores';
import { decision, phaseOf } from '../../engine/index.ts';
import { roundNameOf } from '../../i18n/words.ts';
import type { Match, MatchState } from '../../play/index.ts';
import { extendGame, type StoredGame } from './database.ts';
import { Digests } from './digests.ts';

/** `overtaken`: another tab has stored moves that this one lacks. */
export type SaveStatus = 'saved' | 'saving' | 'failed' | 'overtaken';

/** What storage holds of a match. */
type Kept = Pick<StoredGame, 'revision' | 'entries'> & { readonly state: MatchState };

/** A browser that is short of room may otherwise clear a site's storage unasked. Plain HTTP has no way to ask. */
function askToKeep(): void {
  if ('storage' in navigator) navigator.storage.persist().catch(() => false);
}

/** Keeps the stored copy of a match up to date. */
export class Recorder {
  readonly status = atom<SaveStatus>('saved');
  readonly #id: string;
  readonly #match: Match;
  readonly #digests: Digests;
  #stored: Kept | undefined;
  #writing = false;
  #channel: BroadcastChannel | undefined;

  constructor(id: string, match: Match, stored?: Kept, digests = new Digests(id)) {
    this.#digests = digests;
    this.#id = id;
    this.#match = match;
    this.#stored = stored;
  }

  get isBehind(): boolean {
    return this.#stored?.entries !== this.#match.log.length || this.#stored.state !== this.#match.state;
  }

  /** Hears of other tabs' moves before this one has tried any of its own. Returns the way to stop. */
  watchOtherTabs(): () => void {
    const channel = (this.#channel = new BroadcastChannel(`binario/${this.#id}`));
    channel.onmessage = ({ data: revision }: MessageEvent<number>) => {
      if (revision > (this.#stored?.revision ?? 0)) this.status.set('overtaken');
    };
    return () => {
      this.#channel = undefined;
      channel.close();
    };
  }

  /** Stores whatever is not stored yet. */
  async record(): Promise<void> {
    if (this.#writing || this.status.get() === 'overtaken') return;
    if (this.isBehind) {
      this.#writing = true;
      if (this.status.get() === 'saved') this.status.set('saving');
      this.status.set(await this.#catchUp().catch(() => 'failed' as const));
      this.#writing = false;
    }
    await this.#digests.refresh(this.#match, () => !this.isBehind);
  }

  async #catchUp(): Promise<SaveStatus> {
    while (this.isBehind) {
      const game = this.#summary();
      if ((await extendGame(game, this.#match.log)) === 'overtaken') return 'overtaken';
      if (!this.#stored) askToKeep();
      this.#stored = game;
      this.#channel?.postMessage(game.revision);
    }
    return 'saved';
  }

  #summary(): StoredGame {
    const { game, header, log, state } = this.#match;
    const standing = { round: roundNameOf(game), phase: phaseOf(game).name, awaited: decision(game)?.awaited ?? null };
    const revision = (this.#stored?.revision ?? 0) + 1;
    return { id: this.#id, header, entries: log.length, state, revision, standing, updated: Date.now() };
  }
}
