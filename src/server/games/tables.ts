import { EventEmitter } from 'node:events';
import { LRUCache } from 'lru-cache';
import { isClosingTime, type Match } from '../../play/index.ts';
import type { ChatLine, Person } from '../../protocol/index.ts';
import type { Entry } from '../../records/index.ts';
import { RequestError } from '../errors.ts';
import { postingsFor } from '../notices/notice.ts';
import type { Sql } from '../storage/schema.ts';
import type { Commit } from '../storage/commit.ts';
import { Queues } from '../queues.ts';
import { visible } from './access.ts';
import { Draft } from './draft.ts';
import { entriesAfter, follow } from './follow.ts';
import { Matches } from './matches.ts';
import type { GameRecord, Now } from './record.ts';
import { dismissStandIns } from './stand-ins.ts';
import { deleteGame, readGame, writeChange, type Change } from './store.ts';
import { markAbsences } from './timekeeping.ts';
import type { Uptime } from './uptime.ts';

/** How many changes may wait at one table, and how often one is tried again after another process came first. */
const MOST_WAITING = 64;
const MOST_ATTEMPTS = 20;
const CACHED_RECORDS = 10_000;

export interface Committed {
  readonly id: string;
  readonly before: GameRecord | undefined;
  /** None once the game has been deleted. */
  readonly record: GameRecord | undefined;
  readonly entries: readonly Entry[];
  readonly lines: readonly ChatLine[];
  /** Whether something was put in the outbox. */
  readonly posted: boolean;
}

export interface Outcome {
  readonly record: GameRecord;
  readonly entries: readonly Entry[];
}

/** Whoever changes a game. The server's own changes have no actor. */
export interface Actor extends Person {
  readonly invitation?: string;
}

type Verdict = 'changed' | 'unchanged' | 'deleted';

/** It may be run again, on a newer draft. Returning nothing means `changed`. */
export type Edit = (draft: Draft) => Promise<Verdict | undefined> | Promise<void> | Verdict | undefined;

export interface TablesOptions {
  readonly now: () => number;
  readonly uptime: Uptime;
  readonly commit: Commit;
  /** No other process writes, so what this one last committed need not be read again. */
  readonly isAlone?: boolean;
  readonly botPaceMs: number;
  readonly onlineAt: (game: string) => readonly string[];
}

/** The one way in which games change: read, edit a draft, commit over the version that was read, and only then tell. */
export class Tables extends EventEmitter<{ committed: [Committed] }> {
  readonly matches: Matches;
  readonly #sql: Sql;
  readonly #options: TablesOptions;
  readonly #queues = new Queues(MOST_WAITING);
  readonly #committed = new LRUCache<string, GameRecord>({ max: CACHED_RECORDS });

  constructor(sql: Sql, options: TablesOptions) {
    super();
    this.#sql = sql;
    this.#options = options;
    this.matches = new Matches(sql);
  }

  nowAt(game: string): Now {
    const { now, uptime, onlineAt } = this.#options;
    const time = now();
    return { time, uptime: uptime.at(time), online: onlineAt(game) };
  }

  /** Stores a new game, with the log that it brings. */
  async create(record: GameRecord, host: Person, log: readonly Entry[], edit: Edit): Promise<Outcome> {
    const draft = await this.#draft(record);
    await edit(draft);
    const outcome = await this.#commit(undefined, draft, host, log);
    if (!outcome) throw new Error('A new game cannot have been overtaken');
    return outcome;
  }

  change(id: string, actor: Actor | undefined, edit: Edit): Promise<Outcome> {
    return this.#queues.run(id, async () => {
      for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
        const outcome = await this.#attempt(id, actor, edit);
        if (outcome) return outcome;
      }
      throw new RequestError('busy');
    });
  }

  /** A change of the server's own, to a game that may have been deleted meanwhile. */
  async changeIfThere(id: string, edit: Edit): Promise<void> {
    await this.change(id, undefined, edit).catch((error: unknown) => {
      if (!(error instanceof RequestError && error.code === 'no-such-game')) throw error;
    });
  }

  async #draft(record: GameRecord): Promise<Draft> {
    await this.#options.uptime.catchUp();
    // Nothing else in a record is changed in place.
    const copy = {
      ...record,
      members: record.members.map((member) => ({ ...member })),
      seats: record.seats.map((seat) => ({ ...seat })),
    };
    return new Draft(copy, this.nowAt(record.id), (): Promise<Match> => this.matches.borrow(record));
  }

  async #attempt(id: string, actor: Actor | undefined, edit: Edit): Promise<Outcome | undefined> {
    const before = this.#committed.get(id) ?? (await readGame(this.#sql, id));
    // Whatever comes of this attempt, only a commit that is known to have succeeded is remembered.
    this.#committed.delete(id);
    if (!before) throw new RequestError('no-such-game');
    if (actor) visible(before, { person: actor.id, invitation: actor.invitation });
    const draft = await this.#draft(before);
    if (actor) draft.greet(actor);
    if (actor) await dismissStandIns(draft, actor.id);
    markAbsences(draft.record, draft.now.uptime);
    if (before.play && isClosingTime(before.play, draft.now.time)) (await draft.match()).tellTime(draft.now.time);

    const verdict = await edit(draft);
    // What made the edit needless may have been committed by another process since `before` was read.
    if (verdict === 'unchanged') return { record: (await readGame(this.#sql, id)) ?? before, entries: [] };
    if (verdict !== 'deleted') return this.#commit(before, draft, actor);
    if (!(await deleteGame(this.#sql, before))) return undefined;
    this.emit('committed', { id, before, record: undefined, entries: [], lines: [], posted: false });
    if (before.rematchOf !== null) await this.#forgetRematch(before.rematchOf, id);
    return { record: before, entries: [] };
  }

  async #forgetRematch(id: string, rematch: string): Promise<void> {
    await this.changeIfThere(id, ({ record }) => {
      if (record.rematch !== rematch) return 'unchanged';
      record.rematch = null;
      return 'changed';
    });
  }

  async #commit(before: GameRecord | undefined, draft: Draft, actor?: Person, brought: readonly Entry[] = []) {
    const { botPaceMs, commit, isAlone } = this.#options;
    const { record, lines, receipt, now } = draft;
    const match = await draft.settle();
    const entries = [...brought, ...(match ? entriesAfter(match, record.entry) : [])];
    if (match) follow(record, match, now.uptime, botPaceMs);
    record.version++;
    record.updatedAt = now.time;

    const postings = postingsFor(before, record, actor?.id, (person) => now.online.includes(person));
    const change: Change = { before, record, entries, lines, receipt, postings };
    const written = await commit(record.id, (sql) => writeChange(sql, change));
    if (written === 'overtaken') return undefined;
    if (isAlone && before) this.#committed.set(record.id, record);
    if (match) this.matches.keep(record.id, match);
    this.emit('committed', { id: record.id, before, record, entries, lines, ...written });
    return { record, entries };
  }
}
