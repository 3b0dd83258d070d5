import { expect, test } from 'vitest';
import { client, guest, holderOf, MINE, OPEN, pass, table } from '../kit/people.ts';

const PASSWORD = 'a long enough phrase';

/** Posts as a browser does, and gives a client with the cookie that came back. */
async function asBrowser(site, path, body, headers = {}) {
  const response = await fetch(site.address + path, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: JSON.stringify(body),
  });
  const [cookie] = response.headers.getSetCookie();
  return { ...client(site, { cookie: cookie?.split(';')[0] }), cookie, reply: await response.json() };
}

export function accounts(site) {
  test('a guest needs only a name, and gets a cookie that no script can read', async () => {
    expect(await client(site).call('me')).toEqual({ me: null });
    const ada = await asBrowser(site, '/api/guests', { name: ' Ada ' }, { 'accept-language': 'it-CH,en;q=0.5' });
    expect(ada.cookie).toMatch(/^binario_\w+=[\w-]{43}; Max-Age=\d+; Path=\/; HttpOnly; SameSite=Lax$/);
    expect(ada.reply).toEqual({ me: expect.objectContaining({ name: 'Ada', locale: 'it', username: null }) });
    expect((await ada.call('enter', { body: { name: 'Twin' } })).me.id).toBe(ada.reply.me.id);
    await ada.call('signOut');
    expect(await ada.call('me')).toEqual({ me: null });
  });

  test('an account keeps a guest’s games, and takes in those of another device', async () => {
    const [first, second] = [await table(site), await table(site)];
    const [ada] = first.players;
    await ada.call('setAccount', { body: { username: 'Ada.L', password: PASSWORD } });
    const taken = { body: { username: 'ADA.l', password: PASSWORD } };
    expect(await first.players[1].refusal('setAccount', taken)).toBe('username-taken');
    for (const body of [
      { username: 'ada.l', password: 'wrong' },
      { username: 'nobody', password: PASSWORD },
    ]) {
      expect(await client(site).refusal('signIn', { body })).toBe('wrong-password');
    }

    const [visitor] = second.players;
    await visitor.call('setNotes', { params: second.params, body: { text: 'Buy the C&A' } });
    const phone = await asBrowser(site, '/api/sessions', taken.body, visitor.headers);
    expect(phone.reply.me.id).toBe(ada.id);
    expect((await phone.call('lobby')).mine.games.map(({ id }) => id).sort()).toEqual([first.id, second.id].sort());
    expect(await phone.call('notes', { params: second.params })).toEqual({ text: 'Buy the C&A' });
    expect((await phone.send(second.id, pass(0))).view.host.id).toBe(ada.id);
    expect(await visitor.call('me')).toEqual({ me: null });

    const socket = phone.watch(first.id);
    await socket.hears('update');
    const change = { username: 'Ada.L', password: 'another long phrase' };
    expect(await ada.refusal('setAccount', { body: change })).toBe('wrong-password');
    await ada.call('setAccount', { body: { ...change, current: PASSWORD } });
    expect(await socket.closed).toBe(1012);
    expect(await phone.refusal('notes', { params: second.params })).toBe('not-signed-in');
  });

  test('a personal link carries a guest to another device until it is replaced', async () => {
    const ada = await guest(site, 'Ada');
    const { token, url } = await ada.call('makePersonalLink');
    expect(new URL(url).hash).toBe(`#${token}`);
    const body = { token, bearer: true };
    const other = holderOf(site, (await client(site).call('signInByLink', { body })).token);
    expect((await other.call('me')).me).toMatchObject({ id: ada.id, hasPersonalLink: true });
    await ada.call('makePersonalLink');
    expect(await client(site).refusal('signInByLink', { body })).toBe('bad-link');
    await ada.call('signOutElsewhere');
    expect(await other.call('me')).toEqual({ me: null });
  });

  test('a deleted account leaves no name, chat or seat, and the game goes on', async () => {
    const { id, params, invitation, players } = await table(site);
    const [ada, ben] = players;
    await ada.call('setAccount', { body: { username: 'leaving', password: PASSWORD } });
    await ada.call('say', { params, body: { text: 'My street is a secret' } });
    const alone = await ada.call('createGame', {
      body: { title: '1830', seats: [MINE, OPEN], settings: { visibility: 'public' } },
    });
    expect(await ada.refusal('deleteMe', { body: {} })).toBe('wrong-password');
    await ada.call('deleteMe', { body: { password: PASSWORD } });

    expect(await client(site).refusal('signIn', { body: { username: 'leaving', password: PASSWORD } })).toBe(
      'wrong-password',
    );
    expect(await ben.refusal('game', { params: { id: alone.view.id } })).toBe('no-such-game');
    const left = [
      await ben.call('game', { params }),
      await ben.call('chat', { params }),
      await ben.call('position', { params }),
    ];
    expect(JSON.stringify(left)).not.toMatch(new RegExp(`Ada|secret|${ada.id}`));
    expect(left[0].view).toMatchObject({ host: { id: ben.id }, seats: [{ name: '#1', holder: null }, {}, {}] });
    const di = await guest(site, 'Di');
    await di.call('takeSeat', { params, body: { invitation } });
    expect((await di.send(id, pass(0))).view.awaited).toEqual([1]);
  });
}
