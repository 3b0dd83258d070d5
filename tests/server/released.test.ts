// All that the first release stored on a server opens whole. It wrote the files in `stored/format-1`, and `facts.json`
// is what it answered about them, so they are never made again.
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gunzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { backUp, restore } from '../../src/server/storage/backup.ts';
import { readJson } from '../kit/shared.ts';
import { client, holderOf } from './kit/people.ts';
import { queryPostgres, usePlaces } from './kit/places.ts';
import { serve } from './kit/process.ts';

const places = usePlaces();
const pathOf = (name) => fileURLToPath(new URL(`stored/format-1/${name}`, import.meta.url));
const unpacked = (path) => gunzipSync(readFileSync(path));
const { written, account, tokens, link, games } = readJson(pathOf('facts.json'));

function sqliteFile({ data }) {
  mkdirSync(data);
  writeFileSync(join(data, 'binario.db'), unpacked(pathOf('binario.db.gz')));
}
const postgresDump = ({ database }) => queryPostgres(database, String(unpacked(pathOf('postgres.sql.gz'))));
const backup = (location) => restore(location, pathOf('backup.gz'));

test.each([
  ['database', 'SQLite', sqliteFile],
  ['database', 'PostgreSQL', postgresDump],
  ['backup', 'SQLite', backup],
  ['backup', 'PostgreSQL', backup],
])('its %s opens in %s with every account, game, order, line of chat and note', async (_, kind, fill) => {
  const location = await places.location(kind);
  await fill(location);
  const site = await serve(location);
  onTestFinished(() => site.stop());
  // The server's clock is put to the day after they were written, whatever today is.
  await site.skip(written + 24 * 3_600_000 - Date.now());

  const ada = holderOf(site, (await client(site).call('signIn', { body: { ...account, bearer: true } })).token);
  expect((await holderOf(site, tokens.ben).call('me')).me).toMatchObject({ name: 'Ben', locale: 'it' });
  const di = await client(site).call('signInByLink', { body: { token: link, bearer: true } });
  expect(di.me).toMatchObject({ name: 'Di', webhook: { form: 'slack' } });
  expect(await ada.call('copies')).toMatchObject({ wanted: true, copies: [] });

  const { titles, games: finished } = await ada.call('person', { params: { id: (await ada.call('me')).me.id } });
  expect(finished.map(({ id }) => id)).toEqual(games.filter(({ status }) => status === 'finished').map(({ id }) => id));
  expect(titles).not.toEqual([]);
  expect((await ada.call('lobby', { query: { title: '1830', pace: 'daily' } })).mine.games).not.toEqual([]);

  const lobby = await ada.call('lobby');
  expect([...lobby.mine.games, ...lobby['mine-finished'].games]).toHaveLength(games.length);
  for (const { id, holders, orders, chat, notes, cash, save, next, ...rest } of games) {
    const params = { id };
    const view = await ada.view(id);
    expect(view).toMatchObject(rest);
    expect(view.seats.map(({ holder, bot }) => holder?.name ?? bot)).toEqual(holders);
    expect(view.play?.seats.flatMap((seat) => seat.orders.map(({ order }) => order))).toEqual(orders);
    expect((await ada.call('chat', { params })).lines.map(({ text }) => text)).toEqual(chat);
    expect((await ada.call('notes', { params })).text).toBe(notes);
    if (!save) continue;
    expect((await ada.call('position', { params })).game.players.map((each) => each.cash)).toEqual(cash);
    // A save has since come to name its bots.
    const download = JSON.stringify({ ...(await ada.call('download', { params })), bots: undefined });
    expect(createHash('sha256').update(download).digest('hex')).toBe(save);
    if (next) expect((await ada.send(id, next)).view.version).toBeGreaterThan(view.version);
  }
});

test('its database can be backed up before it is upgraded, as it would have done itself', async () => {
  const [location, file] = [await places.location('SQLite'), places.path('backup.gz')];
  sqliteFile(location);
  await backUp(location, file);
  expect(String(unpacked(file))).toBe(String(unpacked(pathOf('backup.gz'))));
});
