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
    const posts = [];
    const mock = createServer(async (request, response) => {
      posts.push({ path: request.url, body: await text(request) });
      response.writeHead(204).end();
    }).listen(0, '127.0.0.1');
    await once(mock, 'listening');
    await use({
      url: `http://127.0.0.1:${mock.address().port}`,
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
      await expect(ben.getByText('The test was delivered.')).toBeVisible();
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

  own(
    'a device subscribes to web push, and its service worker shows and opens what is pushed',
    async ({ visitor, server, mock }) => {
      const page = await visitor({ baseURL: server.url, serviceWorkers: 'allow' });
      const keys = {
        p256dh: createECDH('prime256v1').generateKeys('base64url'),
        auth: randomBytes(16).toString('base64url'),
      };
      // The mock stands in for the browser's push service. The headless shell also has no notifications to allow or show.
      await page.addInitScript(
        (device) => {
          Object.defineProperty(Notification, 'permission', { value: 'granted' });
          Notification.requestPermission = async () => 'granted';
          let held = null;
          const subscription = { ...device, toJSON: () => device, unsubscribe: async () => !(held = null) };
          PushManager.prototype.getSubscription = async () => held;
          PushManager.prototype.subscribe = async () => (held = subscription);
        },
        { endpoint: `${mock.url}/push`, keys },
      );
      await api(page, 'POST /guests', { name: 'Ada' });
      const starting = page.context().waitForEvent('serviceworker');
      await page.goto('/online/account');

      await page.getByLabel('Notify this device').click();
      await button(page, 'Send a test notification').click();
      await expect(page.getByText('The test was delivered.')).toBeVisible();
      expect(mock.at('/push')).toHaveLength(1);

      const payload = { title: '1830', body: 'Ada, it is your turn.', url: '/online/abc', tag: 'abc' };
      const worker = await starting;
      const handled = await worker.evaluate(async (pushed) => {
        const seen = {};
        const raise = (type, fields) =>
          new Promise((waitUntil) => self.dispatchEvent(Object.assign(new Event(type), fields, { waitUntil })));
        self.registration.showNotification = async (title, options) => (seen.shown = { title, ...options });
        self.clients.openWindow = async (url) => (seen.opened = url);
        await raise('push', { data: { json: () => pushed } });
        await raise('notificationclick', { notification: { data: seen.shown.data, close: () => undefined } });
        return seen;
      }, payload);
      const { url, ...words } = payload;
      expect(handled).toMatchObject({ shown: words, opened: server.url + url });

      await page.getByLabel('Notify this device').click();
      await expect(page.getByLabel('Notify this device')).not.toBeChecked();
      expect(await api(page, 'POST /me/test-notice', { channel: 'push' })).toMatchObject({ delivered: 0 });
    },
  );
});
