import { expect, test } from 'vitest';
import { bid, endGame, guest, MINE, MINUTE, OPEN, pass, table, until } from '../kit/people.ts';

const HOUR = 60 * MINUTE;
const settings = { absenceMinutes: 24 * 60 };
const hoursOf = (ms) => Math.round(ms / HOUR);

export function absence(site) {
  test('each player’s time is counted, a turn earns its increment, and a pause stops it all', async () => {
    const clock = { minutes: 600, incrementSeconds: 3600 };
    const { id, params, players } = await table(site, { settings: { ...settings, clock } });
    const [ada, ben, cy] = players;
    await site.skip(3 * HOUR);
    await ada.send(id, pass(0));
    await site.skip(2 * HOUR);
    await cy.call('setPaused', { params, body: { paused: true } });
    await site.skip(100 * HOUR);
    await cy.call('setPaused', { params, body: { paused: false } });
    const { seats } = (await ben.send(id, pass(1))).view;
    expect(seats.map(({ usedMs }) => hoursOf(usedMs))).toEqual([3, 2, 0]);
    expect(seats.map(({ leftMs }) => hoursOf(leftMs))).toEqual([8, 9, 10]);
    expect(seats.map(({ since, absent }) => [since !== null, absent])).toEqual([
      [false, false],
      [false, false],
      [true, false],
    ]);
  });

  test('the host can hand on a seat only once it is abandoned, and its secrets do not go with it', async () => {
    const { id, params, invitation, players } = await table(site, { settings });
    const [ada, ben, cy] = players;
    await ada.send(id, bid(0, 'CA', 165));
    await ben.send(id, bid(1, 'MH', 115));
    await cy.send(id, bid(2, 'DH', 75));
    await ada.send(id, { type: 'seat', player: 0, proxies: [1] });
    await ada.send(id, bid(0, 'MH', 120));
    await ben.send(id, { type: 'order', player: 1, order: { kind: 'pass', everyRound: true, regardless: true } });
    const handing = { params: { id, seat: 1 }, body: { to: 'nobody' } };
    expect(await ada.refusal('handSeat', handing)).toBe('seat-in-use');

    const socket = ada.watch(id);
    await site.skip(20 * HOUR);
    await ada.call('say', { params, body: { text: 'Ben?' } });
    await site.skip(5 * HOUR);
    await socket.hears('update', ({ view }) => view.seats[1].absent);
    expect(await cy.refusal('handSeat', handing)).toBe('host-only');
    await ada.call('handSeat', handing);
    expect((await ben.view(id)).you).toMatchObject({ seats: [], invitation: null });

    const di = await guest(site, 'Di');
    const { view } = await di.call('takeSeat', { params, body: { invitation } });
    expect(view.seats[1]).toMatchObject({ name: 'Di', holder: { name: 'Di' }, absent: false });
    expect(view.play.seats).toMatchObject([{ proxies: [] }, { orders: [] }, {}]);
    expect((await di.send(id, pass(1))).view.awaited).toEqual([2]);
  });

  test('silence never ends a game, but an absent host’s seat can be handed on', async () => {
    const [ending, going] = [await table(site, { settings }), await table(site, { settings })];
    const [, ben, cy] = ending.players;
    const { view } = await ben.send(ending.id, { type: 'end' });
    await cy.send(ending.id, { type: 'answer', proposal: view.play.proposals[0].id, player: 2, agree: true });
    const socket = cy.watch(ending.id);
    expect((await socket.hears('update')).view.status).toBe('running');
    await site.skip(25 * HOUR);
    const { view: later } = await socket.hears('update', (update) => update.view.seats[0].absent);
    expect(later).toMatchObject({ status: 'running', play: { proposals: [{ waitingFor: [0] }] } });
    expect((await ben.send(ending.id, { type: 'end' })).view.play.proposals).toMatchObject([{ waitingFor: [0, 2] }]);

    const heir = going.players[1];
    const handed = await heir.call('handSeat', {
      params: { id: going.id, seat: 0 },
      body: { to: 'bot', level: 'novice' },
    });
    expect(handed.view.host.id).toBe(heir.id);
    await heir.watch(going.id).hears('update', (update) => update.view.awaited.includes(1));
  });

  test('the others never have the powers of a host who is at the table, and of an absent one only what keeps play going', async () => {
    const [ada, ben, cy] = await Promise.all(['Ada', 'Ben', 'Cy'].map((name) => guest(site, name)));
    const { view } = await ada.call('createGame', {
      body: { title: '1830', seats: [MINE, OPEN, OPEN, OPEN], settings },
    });
    const [params, { invitation }] = [{ id: view.id }, view.you];
    for (const each of [ben, cy]) await each.call('takeSeat', { params, body: { invitation } });
    const [hosts, bens] = [ada.watch(view.id), ben.watch(view.id)];
    await bens.hears('presence', ({ online }) => online.length === 2);
    await hosts.hears('presence', ({ online }) => online.length === 2);
    await site.skip(25 * HOUR);
    expect((await ben.view(view.id)).you.canHost).toBe(false);
    expect(await ben.refusal('start', { params })).toBe('host-only');

    hosts.socket.close();
    await bens.hears('update', (update) => update.view.you.canHost);
    for (const [route, request] of [
      ['cancelGame', { params }],
      ['renewInvitation', { params }],
      ['setSettings', { params, body: { visibility: 'public' } }],
      ['handSeat', { params: { ...params, seat: 2 }, body: { to: 'nobody' } }],
    ]) {
      expect(await ben.refusal(route, request), route).toBe('host-only');
    }
    await until(async () => (await ben.refusal('start', { params })) === undefined);
  });

  test('a host’s forgotten tab does not hold the table up for ever', async () => {
    const { id, players } = await table(site, { settings });
    const [ada, ben] = players;
    const [hosts, bens] = [ada.watch(id), ben.watch(id)];
    for (const socket of [hosts, bens]) await socket.hears('presence', ({ online }) => online.length === 2);
    const handing = { params: { id, seat: 0 }, body: { to: 'nobody' } };
    await site.skip(25 * HOUR);
    expect(await ben.refusal('handSeat', handing)).toBe('host-only');
    await site.skip(7 * 24 * HOUR);
    expect(await ben.refusal('handSeat', handing)).toBeUndefined();
  });

  test('an absence calls on whoever has leave to move, and ends when the player does anything; a result stands', async () => {
    const game = await table(site, { settings });
    const [ada, ben] = game.players;
    const socket = ben.watch(game.id);
    await ada.send(game.id, { type: 'seat', player: 0, proxies: [1] });
    await site.skip(25 * HOUR);
    await socket.hears('update', ({ view }) => view.seats[0].absent);
    expect((await ben.call('lobby')).mine.games[0].waitingForMe).toBe(true);
    expect((await ada.call('lobby')).mine.games[0].myStanding).toBe('absent');
    expect((await ben.view(game.id)).you).toMatchObject({ seats: [1], awaited: [0] });
    expect((await ada.send(game.id, pass(0))).view.seats[0].absent).toBe(false);
    await endGame(game);
    const [{ id: proposal }] = (await ada.send(game.id, { type: 'undo' })).view.play.proposals;
    await site.skip(2 * HOUR);
    expect((await ada.denied(game.id, { type: 'undo' })).code).toBe('game-over');
    const answer = { type: 'answer', proposal, player: 1 };
    expect((await ben.denied(game.id, { ...answer, agree: true })).code).toBe('game-over');
    expect((await ben.send(game.id, { ...answer, agree: false })).view.play.proposals).toEqual([]);
  });
}
