import { execFile } from 'node:child_process';
import { existsSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { COMMAND } from '../../scripts/lib/build.js';
import { restore } from '../../src/server/storage/backup.ts';
import { DailyBackups } from '../../src/server/storage/daily-backups.ts';
import { client, pass, table } from './kit/people.ts';
import { KINDS, usePlaces } from './kit/places.ts';
import { flagsOf, serve } from './kit/process.ts';

const DAY = 24 * 3_600_000;
const places = usePlaces();

async function running(location) {
  const site = await serve(location);
  onTestFinished(() => site.stop());
  return site;
}

const adminOf =
  (location) =>
  async (...args) =>
    (await promisify(execFile)(process.execPath, [COMMAND, 'admin', ...args, ...flagsOf(location)])).stdout;

describe.each(process.env.BINARIO_LONG ? KINDS : ['SQLite'])('%s', (kind) => {
  test('the operator lists and removes people and games, with the server running or not', async () => {
    const location = await places.location(kind);
    const [site, admin] = [await running(location), adminOf(location)];
    const [{ id, params, players }, other] = [await table(site), await table(site)];
    expect(await admin('people')).toMatch(new RegExp(`^id +name +username +games.*^${players[1].id} +Ben +1 `, 'ms'));
    expect(JSON.parse(await admin('games', '--json'))).toContainEqual(
      expect.objectContaining({ id, status: 'running', players: ['Ada', 'Ben', 'Cy'] }),
    );

    expect(await admin('remove-person', players[1].id)).toContain('Removed Ben');
    expect(await players[1].refusal('notes', { params })).toBe('not-signed-in');
    expect((await players[0].view(id)).seats[1]).toMatchObject({ holder: null, name: '#2' });
    await expect(admin('remove-person', 'Ada')).rejects.toMatchObject({ code: 1, stderr: /Nobody has the id/ });

    await site.stop();
    await admin('remove-game', id);
    const again = await running(location);
    expect(await client(again, players[0].headers).refusal('game', { params })).toBe('no-such-game');
    expect((await client(again, other.players[0].headers).view(other.id)).status).toBe('running');
  });

  test('a closed server takes its own people and whom they invite; its metrics are the operator’s', async () => {
    const location = await places.location(kind);
    const [site, admin] = [await running(location), adminOf(location)];
    const { id, params, invitation, players } = await table(site, { settings: { visibility: 'public' } });
    const account = { username: 'ada', password: 'the right phrase' };
    await players[0].call('setAccount', { body: account });
    await admin('close');

    const stranger = client(site);
    const enter = (invitedTo?) => stranger.refusal('enter', { body: { name: 'Dee', invitedTo } });
    const refusals = [
      ...[enter(), enter({ id, invitation: 'guess' }), stranger.refusal('wantCopies', { body: { wanted: true } })],
      ...[stranger.refusal('lobby'), stranger.refusal('game', { params }), stranger.refusal('chat', { params })],
    ];
    expect(new Set(await Promise.all(refusals))).toEqual(new Set(['closed']));
    expect((await stranger.watch(id).hears('error')).error.code).toBe('closed');
    await stranger.watch(id, { invitation }).hears('update');
    await stranger.call('game', { params, query: { invitation } });
    await stranger.call('signIn', { body: account });
    expect(await enter({ id, invitation })).toBeUndefined();
    await players[0].send(id, pass(0));

    const asked = (path, token, init = {}) =>
      fetch(site.address + path, { ...init, headers: { authorization: `Bearer ${token}` } });
    expect((await asked('/metrics', players[0].token)).status).toBe(404);
    expect((await asked('/operator/orders', players[0].token, { method: 'POST' })).status).toBe(404);
    const metrics = await (await asked('/metrics', (await admin('token')).trim())).text();
    expect(metrics).toMatch(/^binario_moves_total 1$/m);
    expect(metrics).toMatch(/^binario_live_games 1$/m);
    expect(metrics).toContain('route="/api/games/:id/commands",status="200"} 1');
    expect(metrics).not.toContain(id);

    await admin('open');
    expect(await enter()).toBeUndefined();
  });

  test('a backup is made each day, seven are kept, and the latest restores the server', async () => {
    const location = await places.location(kind);
    const site = await running(location);
    const { id, players } = await table(site);
    const data = location.data ?? places.path();
    const folder = join(data, 'backups');
    let now = Date.UTC(2030, 0, 1);
    const backups = new DailyBackups({ ...location, data }, 'ours', { info: vi.fn() }, () => now);
    onTestFinished(() => backups.stop());
    await backups.makeIfDue();
    const others = ['2029-01-01-theirs.gz', 'by-hand.gz'];
    for (const name of [...others, '2029-01-01-ours.gz.12.part']) writeFileSync(join(folder, name), '');
    await players[0].send(id, pass(0));
    for (let half = 0; half < 16; half++) {
      now += DAY / 2;
      await backups.makeIfDue();
    }
    const kept = [3, 4, 5, 6, 7, 8, 9].map((day) => `2030-01-0${day}-ours.gz`);
    expect(readdirSync(folder).sort()).toEqual([...others, ...kept].sort());
    const latest = join(folder, kept[6]);
    expect(statSync(latest)).toMatchObject({ mode: 0o100600, mtimeMs: backups.latestAt() });

    const restored = { data: places.path() };
    await restore(restored, latest);
    expect((await client(await running(restored), players[1].headers).send(id, pass(1))).view.entry).toBe(2);
  });
});

test('no backup is made where none is to be kept, and no command makes a database', async () => {
  const data = places.path();
  const backups = new DailyBackups({ data, keepBackups: 0 }, 'ours', {}, Date.now);
  await backups.makeIfDue().finally(() => backups.stop());
  await expect(adminOf({ data })('close')).rejects.toMatchObject({ code: 1, stderr: /There is no database/ });
  expect(existsSync(data)).toBe(false);
});
