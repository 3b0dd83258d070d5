import { atom } from 'nanostores';
import { decision, phaseOf } from '../../engine/index.ts';
import { roundNameOf } from '../../i18n/words.ts';
import type { Match, MatchState } from '../../play/index.ts';
import { announce, extendGame, lastChange, readSummary, type StoredGame } from './database.ts';
import { Digests } from './digests.ts';
import { isFull } from './indexed-db.ts';
import { askForLastingStorage } from './lasting.ts';

/** What another tab or device has done to the stored game. This tab then stores no more. */
const INTERRUPTIONS = ['overtaken', 'forked', 'deleted', 'erased'] as const;
export type Interruption = (typeof INTERRUPTIONS)[number];
export type SaveStatus = 'saved' | 'saving' | 'full' | 'failed' | Interruption;

export const interruptionIn = (status: SaveStatus) => INTERRUPTIONS.find((each) => each === status);

/** What storage holds of a match. */
type Kept = Pick<StoredGame, 'revision' | 'entries'> & { readonly state: MatchState };

/** Keeps the stored form of a match up to date. */
export class Recorder {
  readonly status = atom<SaveStatus>('saved');
  /** Once it is `forked`, the id under which this tab's line of play is stored. */
  movedTo: string | undefined;
  readonly #id: string;
  readonly #match: Match;
  readonly #digests: Digests;
  #stored: Kept | undefined;
  #turn = Promise.resolve();

  constructor(id: string, match: Match, stored?: Kept, digests = new Digests(id)) {
    this.#digests = digests;
    this.#id = id;
    this.#match = match;
    this.#stored = stored;
  }

  get isBehind(): boolean {
    return this.#stored?.entries !== this.#match.log.length || this.#stored.state !== this.#match.state;
  }

  /** Hears of what is done to the game elsewhere before this tab has tried a move. Returns the way to stop. */
  watch(): () => void {
    const look = () => void this.#inTurn(() => this.#compare().then(() => this.#catchUp()));
    const stopListening = lastChange.listen((change) => {
      if (change?.id !== this.#id || change.copied || change.revision === (this.#stored?.revision ?? 0)) return;
      this.movedTo ??= change.movedTo;
      look();
    });
    // A page in the background may have missed the news, or lost a write with its connection.
    document.addEventListener('visibilitychange', look);
    look();
    return () => {
      stopListening();
      document.removeEventListener('visibilitychange', look);
    };
  }

  /** Stores whatever is not stored yet. */
  record(): Promise<void> {
    if (this.isBehind && this.status.get() === 'saved') this.status.set('saving');
    return this.#inTurn(() => this.#catchUp());
  }

  #inTurn(work: () => Promise<void>): Promise<void> {
    // A connection may have been cut in the middle of the work, and the second try has a new one.
    const attempt = () => work().catch(work);
    return (this.#turn = this.#turn.then(attempt).catch((error: unknown) => {
      if (this.isBehind && !interruptionIn(this.status.get())) this.status.set(isFull(error) ? 'full' : 'failed');
    }));
  }

  async #compare(): Promise<void> {
    const game = await readSummary(this.#id);
    const status = this.status.get();
    if (this.movedTo) this.status.set('forked');
    else if (game?.deleted) this.status.set('deleted');
    else if (game && game.revision !== this.#stored?.revision) this.status.set('overtaken');
    else if (!game && status === 'deleted') this.status.set('erased');
    else if (!game && !interruptionIn(status)) this.#stored = undefined;
  }

  async #catchUp(): Promise<void> {
    if (interruptionIn(this.status.get())) return;
    while (this.isBehind) {
      const game = this.#summary();
      if (!(await extendGame(game, this.#match.log))) return this.#compare();
      if (!this.#stored) void askForLastingStorage();
      this.#stored = game;
      announce({ id: game.id, revision: game.revision });
    }
    this.status.set('saved');
    if (this.#stored) await this.#digests.refresh(this.#match, this.#stored.revision);
  }

  #summary(): StoredGame {
    const { game, header, log, state } = this.#match;
    const standing = { round: roundNameOf(game), phase: phaseOf(game).name, awaited: decision(game)?.awaited ?? null };
    const revision = (this.#stored?.revision ?? 0) + 1;
    return { id: this.#id, header, entries: log.length, state, revision, standing, updated: Date.now() };
  }
}
