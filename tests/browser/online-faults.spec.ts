import { newMatch } from './kit/games.ts';
import { LONG_RUN } from './kit/long.ts';
import { api, expect, pass, reached, seatAt, stored, tableOf, test } from './kit/online.ts';
import { button } from './kit/table.ts';

test('a move counts once and is never lost, whatever happens on its way', async ({ visitor }) => {
  const page = await visitor();
  const { id, address } = await seatAt(newMatch({ title: '1830' }), [page, page, page]);
  /** What the page is told in place of each message of its game's socket. */
  let censor;
  let socket;
  await page.routeWebSocket(/sockets\/games/, (client) => {
    socket = client;
    client.connectToServer().onMessage((text) => {
      const told = censor ? censor(JSON.parse(text)) : JSON.parse(text);
      if (told) client.send(JSON.stringify(told));
    });
  });
  await page.goto(address);
  await tableOf(page).waitFor();
  const deaf = (message) => (message.type === 'update' ? undefined : message);

  await test.step('the database is away, and then the answer is lost', async () => {
    censor = deaf;
    const sent = [];
    let stage = 'away';
    await page.route('**/commands', async (route) => {
      sent.push(route.request().postDataJSON());
      if (stage === 'well') return route.continue();
      if (stage === 'away')
        return route.fulfill({ status: 503, json: { error: { code: 'database-away', figures: {} } } });
      await route.fetch();
      stage = 'well';
      return route.abort();
    });
    await pass(page);
    await expect(page.getByText('The server cannot reach its database.')).toBeVisible();
    await expect(page.getByText('Your move is not confirmed yet.')).toBeVisible();
    await pass(page);
    await reached(page, 0);
    stage = 'lossy';
    await button(page, 'Try now').click();
    await reached(page, 1);
    expect(sent.length).toBeGreaterThan(2);
    expect(new Set(sent.map((body) => JSON.stringify(body))).size).toBe(1);
    await expect(page.getByText('not confirmed')).toHaveCount(0);
    await page.unroute('**/commands');
  });

  await test.step('another device moves first', async () => {
    const command = { type: 'move', actions: [{ type: 'bid', by: 1, company: 'CA', price: 165 }] };
    await api(page, `POST /games/${id}/commands`, { id: 'first', after: 1, command });
    const deafSocket = socket;
    censor = (message) => (socket === deafSocket ? deaf(message) : message);
    await pass(page);
    await reached(page, 2);
    await expect(page.getByRole('alert')).toContainText('The game moved on before your move arrived');
    expect((await stored(page, id)).log.map(({ action }) => action.type)).toEqual(['pass', 'bid']);
  });

  await test.step('the server has newer rules: the page reloads, but only once', async () => {
    censor = (message) => (message.type === 'hello' ? { ...message, rules: 'newer' } : message);
    await Promise.all([page.waitForEvent('load'), socket.close()]);
    await expect(page.getByText('Binario has been updated')).toBeVisible();
    await expect(tableOf(page)).toHaveCount(0);
    censor = undefined;
    await button(page, 'Reload the page').click();
    await reached(page, 2);
  });
});

test('a title that cannot be fetched is blamed on the network, not on an update', LONG_RUN, async ({ visitor }) => {
  const page = await visitor();
  const { address } = await seatAt(newMatch({ title: '1830' }), [page, page, page]);
  // Only the title is fetched after the game's first news.
  await page.routeWebSocket(/sockets\/games/, async (client) => {
    await page.route('**/assets/*.js', (route) => route.abort());
    client.connectToServer();
  });
  await page.goto(address);
  await expect(page.getByText('The game did not load')).toBeVisible();
  await page.routeWebSocket(/sockets\/games/, (client) => void client.connectToServer());
  await page.unroute('**/assets/*.js');
  await button(page, 'Reload the page').click();
  await tableOf(page).waitFor();
});

test('a game can be found and played behind a proxy that lets no socket through', LONG_RUN, async ({ visitor }) => {
  const [ada, ben] = [await visitor(), await visitor()];
  const { id } = await seatAt(newMatch({ title: '1830', players: ['Ada', 'Ben'] }), [ada, ben], { name: 'Walled in' });
  await ben.routeWebSocket(/sockets/, (socket) => socket.close());
  await ben.goto('/online');
  await ben.getByRole('link', { name: 'Walled in' }).click();
  await ben.getByText('There is no live connection').waitFor();
  const command = { type: 'move', actions: [{ type: 'pass', by: 0, step: 'auction' }] };
  await api(ada, `POST /games/${id}/commands`, { id: 'first', after: 0, command });
  await pass(ben);
  await expect.poll(async () => (await stored(ada, id)).entry).toBe(2);
  await ben.goto('/online/no%23such%20game');
  await ben.getByText('There is no such game').waitFor();
});
