import { LIMITS, type BodyOf, type ReplyOf } from '../../protocol/index.ts';
import { RequestError } from '../errors.ts';
import { newId } from '../secrets.ts';
import { inBatches, type Sql } from '../storage/schema.ts';

// Private copies of the games that people play in their browsers. A log only grows, and only from the version that its
// sender has seen, so the server never has to choose between two lines of play.

/** What a row takes besides its text. */
const ROW_BYTES = 30;
/** All copies are summed whenever one has grown by so much. */
const AUDIT_BYTES = 64 * 1024;
/** How many deletions are remembered for a person's other devices. */
const MOST_DELETED = 1000;

const copiesOf = (sql: Sql, person: string) => sql.selectFrom('copies').where('person_id', '=', person);

const rowOf = (sql: Sql, person: string, game: string) =>
  copiesOf(sql, person).selectAll().where('game_id', '=', game).executeTakeFirst();

/** A change to a person's copies waits for any other, since each begins by writing the person's row. */
function inTurn<T>(sql: Sql, person: string, work: (within: Sql, wanted: boolean) => Promise<T>): Promise<T> {
  return sql.transaction().execute(async (within) => {
    const touch = within.updateTable('people').set((row) => ({ wants_copies: row.ref('wants_copies') }));
    const row = await touch.where('id', '=', person).returning('wants_copies').executeTakeFirst();
    if (!row) throw new RequestError('not-signed-in');
    return work(within, row.wants_copies === 1);
  });
}

export async function listCopies(sql: Sql, person: string): Promise<Omit<ReplyOf<'copies'>, 'owner' | 'gone'>> {
  const owner = await sql.selectFrom('people').select('wants_copies').where('id', '=', person).executeTakeFirst();
  const all = copiesOf(sql, person).select(['game_id', 'version', 'entries', 'bytes']);
  const rows = await all.orderBy('updated_at', 'desc').execute();
  return {
    wanted: owner?.wants_copies === 1,
    bytes: rows.reduce((sum, { bytes }) => sum + bytes, 0),
    copies: rows.map(({ game_id: id, version, entries, bytes }) => ({ id, version, entries, deleted: bytes === 0 })),
  };
}

export function wantCopies(sql: Sql, person: string, wanted: boolean): Promise<void> {
  return sql.transaction().execute(async (within) => {
    const choice = within.updateTable('people').set({ wants_copies: wanted ? 1 : 0 });
    await choice.where('id', '=', person).execute();
    if (!wanted) await within.deleteFrom('copies').where('person_id', '=', person).execute();
  });
}

export async function readCopy(sql: Sql, person: string, game: string): Promise<ReplyOf<'copy'>> {
  const row = await rowOf(sql, person, game);
  if (!row?.summary) throw new RequestError('not-found');
  const log = sql.selectFrom('copy_entries').select('entry').where('copy_id', '=', row.id);
  const entries = await log.where('place', '<', row.entries).orderBy('place').execute();
  // It has been deleted between the two questions.
  if (entries.length < row.entries) throw new RequestError('not-found');
  const parse = (text: string) => JSON.parse(text) as object;
  return { version: row.version, summary: parse(row.summary), entries: entries.map(({ entry }) => parse(entry)) };
}

function textOf(value: object): string {
  try {
    return JSON.stringify(value);
  } catch (cause) {
    throw new RequestError('bad-request', { field: 'body', detail: 'is nested too deeply' }, { cause });
  }
}

const sizeOf = (texts: readonly string[]) => texts.reduce((sum, text) => sum + Buffer.byteLength(text) + ROW_BYTES, 0);

async function requireRoom(sql: Sql, person: string, before: number, after: number): Promise<void> {
  const { games, bytes, serverBytes } = LIMITS.copies;
  const used = async (rows: ReturnType<typeof copiesOf>) => {
    const totals = rows.select(({ fn }) => [fn.sum('bytes').as('bytes'), fn.count('summary').as('games')]);
    const row = await totals.executeTakeFirstOrThrow();
    return { bytes: Number(row.bytes) + after - before, games: Number(row.games) + Number(before === 0) };
  };
  const own = await used(copiesOf(sql, person));
  if (own.bytes > bytes || own.games > games) throw new RequestError('copies-full', { games, megabytes: bytes / 1e6 });
  if (before > 0 && Math.floor(before / AUDIT_BYTES) === Math.floor(after / AUDIT_BYTES)) return;
  if ((await used(sql.selectFrom('copies'))).bytes > serverBytes) throw new RequestError('no-room-for-copies');
}

/** Returns the new version. */
export function extendCopy(sql: Sql, person: string, game: string, body: BodyOf<'extendCopy'>, now: number) {
  const [summary, added] = [textOf(body.summary), body.entries.map(textOf)];
  return inTurn(sql, person, async (within, wanted) => {
    if (!wanted) throw new RequestError('copies-off');
    const old = await rowOf(within, person, game);
    if ((old?.version ?? null) !== body.over) throw new RequestError('changed-elsewhere');
    const { id = newId(16), entries: first = 0, bytes: before = 0 } = old ?? {};
    const entries = first + added.length;
    if (entries > LIMITS.entriesPerGame) {
      throw new RequestError('limit-reached', { what: 'moves', most: LIMITS.entriesPerGame });
    }
    const bytes = before - sizeOf(old?.summary ? [old.summary] : []) + sizeOf([summary, ...added]);
    await requireRoom(within, person, before, bytes);

    const copy = { version: newId(), entries, bytes, summary, updated_at: now };
    await within
      .insertInto('copies')
      .values({ id, person_id: person, game_id: game, ...copy })
      .onConflict((conflict) => conflict.column('id').doUpdateSet(copy))
      .execute();
    const rows = added.map((entry, index) => ({ copy_id: id, place: first + index, entry }));
    for (const batch of inBatches(rows)) await within.insertInto('copy_entries').values(batch).execute();
    return copy.version;
  });
}

/** Leaves only the game's id, from which the person's other devices learn that it was deleted. */
export function dropCopy(sql: Sql, person: string, game: string, now: number): Promise<void> {
  return inTurn(sql, person, async (within) => {
    const old = await rowOf(within, person, game);
    if (!old?.summary) return;
    const deleted = copiesOf(within, person).select('id').where('summary', 'is', null);
    const oldest = (await deleted.orderBy('updated_at', 'desc').execute()).slice(MOST_DELETED - 1);
    const ids = [old, ...oldest].map(({ id }) => id);
    await within.deleteFrom('copies').where('id', 'in', ids).execute();
    const empty = { id: newId(16), version: newId(), entries: 0, bytes: 0, summary: null, updated_at: now };
    await within
      .insertInto('copies')
      .values({ ...old, ...empty })
      .execute();
  });
}

/** Unless the heir has turned copies off. Of a game that both have, the heir's copy stays. */
export async function handOverCopies(sql: Sql, guest: string, heir: string): Promise<void> {
  const { wanted } = await listCopies(sql, heir);
  if (!wanted) return;
  await sql
    .updateTable('copies')
    .set({ person_id: heir })
    .where('person_id', '=', guest)
    .where('game_id', 'not in', copiesOf(sql, heir).select('game_id'))
    .execute();
}
