import { fileURLToPath } from 'node:url';
import { describe, expect, onTestFinished, test } from 'vitest';
import { restore } from '../../src/server/storage/backup.ts';
import { readJson } from '../kit/shared.ts';
import { client, holderOf, MINUTE, pass, table, until } from './kit/people.ts';
import { KINDS, usePlaces } from './kit/places.ts';
import { serve, serveAfter } from './kit/process.ts';

const places = usePlaces();
const HOUR = 60 * MINUTE;
const WEEK = 7 * 24 * HOUR;
const hoursOf = (ms) => Math.round(ms / HOUR);
const namesOf = ({ seats }) => seats.map(({ name }) => name);

function stopLater(server) {
  onTestFinished(() => server.stop());
  return server;
}

describe.each(KINDS)('%s', (kind) => {
  test('time with the server off or asleep counts for no clock and no absence, and the time around it does', async () => {
    const location = await places.location(kind);
    const site = { ...stopLater(await serve(location)) };
    const settings = { clock: { minutes: 6000, incrementSeconds: 0 } };
    const { id, params, players } = await table(site, { settings });
    const [ada, ben] = players;
    await site.skip(2 * HOUR);
    await ben.send(id, { type: 'end' });
    await site.stop();

    Object.assign(site, stopLater(await serveAfter(2 * HOUR + WEEK, location)));
    await site.sleep(WEEK);
    expect(await ben.refusal('handSeat', { params: { id, seat: 0 }, body: { to: 'nobody' } })).toBe('host-only');
    const { now, view } = await ben.call('game', { params });
    const [{ since, absentAt }] = view.seats;
    expect([view.status, hoursOf(now - since), hoursOf(absentAt - now)]).toEqual(['running', 2, 70]);
    expect(hoursOf((await ada.send(id, pass(0))).view.seats[0].usedMs)).toBe(2);
    await site.skip(73 * HOUR);
    await until(async () => (await ada.view(id)).seats[1].absent);
  });

  // The first release wrote this backup, so it is never made again.
  test('the first release’s tables come through a week off and the upgrade with their players and names', async () => {
    const stored = (name) => fileURLToPath(new URL(`stored/seats-1/${name}`, import.meta.url));
    const { written, links, games } = readJson(stored('facts.json'));
    const location = await places.location(kind);
    await restore(location, stored('backup.gz'));
    const site = stopLater(await serveAfter(written + WEEK - Date.now(), location));
    const signIn = async (name) =>
      holderOf(site, (await client(site).call('signInByLink', { body: { token: links[name], bearer: true } })).token);
    const [ada, di, eve, fay] = await Promise.all(['Ada', 'Di', 'Eve', 'Fay'].map(signIn));

    await until(async () => (await ada.view(games.ignored)).awaited.length === 1);
    expect(await ada.view(games.ignored)).toMatchObject({ status: 'running', awaited: [2], play: { proposals: [] } });
    const { view: asked } = await ada.call('attend', { params: { id: games.asked } });
    expect(asked).toMatchObject({ play: { proposals: [{ kind: 'end' }] }, seats: Array(3).fill({ absent: false }) });
    expect(hoursOf((await ada.send(games.asked, pass(0))).view.seats[0].usedMs)).toBe(0);
    expect((await ada.view(games.rematched)).rematch).toBeNull();
    const { setup } = await ada.call('download', { params: { id: games.misnamed } });
    expect(setup.players).toEqual(['A da [2J', 'B en', '#3']);

    const hers = (await di.call('lobby')).mine.games.map(({ id }) => id);
    expect(hers.sort()).toEqual([games.handedOn, games.lost].sort());
    expect((await di.call('takeSeat', { params: { id: games.lost }, body: {} })).view.host.name).toBe('Di');
    expect(await fay.refusal('game', { params: { id: games.left } })).toBe('no-such-game');

    const seconds = () =>
      Promise.all([games.handedOn, games.left, games.deleted].map(async (id) => namesOf(await ada.view(id))[1]));
    expect(await seconds()).toEqual(['Eve', 'Fay', 'Eve']);
    for (const each of [eve, fay]) await each.call('deleteMe', { body: {} });
    expect(await seconds()).toEqual(['Di', '#2', '#2']);
  });
});
