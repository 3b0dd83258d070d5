import { expect, test } from 'vitest';
import { BOT, client, endGame, guest, MINE, OPEN, pass, table, until } from '../kit/people.ts';
import { SAVE } from '../kit/saves.ts';

const namesOf = ({ seats }) => seats.map(({ name }) => name);
const logOf = ({ seatLog }) => seatLog.map(({ kind, person }) => `${person?.name} ${kind}`);
const textsOf = ({ lines }) => lines.map(({ text }) => text);
const answer = (who, { id, votes }, agree) => who.call('vote', { params: { id, vote: votes[0].id }, body: { agree } });

export function players(site) {
  async function room(seats, settings = {}) {
    const ada = await guest(site, 'Ada');
    const { view } = await ada.call('createGame', { body: { title: '1830', seats, settings } });
    return { ada, id: view.id, params: { id: view.id }, invitation: view.you.invitation };
  }

  /** Opens the game for these players, and waits until every process knows. */
  async function gather(id, people) {
    const sockets = people.flatMap((each) => site.servers.map(() => each.watch(id)));
    for (const socket of sockets) await socket.hears('presence', ({ online }) => online.length === people.length);
    return sockets;
  }

  test.each([
    ['Leave', (ada, params) => ada.call('leaveSeat', { params })],
    ['Hand on', (ada, params) => ada.call('handSeat', { params, body: { to: 'bot', level: 'novice' } })],
  ])('the last person at a private table keeps it after %s, with the notes, and can sit down again', async (_, go) => {
    const { ada, id, params } = await room([MINE, BOT]);
    await ada.call('setPaused', { params, body: { paused: true } });
    await ada.call('setNotes', { params, body: { text: 'Float the B&O' } });
    await go(ada, { id, seat: 0 });
    expect((await ada.call('lobby')).mine.games).toMatchObject([{ id }]);
    expect((await ada.call('notes', { params })).text).toBe('Float the B&O');
    expect((await ada.view(id)).seats).toMatchObject([{ mayReturn: true }, { mayReturn: false }]);
    await ada.call('takeSeat', { params, body: {} });
    expect((await ada.send(id, pass(0))).view).toMatchObject({ host: { id: ada.id }, you: { seats: [0] } });
  });

  test('a substitute goes by their own name; whoever left can watch, but not play, speak or pause', async () => {
    const {
      id,
      params,
      invitation,
      players: [ada, ben],
    } = await table(site);
    await ben.call('leaveSeat', { params: { id, seat: 1 } });
    const di = await guest(site, 'Di');
    await di.call('takeSeat', { params, body: { invitation } });
    const view = await ben.view(id);
    expect([namesOf(view), logOf(view)]).toEqual([
      ['Ada', 'Di', 'Cy'],
      ['Ben left', 'Di took'],
    ]);
    expect((await ada.call('download', { params })).setup.players).toEqual(['Ada', 'Di', 'Cy']);
    expect((await di.denied(id, pass(1))).message).toContain('Di');
    expect((await ben.call('lobby')).mine.games).toMatchObject([{ id, myStanding: 'unseated' }]);
    expect(await ben.refusal('takeSeat', { params, body: { seat: 1 } })).toBe('seat-taken');
    expect(await ben.refusal('say', { params, body: { text: 'Hello' } })).toBe('not-a-player');
    expect(await ben.refusal('setPaused', { params, body: { paused: true } })).toBe('not-a-player');
    expect(await ada.refusal('cancelGame', { params })).toBe('already-started');

    expect(await di.refusal('forgetGame', { params })).toBe('already-seated');
    await ben.call('forgetGame', { params });
    expect((await ben.call('lobby')).mine.games).toEqual([]);
  });

  test('the table seats a guest again who has lost the cookie, and the old holder can take the seat back', async () => {
    const {
      id,
      params,
      invitation,
      players: [ada, ben, cy],
    } = await table(site);
    await ada.call('setNotes', { params, body: { text: 'A secret' } });
    await gather(id, [ben, cy]);
    const again = await guest(site, 'Ada');
    const claim = (seat, body = { invitation }) => ({ params: { id, seat }, body });
    expect(await again.refusal('claimSeat', claim(0, {}))).toBe('no-such-game');
    expect(await again.refusal('claimSeat', claim(1))).toBe('holder-present');
    expect(await ben.refusal('claimSeat', claim(0))).toBe('already-seated');

    const { view } = await again.call('claimSeat', claim(0));
    const own = { params: { id, vote: view.votes[0].id }, body: { agree: true, invitation } };
    expect(await again.refusal('vote', own)).toBe('not-a-player');
    expect((await cy.call('lobby')).mine.games[0].waitingForMe).toBe(true);
    expect((await answer(ben, view, true)).view.seats[0].holder.id).toBe(ada.id);
    const { view: seated } = await answer(cy, view, true);
    expect(seated).toMatchObject({ host: { id: again.id }, votes: [], seats: [{ name: 'Ada' }, {}, {}] });
    expect(logOf(seated)).toEqual(['Ada replaced', 'Ada claimed']);
    expect((await again.call('notes', { params })).text).toBe('');
    await again.send(id, pass(0));

    const { view: back } = await ada.call('takeSeat', { params, body: {} });
    expect(back).toMatchObject({ host: { id: ada.id }, you: { seats: [0] } });
    expect(await again.refusal('takeSeat', { params, body: { seat: 0 } })).toBe('seat-taken');
  });

  test('a claim falls by a no, by a sign of the holder or by a move, and needs somebody to agree', async () => {
    const {
      id,
      params,
      invitation,
      players: [ada, ben, cy],
    } = await table(site);
    const eve = await guest(site, 'Eve');
    const claim = async () => (await eve.call('claimSeat', { params: { id, seat: 2 }, body: { invitation } })).view;
    const votes = async () => (await eve.call('game', { params, query: { invitation } })).view.votes;
    await answer(ben, await claim(), false);
    expect(await votes()).toMatchObject([{ declinedBy: { name: 'Ben' } }]);
    const view = await claim();
    await cy.call('attend', { params });
    await expect(answer(ada, view, true)).rejects.toThrow('no-vote');
    await claim();
    await ada.send(id, pass(0));
    expect(await votes()).toEqual([]);
    // Nobody else has the game open, as when a club's address has changed under everybody's cookies.
    expect((await answer(ben, await claim(), true)).view.seats[2].holder.id).toBe(eve.id);

    const alone = await room([MINE, BOT]);
    const request = { params: { id: alone.id, seat: 0 }, body: { invitation: alone.invitation } };
    expect(await eve.refusal('claimSeat', request)).toBe('nobody-to-ask');
  });

  test('a claimant who has since taken a free seat cannot agree to their own claim', async () => {
    const { id, params, invitation } = await room([MINE, OPEN, OPEN, OPEN]);
    const [ben, eve] = [await guest(site, 'Ben'), await guest(site, 'Eve')];
    await ben.call('takeSeat', { params, body: { invitation } });
    const { view } = await eve.call('claimSeat', { params: { id, seat: 0 }, body: { invitation } });
    await eve.call('takeSeat', { params, body: { invitation } });
    await expect(answer(eve, view, true)).rejects.toThrow('not-a-player');
  });

  test('a game becomes public only when every player agrees, and never shows its earlier chat', async () => {
    const { ada, id, params, invitation } = await room([MINE, OPEN, OPEN, OPEN]);
    const [ben, cy, eve] = await Promise.all(['Ben', 'Cy', 'Eve'].map((name) => guest(site, name)));
    for (const each of [ben, cy]) await each.call('takeSeat', { params, body: { invitation } });
    await ben.call('say', { params, body: { text: 'Private' } });
    const ask = async () => (await ada.call('setSettings', { params, body: { visibility: 'public' } })).view;
    await answer(ben, await ask(), false);
    const view = await ask();
    await answer(ben, view, true);
    expect(await eve.refusal('game', { params })).toBe('no-such-game');
    expect((await answer(cy, view, true)).view.settings.visibility).toBe('public');

    const socket = client(site).watch(id);
    await socket.hears('chat');
    await ben.call('say', { params, body: { text: 'Public' } });
    await socket.hears('chat', ({ lines }) => lines.length > 0);
    expect(socket.all('chat').flatMap(textsOf)).toEqual(['Public']);
    await eve.call('takeSeat', { params, body: {} });
    expect(textsOf(await eve.call('chat', { params }))).toEqual(['Public']);
    expect(textsOf(await client(site).call('chat', { params, query: { invitation } }))).toEqual(['Public']);
    expect(textsOf(await cy.call('chat', { params }))).toEqual(['Private', 'Public']);
  });

  test.each(['invitation', 'public'])(
    'whoever the host removes from a room (%s) is told, and needs a new link',
    async (visibility) => {
      const { ada, id, params, invitation } = await room([MINE, OPEN, OPEN], { visibility });
      const ben = await guest(site, 'Ben');
      await ben.call('takeSeat', { params, body: { invitation } });
      const { view } = await ada.call('handSeat', { params: { id, seat: 1 }, body: { to: 'nobody' } });
      expect(await ben.refusal('takeSeat', { params, body: { invitation } })).toBe('removed');
      expect(view.you.invitation).not.toBe(invitation);
      expect(await ben.refusal('takeSeat', { params, body: { invitation: view.you.invitation } })).toBeUndefined();
    },
  );

  test('deleting an account erases its own name wherever it has sat, and no other', async () => {
    const {
      id,
      params,
      invitation,
      players: [ada, ben, cy],
    } = await table(site);
    const [di, eve] = [await guest(site, 'Di'), await guest(site, 'Eve')];
    for (const [seat, first, substitute] of [
      [1, ben, di],
      [2, cy, eve],
    ]) {
      await first.call('say', { params, body: { text: 'Farewell' } });
      await first.call('leaveSeat', { params: { id, seat } });
      await substitute.call('takeSeat', { params, body: { invitation } });
    }
    await cy.call('forgetGame', { params });
    const socket = ada.watch(id);
    await socket.hears('chat');

    await di.call('deleteMe', { body: {} });
    expect(namesOf(await ada.view(id))).toEqual(['Ada', 'Ben', 'Eve']);
    for (const each of [ben, cy]) await each.call('deleteMe', { body: {} });
    expect(namesOf(await ada.view(id))).toEqual(['Ada', '#2', 'Eve']);
    await eve.call('deleteMe', { body: {} });
    await socket.hears('update', ({ view }) => view.chatVersion === 4);
    const routes = ['lobby', 'game', 'position', 'download', 'chat'];
    const left = await Promise.all(routes.map((route) => ada.call(route, { params })));
    expect(JSON.stringify([left[0].mine, left.slice(1)])).not.toMatch(/"(Ben|Cy|Di|Eve|Farewell)"/);
  });

  test.each(['A\0da', '\x1b[2JAda', 'A\nda', '\u202eadA', '\u200b', 'B\u200bEN'])(
    'an uploaded game with the name %j is refused',
    async (name) => {
      const save = { ...SAVE, setup: { ...SAVE.setup, players: ['Ben', name, 'Cy'] }, log: [] };
      const error = await (await guest(site, 'Ada')).error('uploadGame', { body: { save, seats: [MINE, MINE, MINE] } });
      expect(error).toMatchObject({ code: 'bad-name', figures: { seat: 2 } });
    },
  );

  test('a request to host or to sit counts once, however often it is sent', async () => {
    const [ada, ben] = [await guest(site, 'Ada'), await guest(site, 'Ben')];
    const thrice = (send) => Promise.all([send(), send()]).then(send);
    const body = { id: 'once', title: '1830', seats: [MINE, OPEN, OPEN] };
    const { view } = await thrice(() => ada.call('createGame', { body }));
    await thrice(() => ada.call('uploadGame', { body: { id: 'once', save: { ...SAVE, log: [] }, seats: body.seats } }));
    expect((await ada.call('lobby')).mine.games).toHaveLength(2);
    expect((await ben.call('createGame', { body })).view.id).not.toBe(view.id);
    const sitting = { params: { id: view.id }, body: { id: 'once', invitation: view.you.invitation } };
    expect((await thrice(() => ben.call('takeSeat', sitting))).view.you.seats).toEqual([1]);
  });

  test('a name that the table has refused does not sign the chat', async () => {
    const { params, invitation } = await room([MINE, OPEN, OPEN]);
    const twin = await guest(site, 'Ada');
    expect(await twin.refusal('takeSeat', { params, body: { invitation, name: 'Ada' } })).toBe('name-taken');
    await twin.call('takeSeat', { params, body: { invitation, name: 'Ben' } });
    await twin.call('say', { params, body: { text: 'Hello' } });
    expect((await twin.call('chat', { params })).lines[0].author.name).toBe('Ben');
  });

  test.each([undefined, true])(
    'a table and its rematch keep the rules that were chosen (followSite: %s)',
    async (followSite) => {
      const ada = await guest(site, 'Ada');
      const { view } = await ada.call('createGame', { body: { title: '1830', followSite, seats: [MINE, MINE] } });
      const { play } = (await ada.send(view.id, { type: 'end' })).view;
      await ada.send(view.id, { type: 'answer', proposal: play.proposals[0].id, player: 1, agree: true });
      const rematch = await ada.call('rematch', { params: { id: view.id } });
      for (const { id } of [view, rematch.view]) {
        const { setup } = await ada.call('download', { params: { id } });
        expect(setup).toMatchObject({ revision: 2, followSite: followSite ?? false });
      }
    },
  );

  test('a rematch can be found again after declining, and is no longer offered once it is called off', async () => {
    const game = await table(site);
    const {
      id,
      params,
      players: [ada, ben],
    } = game;
    await endGame(game);
    const { view } = await ada.call('rematch', { params });
    await ben.call('leaveSeat', { params: { id: view.id, seat: 1 } });
    expect((await ben.call('rematch', { params })).view.id).toBe(view.id);
    await ada.call('cancelGame', { params: { id: view.id } });
    expect((await ben.view(id)).rematch).toBeNull();
  });

  test('a table of bots stops while it is paused, and its host can delete it', async () => {
    const pause = ({ ada, params }, on) => ada.call('setPaused', { params, body: { paused: on } });
    const passes = ({ ada, id }, entry) => until(async () => (await ada.view(id)).entry > entry);
    const paused = await room([BOT, BOT, BOT]);
    const { view } = await pause(paused, true);
    const going = await room([BOT, BOT, BOT]);
    await passes(going, 10);
    expect((await paused.ada.view(paused.id)).entry).toBe(view.entry);
    await pause(paused, false);
    await passes(paused, view.entry);
    for (const { ada, params } of [paused, going]) {
      await ada.call('cancelGame', { params });
      expect(await ada.refusal('game', { params })).toBe('no-such-game');
    }
  });
}
