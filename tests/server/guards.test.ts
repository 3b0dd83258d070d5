import { once } from 'node:events';
import { request as httpRequest } from 'node:http';
import { renderUnicodeCompact } from 'uqr';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { gameSocket, LIMITS, PATHS } from '../../src/protocol/index.ts';
import { reachableHosts } from '../../src/server/addresses.ts';
import { Guard, isPublic } from '../../src/server/notices/guard.ts';
import { hashPassword } from '../../src/server/people/passwords.ts';
import { mockService } from './kit/mock.ts';
import { client, guest, listen, MINE, OPEN, pass, table, until } from './kit/people.ts';
import { usePlaces } from './kit/places.ts';
import { serve } from './kit/process.ts';

const places = usePlaces();
const PUBLIC_URL = 'https://binario.test';

describe('a server behind a proxy', () => {
  let site;
  beforeAll(async () => {
    site = await serve({
      data: places.path(),
      'public-url': PUBLIC_URL,
      'rate-limit': 1,
      club: true,
      host: '127.0.0.1',
    });
  });
  afterAll(() => site.stop());

  const post = (path, body, headers = {}) =>
    fetch(site.address + path, { method: 'POST', headers: { 'content-type': 'application/json', ...headers }, body });
  const codeOf = async (response) => (await (await response).json()).error?.code;

  test('links, cookies and the club’s QR code use the public address', async () => {
    const response = await post('/api/guests', '{"name":"Ada"}', { origin: PUBLIC_URL });
    const [cookie] = response.headers.getSetCookie();
    expect(cookie).toMatch(/^__Host-binario_.*; HttpOnly; Secure; SameSite=Lax$/);
    expect(response.headers.get('strict-transport-security')).toContain('max-age');
    for (const { headers } of [response, await fetch(`${site.address}/online`)])
      expect(headers.get('content-security-policy')).toContain("script-src 'self' 'wasm-unsafe-eval';");
    const ada = client(site, { cookie: cookie.split(';')[0] });
    expect((await ada.call('makePersonalLink')).url).toContain(`${PUBLIC_URL}/online/link#`);
    expect((await ada.call('info')).publicUrl).toBe(PUBLIC_URL);
    await until(() => site.said.stdout.includes(renderUnicodeCompact(`${PUBLIC_URL}/online`, { border: 2 })));
  });

  test('another site can neither write nor open a socket', async () => {
    const { id, players } = await table(site);
    const from = (headers) => ({ ...players[0].headers, ...headers });
    const foreign = ['https://other.test', 'null', 'http://binario.test', `${PUBLIC_URL}.other.test`];
    for (const headers of [...foreign.map((origin) => ({ origin })), { 'sec-fetch-site': 'cross-site' }]) {
      expect(await client(site, from(headers)).refusal('signOut')).toBe('wrong-origin');
      expect((await listen(site.address, gameSocket(id), from(headers)).hears('failure')).message).toContain('403');
    }
    for (const origin of [PUBLIC_URL, site.address])
      await listen(site.address, gameSocket(id), from({ origin })).hears('update');
  });

  test('every route that writes, but for the ways in, turns a stranger away', async () => {
    const writes = Object.entries(PATHS).filter(
      ([name, path]) =>
        !/^GET/.test(path) && !/^(enter|signIn|wantCopies|recover|askForReset|confirmAddress|unsubscribe)/.test(name),
    );
    for (const [name] of writes) {
      expect(await client(site).refusal(name, { params: { id: 'a', seat: 0 } }), name).toBe('not-signed-in');
    }
  });

  test('bad input is refused with its cause', async () => {
    for (const name of [
      '',
      ' ',
      'x'.repeat(LIMITS.name + 1),
      'A\0B',
      'A\nB',
      '\u202eAda',
      '\ud800',
      '\u200b\u3164',
      7,
    ]) {
      expect((await client(site).error('enter', { body: { name } })).message).toContain('body.name');
    }
    expect(await client(site).refusal('signIn', { body: { username: 'a\0', password: '' } })).toBe('bad-request');
    const { id, params, players } = await table(site);
    const [ada] = players;
    for (const body of ['{', '[]', '{"__proto__":{"a":1}}', ''])
      expect(await codeOf(post('/api/guests', body))).toBe('bad-request');
    expect(await codeOf(fetch(`${site.address}/api/games/%zz`))).toBe('bad-request');
    expect(await ada.refusal('game', { params, query: { after: 2 ** 40 } })).toBe('bad-request');
    expect((await ada.error('setSettings', { params, body: { visiblity: 'public' } })).figures.detail).toContain(
      'visiblity',
    );
    expect(await ada.refusal('leaveSeat', { params: { id, seat: 7 } })).toBe('no-such-seat');
    for (const action of [{ by: 9 }, { by: '__proto__' }, { company: 'constructor' }, { price: -1 }]) {
      const command = { type: 'move', actions: [{ type: 'bid', by: 0, company: 'CA', price: 165, ...action }] };
      expect((await ada.denied(id, command)).code).toBe('refused');
    }
    expect((await ada.denied(id, { type: 'undo', to: 500 })).code).toBe('refused');
    const deep = `{"seats":[{"kind":"mine"}],"save":${'['.repeat(50_000)}${']'.repeat(50_000)}}`;
    expect(await codeOf(post('/api/uploads', deep, ada.headers))).toBe('bad-file');
    const socket = ada.watch(id);
    await socket.hears('update');
    socket.socket.send('hello');
    expect(await socket.closed).toBe(1008);
  });

  test('what is too large is refused before it is read, and uploads queue only so far', async () => {
    const ada = await guest(site, 'Ada');
    function announce(path, bytes, address) {
      const headers = {
        ...ada.headers,
        'content-type': 'application/json',
        'content-length': bytes,
        'x-forwarded-for': address,
      };
      const request = httpRequest(site.address + path, { method: 'POST', headers, agent: false });
      request.on('error', () => undefined).write('{');
      onTestFinished(() => void request.destroy());
      return once(request, 'response').then(
        ([{ statusCode }]) => statusCode,
        () => undefined,
      );
    }
    expect(await announce('/api/games', LIMITS.requestBytes + 1, 'one')).toBe(413);
    expect(await announce('/api/uploads', LIMITS.uploadBytes + 1, 'one')).toBe(413);
    expect(await Promise.race(Array.from({ length: 9 }, () => announce('/api/uploads', 100, 'two')))).toBe(503);
  });

  test('guesses at a link are limited for each client that the proxy names', async () => {
    const guess = (name) =>
      client(site, { 'x-forwarded-for': name }).error('signInByLink', { body: { token: 'guess' } });
    for (let count = 0; count < 120; count++) expect((await guess('eve')).code).toBe('bad-link');
    expect(await guess('eve')).toMatchObject({ code: 'too-fast', figures: { seconds: expect.any(Number) } });
    expect((await guess('ada')).code).toBe('bad-link');
  });

  test('one client has only so many sockets', async () => {
    const sockets = Array.from({ length: 301 }, () => client(site, { 'x-forwarded-for': 'crowd' }).watchLobby());
    await until(() => sockets.every(({ messages }) => messages.length > 0));
    expect(sockets.flatMap(({ all }) => all('error'))).toMatchObject([{ error: { code: 'busy' } }]);
    for (const { socket } of sockets) socket.terminate();
  });

  test('amendments, which replay a game, have a limit of their own', async () => {
    const { id, players } = await table(site);
    const amend = { ...pass(0), type: 'amend', moment: 0 };
    for (let count = 0; count < 10; count++) expect((await players[0].denied(id, amend)).code).toBe('refused');
    expect((await players[0].denied(id, amend)).code).toBe('too-fast');
    expect((await players[0].send(id, pass(0))).view.entry).toBe(1);
  });

  test('a webhook or a push device on loopback is refused unless the operator allows it', async () => {
    const [ada, service] = [await guest(site, 'Ada'), await mockService()];
    expect(await ada.refusal('setWebhook', { body: { url: service.url, form: 'slack' } })).toBe('webhook-address');
    const keys = { p256dh: 'B'.repeat(87), auth: 'A'.repeat(22) };
    expect(await ada.refusal('addPush', { body: { endpoint: service.url, keys } })).toBe('push-address');
    expect(await ada.call('testNotice', { body: { channel: 'webhook' } })).toEqual({ delivered: 0, failures: [] });
    expect(service.requests).toEqual([]);
  });

  test('OpenAPI describes every route, with its schemas', async () => {
    const { paths } = await (await fetch(`${site.address}/api/openapi.json`)).json();
    const described = Object.entries(paths).flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, { operationId }]) => [
        operationId,
        `${method.toUpperCase()} ${path.replace(/\{(\w+)\}/g, ':$1')}`,
      ]),
    );
    expect(Object.fromEntries(described)).toEqual(PATHS);
    expect(JSON.stringify(paths['/api/games/{id}/commands'].post.requestBody)).toContain('lay-tile');
  });
});

test.runIf(process.env.BINARIO_LONG)('one person hosts only so many unfinished games', async () => {
  const site = await serve({ data: places.path() });
  onTestFinished(() => site.stop());
  const ada = await guest(site, 'Ada');
  const request = { body: { title: '1830', seats: [MINE, OPEN] } };
  for (let count = 0; count < LIMITS.hostedGames; count++) await ada.call('createGame', request);
  expect((await ada.error('createGame', request)).message).toContain('already host 200 unfinished games');
});

test('passwords are kept as salted Argon2id', async () => {
  const [one, other] = await Promise.all([hashPassword('the same'), hashPassword('the same')]);
  expect(one).toMatch(/^\$argon2id\$v=19\$m=19456,t=2,p=1\$/);
  expect(one).not.toBe(other);
});

test('a club night shows the address of the room’s network first', () => {
  const card = (address, internal = false) => [{ address, internal, family: 'IPv4' }];
  const cards = () => ({ lo: card('127.0.0.1', true), docker0: card('172.17.0.1'), wlan0: card('10.0.0.7') });
  expect(reachableHosts('0.0.0.0', cards)).toEqual(['10.0.0.7', '172.17.0.1']);
  expect(reachableHosts('127.0.0.1', cards)).toEqual([]);
});

// Whatever here could connect is aimed at the test's own mock. Other addresses are only classified.
describe('the guard on webhooks', () => {
  const parcelFor = (url) => ({ url, headers: {}, body: '{}' });
  const { signal } = new AbortController();

  test('only addresses on the open internet are public', () => {
    const hidden = [
      '127.0.0.1',
      '0.0.0.0',
      '10.1.2.3',
      '172.16.0.1',
      '192.168.1.1',
      '169.254.1.1',
      '100.64.0.1',
      '224.0.0.1',
    ];
    const hiddenV6 = [
      '::',
      '::1',
      'fe80::1',
      'fd00::1',
      '::ffff:10.1.2.3',
      '::a01:203',
      '64:ff9b::a01:203',
      '2002:a01:203::',
    ];
    expect([...hidden, ...hiddenV6, 'nonsense'].filter(isPublic)).toEqual([]);
    expect(['11.22.33.44', '2a00::1', '::ffff:11.22.33.44'].every(isPublic)).toBe(true);
  });

  test('loopback is refused however it is spelt, and whenever a name turns to it', async () => {
    const { port, requests } = await mockService();
    let answer = ['11.22.33.44'];
    const guard = new Guard(async () => answer, false);
    await guard.vet(`http://hook.test:${port}/`);
    answer = ['11.22.33.44', '127.0.0.1'];
    await expect(guard.vet(`http://hook.test:${port}/`)).rejects.toMatchObject({ code: 'webhook-address' });

    answer = ['127.0.0.1'];
    for (const host of ['hook.test', '127.0.0.1', '2130706433', '0x7f.1', '[::ffff:127.0.0.1]']) {
      await expect(guard.post(parcelFor(`http://${host}:${port}/`), signal)).rejects.toMatchObject({
        code: 'webhook-address',
      });
    }
    expect(requests).toEqual([]);
  });

  test('only a plain http address of a host that exists will do', async () => {
    const guard = new Guard(() => Promise.reject(new Error('no such host')), true);
    for (const url of ['ftp://hook.test/', 'http://user:word@hook.test/', 'hook']) {
      await expect(guard.vet(url)).rejects.toMatchObject({ code: 'webhook-address' });
    }
    await expect(guard.vet('https://hook.test/')).rejects.toMatchObject({ code: 'webhook-host' });
  });

  test('a delivery goes to the address that was vetted, and follows no redirect', async () => {
    const target = await mockService();
    const { port, requests } = await mockService(
      (response) => void response.writeHead(307, { location: target.url }).end(),
    );
    const asked = [];
    const guard = new Guard(async (host) => (asked.push(host), ['127.0.0.1']), true);
    expect((await guard.post(parcelFor(`http://hook.test:${port}/`), signal)).status).toBe(307);
    expect([asked, requests[0].headers.host, target.requests]).toEqual([['hook.test'], `hook.test:${port}`, []]);
  });
});
