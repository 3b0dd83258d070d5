import type { ChatLine } from '../../protocol/index.ts';
import type { Entry } from '../../records/index.ts';
import type { Posting } from '../notices/notice.ts';
import { enqueue } from '../notices/outbox.ts';
import { writeResults } from '../results/results.ts';
import { inBatches, type Sql } from '../storage/schema.ts';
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

export async function readGame(sql: Sql, id: string): Promise<GameRecord | undefined> {
  const row = await sql.selectFrom('games').select('record').where('id', '=', id).executeTakeFirst();
  return row && parseRecord(row);
}

/** A committed entry never changes, so these agree with any record that counts up to `upTo`. */
export async function readEntries(sql: Sql, id: string, after: number, upTo: number): Promise<Entry[]> {
  if (after >= upTo) return [];
  const rows = await sql
    .selectFrom('entries')
    .select('entry')
    .where('game_id', '=', id)
    .where('number', '>', after)
    .where('number', '<=', upTo)
    .orderBy('number')
    .execute();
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

export async function readReceipt(sql: Sql, game: string, id: string): Promise<string | undefined> {
  const kept = sql.selectFrom('receipts').select('digest').where('game_id', '=', game).where('id', '=', id);
  return (await kept.executeTakeFirst())?.digest;
}

const columnsOf = (record: GameRecord) => ({
  version: record.version,
  record: JSON.stringify(record),
  shelf: record.settings.visibility === 'public' ? record.status : null,
  title: record.title,
  pace: record.settings.pace,
  host_id: record.status === 'finished' ? null : record.host,
  due_at: dueAt(record),
  updated_at: record.updatedAt,
});

function standing(record: GameRecord, person: string) {
  const finished = record.status === 'finished';
  return { finished: finished ? 1 : 0, waiting: waitsFor(record, person) ? 1 : 0 } as const;
}

async function writeMembers(sql: Sql, { before, record }: Change): Promise<void> {
  const changed = record.members.flatMap(({ id }) => {
    const [was, is] = [before && memberOf(before, id) && standing(before, id), standing(record, id)];
    const same = was?.finished === is.finished && was.waiting === is.waiting;
    return same ? [] : [{ game_id: record.id, person_id: id, changed_at: record.updatedAt, ...is }];
  });
  if (changed.length > 0) {
    await sql
      .insertInto('members')
      .values(changed)
      .onConflict((conflict) =>
        conflict.columns(['game_id', 'person_id']).doUpdateSet((eb) => ({
          finished: eb.ref('excluded.finished'),
          waiting: eb.ref('excluded.waiting'),
          changed_at: eb.ref('excluded.changed_at'),
        })),
      )
      .execute();
  }
  const gone = before?.members.filter(({ id }) => !memberOf(record, id)).map(({ id }) => id) ?? [];
  if (gone.length > 0) {
    await sql.deleteFrom('members').where('game_id', '=', record.id).where('person_id', 'in', gone).execute();
  }
}

/** Writes a change within a transaction. It says `overtaken`, and writes nothing, if another came first. */
export async function writeChange(sql: Sql, change: Change): Promise<'overtaken' | { posted: boolean }> {
  const { before, record, entries, lines, receipt, postings } = change;
  const game_id = record.id;
  if (before) {
    const update = sql.updateTable('games').set(columnsOf(record)).where('id', '=', game_id);
    const { numUpdatedRows } = await update.where('version', '=', before.version).executeTakeFirst();
    if (numUpdatedRows === 0n) return 'overtaken';
  } else {
    await sql
      .insertInto('games')
      .values({ id: game_id, ...columnsOf(record) })
      .execute();
  }
  for (const batch of inBatches(entries)) {
    const rows = batch.map((entry) => ({ game_id, number: entry.number, entry: JSON.stringify(entry) }));
    await sql.insertInto('entries').values(rows).execute();
  }
  for (const { author, ...line } of lines) {
    const row = { game_id, person_id: author?.id ?? null, name: author?.name ?? '', ...line };
    await sql.insertInto('chat').values(row).execute();
  }
  if (receipt)
    await sql
      .insertInto('receipts')
      .values({ game_id, ...receipt })
      .execute();
  await writeMembers(sql, change);
  await writeResults(sql, before, record);
  return { posted: await enqueue(sql, record, postings) };
}

/** Says whether the game was still as given, and so is gone. */
export async function deleteGame(sql: Sql, { id, version }: GameRecord): Promise<boolean> {
  const deletion = sql.deleteFrom('games').where('id', '=', id).where('version', '=', version);
  return (await deletion.executeTakeFirst()).numDeletedRows > 0n;
}
