import { expect, test } from 'vitest';
import { decision, newGame } from '../../../src/engine/index.ts';
import { openData } from '../../../src/records/index.ts';
import { readJson } from '../../kit/shared.ts';
import { BOT, client, endGame, guest, MINE, OPEN, pass, table } from '../kit/people.ts';
import { before, SAVE } from '../kit/saves.ts';

const idsOf = ({ games }) => games.map(({ id }) => id);

export function seats(site) {
  test('a game by invitation is hidden from whoever lacks it, on every route', async () => {
    const { id, params, invitation, players } = await table(site);
    const eve = await guest(site, 'Eve');
    for (const route of ['game', 'position', 'download', 'chat', 'notes', 'start', 'rematch', 'cancelGame']) {
      expect(await eve.refusal(route, { params, query: { invitation: 'guess' } }), route).toBe('no-such-game');
    }
    expect(await eve.refusal('takeSeat', { params, body: {} })).toBe('no-such-game');
    expect(JSON.stringify(await eve.call('lobby'))).not.toContain(id);
    expect((await eve.watch(id).hears('error')).error.code).toBe('no-such-game');

    const watcher = client(site).watch(id, { invitation });
    expect((await watcher.hears('update')).view.you).toEqual({
      seats: [],
      awaited: [],
      canHost: false,
      invitation: null,
    });
    expect(await players[1].refusal('renewInvitation', { params })).toBe('host-only');
    await players[0].call('renewInvitation', { params });
    expect((await watcher.hears('error')).error.code).toBe('no-such-game');
  });

  test('a public game is listed and can be watched, but a watcher can do nothing', async () => {
    const { id, params, players } = await table(site, { settings: { visibility: 'public', name: '<b>Friday</b>' } });
    const eve = await guest(site, 'Eve');
    expect((await eve.call('lobby')).running.games[0]).toMatchObject({ id, name: '<b>Friday</b>', mine: false });
    expect(idsOf((await players[0].call('lobby')).running)).not.toContain(id);
    expect((await eve.denied(id, pass(0))).code).toBe('not-a-player');
    expect(await eve.refusal('say', { params, body: { text: 'Hello' } })).toBe('not-a-player');
    expect(await eve.refusal('setPaused', { params, body: { paused: true } })).toBe('not-a-player');
    expect(await eve.refusal('leaveSeat', { params: { id, seat: 2 } })).toBe('not-your-seat');
    await players[2].call('leaveSeat', { params: { id, seat: 2 } });
    expect(await eve.refusal('takeSeat', { params, body: {} })).toBe('invitation-needed');

    const [watcher, own] = [eve.watch(id), players[1].watch(id)];
    await watcher.hears('presence', ({ online, watchers }) => online.includes(players[1].id) && watchers === 1);
    own.socket.close();
    await watcher.hears('presence', ({ online }) => online.length === 0 && watcher.all('presence').length > 1);
  });

  test('of two who want the last seat one gets it, and the host can begin with fewer', async () => {
    const [ada, ben, cy] = await Promise.all(['Ada', 'Ben', 'Cy'].map((name) => guest(site, name)));
    const create = async (plans) => {
      const body = { title: '1830', seats: plans, settings: { visibility: 'public' } };
      return { id: (await ada.call('createGame', { body })).view.id };
    };
    const small = await create([MINE, OPEN]);
    expect(await ada.refusal('start', { params: small })).toBe('seats-empty');
    expect(await ben.refusal('takeSeat', { params: small, body: { name: 'AD\u200bA' } })).toBe('name-taken');
    const race = await Promise.all([ben, cy].map((each) => each.refusal('takeSeat', { params: small, body: {} })));
    expect(race.sort()).toEqual(['table-full', undefined]);
    expect(await ada.refusal('cancelGame', { params: small })).toBe('already-started');

    const large = await create([MINE, OPEN, MINE, BOT]);
    const { view } = await ada.call('start', { params: large });
    expect(view.seats.map(({ name }) => name)).toEqual(['Ada', 'Ada 2', 'Brunel']);
    expect(view).toMatchObject({ status: 'running', you: { seats: [0, 1] }, play: { help: { hints: false } } });
    expect((await ada.error('createGame', { body: { title: '1830', seats: [MINE] } })).denial.code).toBe(
      'player-count',
    );
  });

  test('the lobby puts the games that wait for me on top, pages through the rest, and tells of changes', async () => {
    const { id, players } = await table(site);
    const [ada, ben] = players;
    const body = { title: '1822CA', seats: [MINE, OPEN, OPEN] };
    const hosted = [];
    for (let count = 0; count < 22; count++) hosted.push((await ben.call('createGame', { body })).view.id);
    const lobby = ben.watchLobby();
    await lobby.hears('hello');
    await ada.send(id, pass(0));
    expect((await lobby.hears('game', (news) => news.id === id && news.row.waitingForMe)).row.awaited).toEqual([1]);
    await ben.call('cancelGame', { params: { id: hosted[0] } });
    await lobby.hears('game', (news) => news.id === hosted[0] && news.row === null);
    hosted[0] = (await ben.call('createGame', { body })).view.id;

    const { mine } = await ben.call('lobby');
    expect(mine.games[0]).toMatchObject({ id, waitingForMe: true, progress: { round: 'auction', phase: '2' } });
    const rest = await ben.call('shelf', { params: { shelf: 'mine' }, query: { cursor: mine.next } });
    expect([...idsOf(mine), ...idsOf(rest)].sort()).toEqual([id, ...hosted].sort());
    expect(rest.next).toBeNull();
  });

  test('a save or a record moves online and back, and a bad one is refused with its cause', async () => {
    const { save } = before(({ action }) => action.type === 'lay-tile');
    const { params, players } = await table(site, { save });
    const [ada] = players;
    expect(await ada.call('download', { params })).toEqual(save);

    const record = readJson(new URL('../../records/walkthroughs/1822CA.json', import.meta.url));
    const plans = record.players.map(() => MINE);
    const { view } = await ada.call('uploadGame', { body: { save: record, seats: plans } });
    const back = openData(await ada.call('download', { params: { id: view.id } }));
    expect(back.save.log.slice(0, back.save.imported)).toEqual(openData(record).save.log);

    const illegal = { ...SAVE, log: [{ number: 1, action: { type: 'bid', by: 0, company: 'CA', price: 5 } }] };
    const error = await ada.error('uploadGame', { body: { save: illegal, seats: plans } });
    expect(error).toMatchObject({ code: 'bad-file', problem: { code: 'illegal-move', at: 1 } });
    expect(error.message).toContain('$');
    const british = newGame({ title: '1822', players: ['Ada', 'Ben', 'Cy'] });
    const { by, company } = decision(british).choices.find(({ type }) => type === 'bid');
    const tooHigh = {
      ...SAVE,
      setup: british.setup,
      log: [{ number: 1, action: { type: 'bid', by, company, price: 5e4 } }],
    };
    expect((await ada.error('uploadGame', { body: { save: tooHigh, seats: plans } })).message).toContain('£');
    expect(await ada.refusal('uploadGame', { body: { save, seats: [MINE] } })).toBe('bad-request');
  });

  test('a finished game is kept, and offers one rematch with a seat kept for each player', async () => {
    const help = { routes: false, hints: false };
    const game = await table(site, { settings: { visibility: 'public', help } });
    const { id, params, players } = game;
    const [ada, ben, cy] = players;
    expect(await ada.refusal('rematch', { params })).toBe('not-finished');
    await endGame(game);
    expect((await cy.call('lobby'))['mine-finished'].games).toMatchObject([{ id, scores: [800, 800, 800] }]);
    expect((await ada.denied(id, pass(0))).code).toBe('game-over');

    const [first, second] = await Promise.all([ada, ben].map((each) => each.call('rematch', { params })));
    expect(second.view.id).toBe(first.view.id);
    const next = { params: { id: first.view.id }, body: {} };
    expect((await cy.call('lobby')).mine.games).toMatchObject([{ id: first.view.id, waitingForMe: true }]);
    expect(await (await guest(site, 'Eve')).refusal('takeSeat', next)).toBe('table-full');
    for (const each of players)
      if ((await each.view(first.view.id)).you.seats.length === 0) await each.call('takeSeat', next);
    expect(await cy.view(first.view.id)).toMatchObject({ status: 'running', play: { help } });
  });
}
