import { createECDH } from 'node:crypto';
import { expect, test } from 'vitest';
import { browser, PASSWORD, register } from '../kit/browser.ts';
import { mockService } from '../kit/mock.ts';
import { client, guest, holderOf, MINE, OPEN, pass, table } from '../kit/people.ts';

export function accounts(site) {
  test('a guest needs only a name, and gets a cookie that no script can read', async () => {
    expect(await client(site).call('me')).toEqual({ me: null });
    const ada = browser(site, { 'accept-language': 'it-CH,en;q=0.5' });
    const reply = await ada.visit('enter', { name: ' Ada ' });
    expect(ada.setCookie).toMatch(/^binario_\w+=[\w-]{43}; Max-Age=\d+; Path=\/; HttpOnly; SameSite=Lax$/);
    expect(reply).toEqual({ me: expect.objectContaining({ name: 'Ada', locale: 'it', username: null }) });
    expect((await ada.call('enter', { body: { name: 'Twin' } })).me.id).toBe(reply.me.id);
    await ada.call('signOut');
    expect(await ada.call('me')).toEqual({ me: null });
  });

  test('an account keeps a guest’s games, and when asked takes in those of another device', async () => {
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
    const phone = browser(site, visitor.headers);
    expect((await phone.visit('signIn', { ...taken.body, bringGuest: true })).me.id).toBe(ada.id);
    delete phone.headers.authorization;
    expect((await phone.call('lobby')).mine.games.map(({ id }) => id).sort()).toEqual([first.id, second.id].sort());
    expect(await phone.call('notes', { params: second.params })).toMatchObject({ text: 'Buy the C&A' });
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

  test('signing in leaves a guest’s games alone, and the browser is the guest’s again afterwards', async () => {
    const ada = await guest(site, 'Ada');
    const account = await register(ada, 'sharing');
    const { view } = await ada.call('createGame', { body: { title: '1830', seats: [MINE, OPEN] } });
    const params = { id: view.id };
    const phone = browser(site);
    const { me: ben } = await phone.visit('enter', { name: 'Ben' });
    await phone.call('takeSeat', { params, body: { invitation: view.you.invitation } });
    await phone.call('setNotes', { params, body: { text: 'Ruin Ada' } });
    const seen = async () => [(await phone.view(view.id)).you.seats, (await phone.call('notes', { params })).text];

    expect((await phone.visit('signIn', { ...account, bringGuest: true })).error.code).toBe('same-table');
    await phone.visit('signIn', account);
    expect(await seen()).toEqual([[0], '']);
    await phone.visit('signOut');
    expect(await seen()).toEqual([[1], 'Ruin Ada']);

    await phone.visit('signInByLink', { token: (await ada.call('makePersonalLink')).token });
    expect(await seen()).toEqual([[0], '']);
    await ada.call('signOutElsewhere');
    // A page that still speaks for Ada must not act as Ben.
    expect(await phone.refusal('setNotes', { params, body: { text: 'Ruin Ben' } })).toBe('not-signed-in');
    expect((await phone.visit('me')).me.id).toBe(ben.id);
    expect(await seen()).toEqual([[1], 'Ruin Ada']);
  });

  test('signing out everywhere else voids the link, and only this device is still notified', async () => {
    const ada = await guest(site, 'Ada');
    const body = { token: (await ada.call('makePersonalLink')).token, bearer: true };
    const lost = holderOf(site, (await client(site).call('signInByLink', { body })).token);
    const services = [await mockService(), await mockService()];
    const keys = { p256dh: createECDH('prime256v1').generateKeys('base64url'), auth: 'A'.repeat(22) };
    for (const [index, device] of [ada, lost].entries()) {
      await device.call('addPush', { body: { endpoint: services[index].url, keys } });
    }
    await ada.call('signOutElsewhere');
    expect(await client(site).refusal('signInByLink', { body })).toBe('bad-link');
    await ada.call('testNotice', { body: { channel: 'push' } });
    expect(services.map(({ requests }) => requests.length)).toEqual([1, 0]);
  });

  test('notes are not written over a version that their writer has not seen', async () => {
    const { params, players } = await table(site);
    const [ada] = players;
    const write = (text, over) => ada.ask('setNotes', { params, body: { text, over } });
    const { version } = await ada.call('notes', { params });
    const answers = await Promise.all(['phone', 'desk'].map((text) => write(text, version)));
    expect(answers.map(({ error }) => error?.code).sort()).toEqual(['changed-elsewhere', undefined]);
    const kept = await ada.call('notes', { params });
    expect(kept.version).toBe(answers.find(({ ok }) => ok).reply.version);
    // The same again, as after a lost reply.
    expect((await write(kept.text, version)).reply).toEqual({ version: kept.version });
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
