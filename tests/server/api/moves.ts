import { expect, test } from 'vitest';
import { Match } from '../../../src/play/index.ts';
import { LIMITS, rulesVersion } from '../../../src/protocol/index.ts';
import { liveMoves } from '../../../src/records/index.ts';
import { bid, BOT, guest, MINE, move, pass, table, until } from '../kit/people.ts';
import { before, SAVE } from '../kit/saves.ts';

const numbersOf = (entries) => entries.map(({ number }) => number);
const answer = ({ view }, player, agree) => ({ type: 'answer', proposal: view.play.proposals[0].id, player, agree });

export function moves(site) {
  test('everybody sees each move once and in order, and who was away catches up', async () => {
    const { id, players } = await table(site);
    const sockets = players.map((player) => player.watch(id));
    await Promise.all(sockets.map((socket) => socket.hears('presence')));
    for (const [seat, player] of players.entries()) await player.send(id, bid(seat, 'CA', 165 + 5 * seat));
    for (const socket of sockets) {
      await socket.hears('update', ({ view }) => view.entry === 3);
      expect(socket.entries().map(({ action }) => action.price)).toEqual([165, 170, 175]);
    }
    const late = await players[0].watch(id, { after: 1 }).hears('update');
    expect([late.header, numbersOf(late.entries)]).toEqual([undefined, [2, 3]]);
    const fromTheFuture = await players[0].watch(id, { after: 9 }).hears('update');
    expect(fromTheFuture).toMatchObject({ after: 0, header: { setup: { players: ['Ada', 'Ben', 'Cy'] } } });
  });

  test('a move must be legal, the sender’s, and made under the same rules; each is told in their language', async () => {
    const { id, players } = await table(site, { locales: ['en', 'it'] });
    const [ada, ben] = players;
    expect(await ada.denied(id, bid(0, 'CA', 100))).toMatchObject({ code: 'refused', denial: { code: 'too-little' } });
    const [english, italian] = [await players[2].denied(id, pass(0)), await ben.denied(id, pass(0))];
    expect([english.code, italian.code]).toEqual(['not-your-seat', 'not-your-seat']);
    expect(italian.message).not.toBe(english.message);

    const { params, body } = await ada.request(id, pass(0));
    expect(await ada.refusal('command', { params, body: { ...body, rules: `0${rulesVersion()}` } })).toBe('outdated');
    expect((await ada.call('command', { params, body: { ...body, rules: rulesVersion() } })).view.entry).toBe(1);
  });

  test('a move that is sent many times counts once, and of moves that race one wins', async () => {
    const { id, players } = await table(site);
    const [ada, ben] = players;
    const request = await ada.request(id, bid(0, 'CA', 165));
    const replies = await Promise.all([1, 2, 3, 4].map(() => ada.call('command', request)));
    for (const { entries } of replies) expect(numbersOf(entries)).toEqual([1]);

    const rivals = await Promise.all([170, 175, 180, 185].map((price) => ben.request(id, bid(1, 'CA', price))));
    const outcomes = await Promise.all(rivals.map((each) => ben.refusal('command', each)));
    expect(outcomes.toSorted()).toEqual(['stale', 'stale', 'stale', undefined]);
    const { entries } = await ada.call('command', request);
    expect(entries.map(({ action }) => action.price)).toEqual([165, 170 + 5 * outcomes.indexOf(undefined)]);
    expect(await ada.refusal('command', { ...request, body: { ...request.body, command: pass(0) } })).toBe('id-reused');
  });

  test('my last move is mine to undo until somebody else has moved, who must then agree', async () => {
    const { id, players } = await table(site);
    const [ada, ben, cy] = players;
    await ada.send(id, bid(0, 'CA', 165));
    expect((await ada.send(id, { type: 'undo' })).entries).toEqual([{ number: 2, undoTo: 0, by: 0 }]);
    await ada.send(id, bid(0, 'CA', 170));
    await ben.send(id, pass(1));
    const asked = await ada.send(id, { type: 'undo' });
    expect([asked.entries, asked.view.awaited]).toEqual([[], [1]]);
    expect((await cy.denied(id, answer(asked, 1, true))).code).toBe('not-your-seat');
    expect((await ben.send(id, answer(asked, 1, true))).entries).toEqual([{ number: 5, undoTo: 0, by: 0 }]);
  });

  test('bots wait after an undo, and a line that was left comes back', async () => {
    const ada = await guest(site, 'Ada');
    const { id } = (await ada.call('createGame', { body: { title: '1830', seats: [MINE, BOT, BOT] } })).view;
    const look = () => ada.call('game', { params: { id }, query: {} });
    const myTurn = () => until(async () => (await look()).view.awaited.includes(0));
    await ada.send(id, bid(0, 'CA', 165));
    await myTurn();
    const { entries: played } = await look();
    const undone = await ada.send(id, { type: 'undo', to: 1 });
    expect(undone.view).toMatchObject({ awaited: [0], play: { proposals: [{ kind: 'wait' }] } });
    await ada.send(id, answer(undone, 0, true));
    await myTurn();
    await ada.send(id, { type: 'undo' });
    await ada.send(id, bid(0, 'BO', 225));
    await myTurn();
    await ada.send(id, { type: 'restore', line: played.at(-1).number });
    const save = await ada.call('download', { params: { id } });
    expect([liveMoves(save.log), save.bots.map(Boolean)]).toEqual([played, [false, true, true]]);
  });

  test('the notes of an uploaded save reach nobody', async () => {
    const [ada, seats] = [await guest(site, 'Ada'), SAVE.setup.players.map(() => MINE)];
    const save = { ...SAVE, notes: [{ move: 1, text: 'my secret plan' }] };
    const { id } = (await ada.call('uploadGame', { body: { save, seats } })).view;
    const update = await ada.call('game', { params: { id } });
    expect(update.header.setup).toEqual(SAVE.setup);
    expect(JSON.stringify(update)).not.toContain('my secret plan');
  });

  test('amendments bring a game no nearer to its limit than their own moves', async () => {
    const [{ action }, ...later] = liveMoves(SAVE.log);
    const amended = new Match(SAVE);
    amended.append([{ number: LIMITS.entriesPerGame, undoTo: amended.history.numberAt(20) }]);
    amended.perform({ type: 'amend', moment: 0, actions: [action] });
    const [ada, seats] = [await guest(site, 'Ada'), SAVE.setup.players.map(() => MINE)];
    const { id } = (await ada.call('uploadGame', { body: { save: amended.toSave(), seats } })).view;
    const { entries } = await ada.send(id, { type: 'amend', moment: 0, actions: [action] });
    expect(entries).toMatchObject([{ undoTo: 0 }, { action }, { repeat: { length: 2 } }]);
    await ada.send(id, move(later[19].action));
  });

  test('a game that the amendments of version 0.1 brought to its limit can be uploaded, and goes on', async () => {
    const moves = liveMoves(SAVE.log);
    const next = moves.findLastIndex(({ action, automatic }) => action.type === 'pass' && !automatic);
    const log = [];
    while (log.length < 52_000) {
      // That version wrote every later move again.
      for (const entry of [{ undoTo: 0 }, ...moves.slice(0, next)]) log.push({ ...entry, number: log.length + 1 });
    }
    const [ada, seats] = [await guest(site, 'Ada'), SAVE.setup.players.map(() => MINE)];
    const { id } = (await ada.call('uploadGame', { body: { save: { ...SAVE, imported: 0, log }, seats } })).view;
    expect((await ada.send(id, move(moves[next].action))).entries[0].action).toEqual(moves[next].action);
  });

  test('a deal waits for the other player’s consent', async () => {
    const { save, action, player, consent } = before((found) => found.consent.length > 0);
    const { id, players } = await table(site, { save });
    const [buyer, seller] = [players[player], players[consent[0]]];
    const offered = await buyer.send(id, move(action));
    expect([offered.entries, offered.view.awaited]).toEqual([[], consent]);
    expect((await buyer.denied(id, answer(offered, consent[0], true))).code).toBe('not-your-seat');
    expect((await seller.send(id, answer(offered, consent[0], true))).entries[0]).toMatchObject({
      action,
      agreed: consent,
    });
  });

  test('a run that is not the best is refused', async () => {
    const { save, action, player } = before((found) => found.action.routes?.length > 1);
    const strict = {
      ...save,
      setup: { ...save.setup, options: { ...save.setup.options, must_run_best_routes: true } },
    };
    const { id, players } = await table(site, { save: strict });
    const weak = move({ ...action, routes: action.routes.slice(1) });
    expect((await players[player].denied(id, weak)).denial.code).toBe('not-the-best-run');
    expect((await players[player].send(id, move(action))).entries[0].action).toEqual(action);
  });

  test('bots move by themselves, and never stand in the way of an undo', async () => {
    const ada = await guest(site, 'Ada');
    const { id } = (await ada.call('createGame', { body: { title: '1830', seed: 1, seats: [MINE, BOT, BOT] } })).view;
    const socket = ada.watch(id);
    await ada.send(id, bid(0, 'BO', 225));
    await socket.hears('update', ({ view }) => view.entry >= 3 && view.awaited.includes(0));
    expect(socket.entries().slice(1, 3)).toMatchObject([{ via: 'bot' }, { via: 'bot' }]);
    const body = { id: 'undo', after: 1, command: { type: 'undo' } };
    expect((await ada.call('command', { params: { id }, body })).entries.at(-1)).toMatchObject({ undoTo: 0 });
  });

  test('standing orders run while their owner is away, and nobody else can read them', async () => {
    const { id, params, players } = await table(site, { settings: { visibility: 'public' } });
    const [ada, ben, cy] = players;
    const [own, spy] = [ada.watch(id), cy.watch(id)];
    await Promise.all([own.hears('update'), spy.hears('update')]);
    await ada.send(id, bid(0, 'CA', 165));
    const order = { type: 'order', player: 0, order: { kind: 'outbid' } };
    expect((await ben.denied(id, order)).code).toBe('not-your-seat');
    expect((await ada.send(id, order)).view.play.seats[0].orders).toHaveLength(1);
    await ben.send(id, bid(1, 'MH', 115));
    const { entries } = await cy.send(id, bid(2, 'DH', 75));
    expect(entries.at(-1)).toMatchObject({ action: { type: 'pass', by: 0 }, via: 'order' });
    for (const [socket, player] of [
      [own, ada],
      [spy, cy],
    ]) {
      const { view } = await socket.hears('update', (update) => update.view.entry === 4);
      expect(view).toEqual(await player.view(id));
    }
    expect(
      JSON.stringify([spy.messages, await ben.call('position', { params }), await ben.call('lobby')]),
    ).not.toContain('outbid');
  });

  test('a player may let another move for them, which the log shows, and take that back', async () => {
    const { id, players } = await table(site);
    const [ada, ben, cy] = players;
    expect((await ben.denied(id, { type: 'seat', player: 0, proxies: [1] })).code).toBe('not-your-seat');
    await ada.send(id, { type: 'seat', player: 0, proxies: [1] });
    expect((await ben.send(id, bid(0, 'CA', 165))).entries).toMatchObject([{ action: { by: 0 }, proxy: 1 }]);
    await ada.send(id, { type: 'seat', player: 0, proxies: [] });
    await ben.send(id, pass(1));
    await cy.send(id, pass(2));
    expect((await ben.denied(id, pass(0))).code).toBe('not-your-seat');
  });

  test('chat reaches the table once and as it was typed, and notes stay private', async () => {
    const { id, params, players } = await table(site);
    const [ada, ben] = players;
    const socket = ben.watch(id);
    const text = `<img src=x> '); drop table chat; -- 🚂`;
    for (const each of ['a', 'a', 'b']) await ada.call('say', { params, body: { id: each, text } });
    const heard = () => socket.all('chat').flatMap(({ lines }) => lines);
    await until(() => heard().length >= 2);
    expect(heard()).toMatchObject([1, 2].map((number) => ({ number, text, author: { name: 'Ada' } })));
    expect((await ben.call('chat', { params, query: { after: 1 } })).lines).toEqual(heard().slice(1));

    await ada.call('setNotes', { params, body: { text: 'Dump NYC\non Ben' } });
    expect(await ada.call('notes', { params })).toMatchObject({ text: 'Dump NYC\non Ben' });
    expect(await ben.call('notes', { params })).toMatchObject({ text: '' });
  });

  test('a script can hold a seat with nothing but the position', async () => {
    const { id, params, players } = await table(site);
    const { decision } = await players[0].call('position', { params });
    const { type, by, company, min } = decision.choices.find((choice) => choice.type === 'bid');
    await players[0].send(id, move({ type, by, company, price: min }));
    expect((await players[1].call('position', { params })).game.bids).toEqual([{ company, player: 0, price: min }]);
  });
}
