import { isDeepStrictEqual } from 'node:util';
import type { ChatLine } from '../../protocol/index.ts';
import type { Entry } from '../../records/index.ts';
import type { Posting } from '../notices/notice.ts';
import { enqueue } from '../notices/outbox.ts';
import { writeResults } from '../results/results.ts';
import { prepared } from '../storage/prepared.ts';
import { inBatches, type Schema, type Sql } from '../storage/schema.ts';
import { memberOf, waitsFor, type GameRecord } from './record.ts';
import { dueAt } from './timekeeping.ts';

export interface Receipt {
  readonly id: string;
  readonly digest: string;
}

/** One change of a game, which is committed whole or not at all. */
export interface Change {
  /** None for a new game. */
  readonly before: GameRecord | undefined;
  readonly record: GameRecord;
  readonly entries: readonly Entry[];
  readonly lines: readonly ChatLine[];
  readonly receipt?: Receipt;
  readonly postings: readonly Posting[];
}

export const parseRecord = (row: { record: string }): GameRecord => JSON.parse(row.record) as GameRecord;

const selectGame = prepared((sql, { id }: { id: string }) =>
  sql.selectFrom('games').select('record').where('id', '=', id).compile(),
);

export async function readGame(sql: Sql, id: string): Promise<GameRecord | undefined> {
  const [row] = (await selectGame(sql, { id })).rows;
  return row && parseRecord(row);
}

const selectEntries = prepared((sql, { id, after, upTo }: { id: string; after: number; upTo: number }) =>
  sql
    .selectFrom('entries')
    .select('entry')
    .where('game_id', '=', id)
    .where('number', '>', after)
    .where('number', '<=', upTo)
    .orderBy('number')
    .compile(),
);

/** A committed entry never changes, so these agree with any record that counts up to `upTo`. */
export async function readEntries(sql: Sql, id: string, after: number, upTo: number): Promise<Entry[]> {
  if (after >= upTo) return [];
  const { rows } = await selectEntries(sql, { id, after, upTo });
  return rows.map(({ entry }) => JSON.parse(entry) as Entry);
}

export async function readChat(sql: Sql, id: string, after: number, upTo: number): Promise<ChatLine[]> {
  if (after >= upTo) return [];
  const rows = await sql
    .selectFrom('chat')
    .selectAll()
    .where('game_id', '=', id)
    .where('number', '>', after)
    .where('number', '<=', upTo)
    .orderBy('number')
    .execute();
  return rows.map(({ number, at, entry, text, name, person_id: author }) => ({
    ...{ number, at, entry, text },
    author: author === null ? null : { id: author, name },
  }));
}

const selectReceipt = prepared((sql, { game, id }: { game: string; id: string }) =>
  sql.selectFrom('receipts').select('digest').where('game_id', '=', game).where('id', '=', id).compile(),
);

export async function readReceipt(sql: Sql, game: string, id: string): Promise<string | undefined> {
  return (await selectReceipt(sql, { game, id })).rows[0]?.digest;
}

/** The columns that every change writes. */
const stateOf = (record: GameRecord) => ({
  id: record.id,
  version: record.version,
  record: JSON.stringify(record),
  due_at: dueAt(record),
  updated_at: record.updatedAt,
});

/** Those by which a game is listed. SQLite rewrites a column's index even for the same value, so a move leaves them out. */
const listingOf = ({ settings, status, title, host }: GameRecord) => ({
  shelf: settings.visibility === 'public' ? status : null,
  title,
  pace: settings.pace,
  host_id: status === 'finished' ? null : host,
});

const updateState = prepared(
  (sql, { over, id, version, record, due_at, updated_at }: ReturnType<typeof stateOf> & { over: number }) =>
    sql
      .updateTable('games')
      .set({ version, record, due_at, updated_at })
      .where('id', '=', id)
      .where('version', '=', over)
      .compile(),
);

/** Says whether the game was still at the version that the change was made from. */
async function writeGame(sql: Sql, { before, record }: Change): Promise<boolean> {
  const [state, listing] = [stateOf(record), listingOf(record)];
  if (!before) {
    await sql
      .insertInto('games')
      .values({ ...state, ...listing })
      .execute();
    return true;
  }
  const { numAffectedRows } = await updateState(sql, { over: before.version, ...state });
  if (!numAffectedRows) return false;
  if (!isDeepStrictEqual(listing, listingOf(before))) {
    await sql.updateTable('games').set(listing).where('id', '=', record.id).execute();
  }
  return true;
}

/** A move and the automatic ones after it are seldom more. */
const FEW_ENTRIES = 4;

const insertEntry = prepared((sql, { game_id, number, entry }: Schema['entries']) =>
  sql.insertInto('entries').values({ game_id, number, entry }).compile(),
);

async function writeEntries(sql: Sql, { record, entries }: Change): Promise<void> {
  const rows = entries.map((entry) => ({ game_id: record.id, number: entry.number, entry: JSON.stringify(entry) }));
  if (rows.length <= FEW_ENTRIES) for (const row of rows) await insertEntry(sql, row);
  else for (const batch of inBatches(rows)) await sql.insertInto('entries').values(batch).execute();
}

const insertReceipt = prepared((sql, { game_id, id, digest }: Schema['receipts']) =>
  sql.insertInto('receipts').values({ game_id, id, digest }).compile(),
);

const upsertMember = prepared((sql, { game_id, person_id, finished, waiting, changed_at }: Schema['members']) =>
  sql
    .insertInto('members')
    .values({ game_id, person_id, finished, waiting, changed_at })
    .onConflict((conflict) => conflict.columns(['game_id', 'person_id']).doUpdateSet({ finished, waiting, changed_at }))
    .compile(),
);

function standing(record: GameRecord, person: string) {
  const finished = record.status === 'finished';
  return { finished: finished ? 1 : 0, waiting: waitsFor(record, person) ? 1 : 0 } as const;
}

async function writeMembers(sql: Sql, { before, record }: Change): Promise<void> {
  for (const { id } of record.members) {
    const [was, is] = [before && memberOf(before, id) && standing(before, id), standing(record, id)];
    if (was?.finished === is.finished && was.waiting === is.waiting) continue;
    await upsertMember(sql, { game_id: record.id, person_id: id, changed_at: record.updatedAt, ...is });
  }
  const gone = before?.members.filter(({ id }) => !memberOf(record, id)).map(({ id }) => id) ?? [];
  if (gone.length > 0) {
    await sql.deleteFrom('members').where('game_id', '=', record.id).where('person_id', 'in', gone).execute();
  }
}

/** Writes a change within a transaction. It says `overtaken`, and writes nothing, if another came first. */
export async function writeChange(sql: Sql, change: Change): Promise<'overtaken' | { posted: boolean }> {
  const { before, record, lines, receipt, postings } = change;
  const game_id = record.id;
  if (!(await writeGame(sql, change))) return 'overtaken';
  await writeEntries(sql, change);
  for (const { author, ...line } of lines) {
    const row = { game_id, person_id: author?.id ?? null, name: author?.name ?? '', ...line };
    await sql.insertInto('chat').values(row).execute();
  }
  if (receipt) await insertReceipt(sql, { game_id, ...receipt });
  await writeMembers(sql, change);
  await writeResults(sql, before, record);
  return { posted: await enqueue(sql, record, postings) };
}

/** Says whether the game was still as given, and so is gone. */
export async function deleteGame(sql: Sql, { id, version }: GameRecord): Promise<boolean> {
  const deletion = sql.deleteFrom('games').where('id', '=', id).where('version', '=', version);
  return (await deletion.executeTakeFirst()).numDeletedRows > 0n;
}
