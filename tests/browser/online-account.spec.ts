import { spawn } from 'node:child_process';
import { createECDH, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { newMatch } from './kit/games.ts';
import { LONG_RUN, THOROUGH } from './kit/long.ts';
import { api, expect, expectSound, fromMenu, pass, reached, seatAt, test } from './kit/online.ts';
import { button, PHONE } from './kit/table.ts';

const duel = () => newMatch({ title: '1830', players: ['Ada', 'Ben'] });
const myGames = (page) => page.getByRole('region', { name: 'Your games' }).getByRole('listitem');

test('a guest’s games go to another device by a personal link, and by an account, which can be deleted', async ({
  visitor,
}) => {
  const [laptop, phone] = [await visitor(), await visitor({ viewport: PHONE })];
  const username = `ada-${randomBytes(4).toString('hex')}`;
  await seatAt(duel(), [laptop, laptop], { name: 'Carried' });
  await laptop.goto('/online/account');
  await button(laptop, 'Make a personal link').click();
  await phone.goto(await laptop.getByRole('textbox', { name: 'Personal link' }).inputValue());
  if (THOROUGH) await expectSound(laptop);
  if (THOROUGH) await expectSound(phone);
  await button(phone, 'Sign in with this link').click();
  await expect(myGames(phone)).toContainText(['Carried']);
  expect(phone.url()).not.toContain('#');

  await laptop.getByLabel('Username').fill(username);
  await laptop.getByLabel('Password', { exact: true }).fill('a long secret');
  await button(laptop, 'Make an account').click();
  await expect(laptop.getByText(`You are signed in as ${username}.`)).toBeVisible();
  await button(laptop, 'Sign out').click();
  const form = laptop.getByRole('form', { name: 'Sign in' });
  await form.getByLabel('Username').fill(username);
  await form.getByLabel('Password').fill('a wrong secret');
  await button(form, 'Sign in').click();
  await expect(form.getByRole('alert')).toHaveText('The username or the password is wrong.');
  await form.getByLabel('Password').fill('a long secret');
  await button(form, 'Sign in').click();
  await expect(myGames(laptop)).toContainText(['Carried']);

  await laptop.getByRole('link', { name: 'Ada', exact: true }).click();
  await button(laptop, 'Delete my account').click();
  await laptop.getByRole('dialog').getByLabel('Password').fill('a long secret');
  await button(laptop, 'Delete for good').click();
  await expect(laptop.getByText('You need no account to play')).toBeVisible();
  expect(await api(phone, 'GET /me')).toEqual({ me: null });
});

/** Starts a server of the test's own, which may deliver to the test's own mock. */
async function serve(data, port = '0') {
  const flags = [
    '--port',
    port,
    '--data',
    data,
    '--rate-limit',
    '0',
    '--log-level',
    'warn',
    '--allow-private-webhooks',
  ];
  const child = spawn(process.execPath, ['dist/cli/binario.js', 'serve', ...flags], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const [line] = await once(child.stdout, 'data');
  const gone = once(child, 'exit');
  return { url: /http:\/\/[\d.]+:\d+/.exec(String(line))[0], kill: () => (child.kill('SIGKILL'), gone) };
}

const own = test.extend({
  async server({ visitor: _visitor }, use, { outputDir }) {
    let running = await serve(outputDir);
    const { url } = running;
    await use({
      url,
      kill: () => running.kill(),
      restart: async () => (running = await serve(outputDir, new URL(url).port)),
    });
    await running.kill();
  },
  async mock({ visitor: _visitor }, use) {
    const [posts, refusals] = [[], {}];
    const mock = createServer(async (request, response) => {
      const [path] = request.url.split('?');
      posts.push({ path, body: await text(request) });
      if (path in refusals) response.writeHead(refusals[path][0]).end(refusals[path][1]);
      else response.writeHead(204).end();
    }).listen(0, '127.0.0.1');
    await once(mock, 'listening');
    await use({
      url: `http://127.0.0.1:${mock.address().port}`,
      refusals,
      at: (path) => posts.filter((post) => post.path === path),
    });
    mock.close();
  },
});

own.describe('at full length', LONG_RUN, () => {
  own(
    'a sound, the home page and a webhook in my language tell me of my turn, also after a crash',
    async ({ visitor, server, mock }) => {
      const [ada, ben] = [await visitor({ baseURL: server.url }), await visitor({ baseURL: server.url })];
      const { address } = await seatAt(duel(), [ada, ben]);
      await ben.addInitScript(() => {
        const { start } = OscillatorNode.prototype;
        window.notes = 0;
        OscillatorNode.prototype.start = function (when) {
          window.notes++;
          start.call(this, when);
        };
      });
      await Promise.all([ada.goto(address), ben.goto(address)]);
      await fromMenu(ben, 'Notifications');
      await ben.getByText('A message on Discord or Slack').click();
      await ben.getByLabel('Webhook address').fill(`${mock.url}/hook`);
      await button(ben, 'Save the webhook').click();
      await button(ben, 'Send a test message').click();
      await expect(ben.getByText('Delivered on')).toBeVisible();
      await expectSound(ben);
      expect(await ben.evaluate('notes')).toBe(0);

      await server.kill();
      await pass(ada);
      await expect(ada.getByText('Your move is not confirmed yet.')).toBeVisible();
      await server.restart();
      await Promise.all([reached(ada, 1), reached(ben, 1)]);
      await expect.poll(() => ben.evaluate('notes')).toBe(2);

      await ben.goto('/');
      await expect(ben.getByRole('region', { name: 'Your online games' })).toContainText('Your turn');
      await ben.goto('/online');
      await ben.getByLabel('Language').selectOption('it');
      await expect(ben).toHaveTitle(/^● Tocca a te/);
      await expect.poll(async () => (await api(ben, 'GET /me')).me.locale).toBe('it');
      await ben.goto('about:blank');
      await button(ada, 'Undo').click();
      await reached(ada, 2);
      await pass(ada);
      await expect.poll(() => mock.at('/hook').at(-1).body, { timeout: 90_000 }).toContain('tocca a te');
    },
  );
});

/** Stands in for the browser's push service, in a page or a worker. The headless shell has none, nor any notifications. */
function fakePush({ url, keys }) {
  Object.defineProperty(Notification, 'permission', { value: 'granted' });
  Notification.requestPermission = async () => 'granted';
  const kept = globalThis.localStorage ?? { count: 100 };
  const held = () =>
    kept.key64 && {
      endpoint: `${url}/push-${kept.count}`,
      options: { applicationServerKey: Uint8Array.from(atob(kept.key64), (letter) => letter.charCodeAt(0)).buffer },
      toJSON: () => ({ keys }),
      unsubscribe: async () => delete kept.key64,
    };
  PushManager.prototype.getSubscription = async () => held() ?? null;
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    if (kept.unreachable) throw new Error('no push service');
    Object.assign(kept, {
      count: Number(kept.count ?? 0) + 1,
      key64: applicationServerKey.replace(/-/g, '+').replace(/_/g, '/'),
    });
    return held();
  };
}

own('a device that takes push is listed, and subscribes anew whenever it must', async ({ visitor, server, mock }) => {
  const page = await visitor({ baseURL: server.url, serviceWorkers: 'allow' });
  const keys = {
    p256dh: createECDH('prime256v1').generateKeys('base64url'),
    auth: randomBytes(16).toString('base64url'),
  };
  await page.addInitScript(fakePush, { url: mock.url, keys });
  await api(page, 'POST /guests', { name: 'Ada' });
  const starting = page.context().waitForEvent('serviceworker');
  await page.goto('/online/account');
  const devices = page.getByRole('list', { name: 'Devices that are notified' }).getByRole('listitem');

  await page.getByLabel('Notify this device').click();
  await button(page, 'Send a test notification').click();
  await expect(devices).toHaveText([/^Chrome, \w+ \(this one\)Delivered on/]);
  mock.refusals['/push-1'] = [403, 'another key'];
  await button(page, 'Send a test notification').click();
  await expect(devices).toContainText(['HTTP 403: another key']);

  /** Waits until the server's one device is a subscription. */
  const expectOnly = (path) =>
    expect(async () => {
      const before = mock.at(path).length;
      expect(await api(page, 'POST /me/test-notice', { channel: 'push' })).toEqual({ delivered: 1, failures: [] });
      expect(mock.at(path)).toHaveLength(before + 1);
    }).toPass();
  const mishaps = ['', "localStorage.key64 = 'b3RoZXI'", 'delete localStorage.key64'];
  for (const [index, mishap] of mishaps.entries()) {
    await page.evaluate(mishap);
    await page.reload();
    await expectOnly(`/push-${index + 2}`);
  }

  const worker = await starting;
  await worker.evaluate(fakePush, { url: mock.url, keys });
  const payload = { title: '1830', body: 'Ada, it is your turn.', url: '/online/abc', tag: 'abc' };
  const handled = await worker.evaluate(
    async ([pushed, endpoint]) => {
      const seen = {};
      const raise = (type, fields) =>
        new Promise((waitUntil) => self.dispatchEvent(Object.assign(new Event(type), fields, { waitUntil })));
      self.registration.showNotification = async (title, options) => (seen.shown = { title, ...options });
      self.clients.openWindow = async (url) => (seen.opened = url);
      await raise('push', { data: { json: () => pushed } });
      await raise('notificationclick', { notification: { data: seen.shown.data, close: () => undefined } });
      await raise('pushsubscriptionchange', { oldSubscription: { endpoint } });
      return seen;
    },
    [payload, `${mock.url}/push-4`],
  );
  const { url, ...words } = payload;
  expect(handled).toMatchObject({ shown: words, opened: server.url + url });
  await expectOnly('/push-101');

  mock.refusals['/hook'] = [404, '{"message":"Unknown Webhook"}'];
  await api(page, 'PUT /me/webhook', { url: `${mock.url}/hook`, form: 'discord' });
  await api(page, 'POST /me/test-notice', { channel: 'webhook' });
  await page.evaluate('delete localStorage.key64; localStorage.unreachable = true');
  await page.goto('/online');
  await expect(page.getByText('Your webhook has been deleted')).toBeVisible();
  await expect(page.getByText('This device no longer gets notifications')).toBeVisible();
  await button(page, 'Do without').click();
  await expect(page.getByText('This device no longer gets notifications')).toBeHidden();
});
