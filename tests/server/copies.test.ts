import { expect, onTestFinished, test } from 'vitest';
import { LIMITS } from '../../src/protocol/index.ts';
import { addGuest } from '../../src/server/people/accounts.ts';
import { extendCopy, readCopy } from '../../src/server/people/copies.ts';
import { dropExpiredSessions, openSession, SESSION_MS } from '../../src/server/people/sessions.ts';
import { backUp, restore } from '../../src/server/storage/backup.ts';
import { openDatabase } from '../../src/server/storage/open.ts';
import { usePlaces } from './kit/places.ts';

const places = usePlaces();
const COPY = { over: null, summary: { updated: 1 }, entries: [{ number: 1 }, { number: 2 }] };

async function open(location = { data: places.path() }) {
  const database = await openDatabase(location);
  onTestFinished(() => database.close());
  return database.sql;
}

async function guestWithCopy(sql, name = '', now = 0) {
  const person = await addGuest(sql, name, 'en', now);
  await openSession(sql, person, now);
  await extendCopy(sql, person, 'g', COPY, now);
  return person;
}

test('a backup holds the copies', async () => {
  const [from, to, file] = [{ data: places.path() }, { data: places.path() }, places.path('backup.gz')];
  const sql = await open(from);
  const person = await guestWithCopy(sql);
  await backUp(from, file);
  await restore(to, file);
  expect(await readCopy(await open(to), person, 'g')).toEqual(await readCopy(sql, person, 'g'));
});

test('a nameless guest whose last session has ended goes, with every row of the copies', async () => {
  const sql = await open();
  await guestWithCopy(sql);
  const staying = [await guestWithCopy(sql, 'Ada'), await guestWithCopy(sql, '', SESSION_MS)];
  await dropExpiredSessions(sql, SESSION_MS + 1);
  const owners = await sql.selectFrom('copies').select('person_id').execute();
  expect(owners.map(({ person_id: id }) => id).sort()).toEqual(staying.sort());
  expect(await sql.selectFrom('copy_entries').selectAll().execute()).toHaveLength(4);
});

test('all copies together stay within the server’s limit', async () => {
  const sql = await open();
  await guestWithCopy(sql);
  await sql.updateTable('copies').set({ bytes: LIMITS.copies.serverBytes }).execute();
  await expect(guestWithCopy(sql)).rejects.toMatchObject({ code: 'no-room-for-copies' });
});
