import { expect, test } from 'vitest';
import { guest, MINUTE, pass, table, until } from '../kit/people.ts';
import { before } from '../kit/saves.ts';

async function agree(id, players, command) {
  const { proposals } = (await players[0].send(id, command)).view.play;
  const [{ id: proposal, waitingFor }] = proposals;
  for (const player of waitingFor) await players[player].send(id, { type: 'answer', proposal, player, agree: true });
}

export function finishing(site) {
  test('whoever resigns is last, and a bot or a substitute plays the seat on', async () => {
    const { id, params, invitation, players } = await table(site);
    const [ada, ben] = players;
    expect((await ben.denied(id, { type: 'resign', player: 0 })).code).toBe('not-your-seat');
    const request = await ada.request(id, { type: 'resign' });
    await ada.call('command', request);
    const { view } = await ada.call('command', request);
    expect(view).toMatchObject({ host: { id: ben.id }, you: { seats: [] }, seatLog: [{ kind: 'resigned', seat: 0 }] });
    expect(view.seats[0]).toMatchObject({ holder: null, bot: 'club', mayReturn: false });
    expect(await ada.refusal('takeSeat', { params, body: { seat: 0 } })).toBe('seat-taken');
    await until(async () => (await ben.view(id)).you.awaited.length > 0);

    const di = await guest(site, 'Di');
    await ben.call('handSeat', { params: { id, seat: 0 }, body: { to: 'nobody' } });
    await di.call('takeSeat', { params, body: { invitation } });
    await agree(id, players.with(0, di), { type: 'end' });
    const [row] = (await ada.call('lobby'))['mine-finished'].games;
    expect(row.scores[0]).toBeGreaterThanOrEqual(Math.max(...row.scores));
    expect(row.places).toEqual([3, 1, 1]);
    expect((await ben.denied(id, { type: 'resign' })).code).toBe('game-over');
  });

  test('a closing time is held against the server’s clock', async () => {
    const { save, player, action } = before((_move, game) => game.stockRound === 2);
    const { id, params, players } = await table(site, { save });
    const at = (await players[0].call('info')).now + 60 * MINUTE;
    await agree(id, players, { type: 'close', closing: { at } });
    expect((await players[0].call('attend', { params })).view.play.closing).toEqual({ at });
    await site.skip(61 * MINUTE);
    expect((await players[player].send(id, { type: 'move', actions: [action] })).view.play.closing).toEqual({ set: 2 });
  });

  test('a bot moves for a player whose time has run out, until he is back, and never for the last one', async () => {
    const clock = { minutes: 600, incrementSeconds: 0 };
    const waiting = await table(site, { settings: { clock } });
    const { id, params, players } = await table(site, { settings: { clock: { ...clock, bot: 'novice' } } });
    const [ada, , cy] = players;
    for (const seat of [0, 1]) {
      await site.skip(601 * MINUTE);
      await until(async () => (await cy.view(id)).awaited.includes(seat + 1));
    }
    await site.skip(601 * MINUTE);
    const { seats } = (await cy.call('attend', { params })).view;
    expect(seats.map(({ bot }) => bot)).toEqual(['novice', 'novice', null]);
    expect(seats.map(({ timedOut }) => timedOut)).toEqual([true, true, false]);
    expect((await waiting.players[0].view(waiting.id)).entry).toBe(0);

    await cy.send(id, pass(2));
    const { view } = await ada.call('attend', { params });
    expect(view.seats[0]).toMatchObject({ bot: null, timedOut: false, absent: false, leftMs: 60 * MINUTE });
    expect(view.seatLog.slice(0, 3).map(({ kind }) => kind)).toEqual(['timed-out', 'timed-out', 'returned']);
  });
}
