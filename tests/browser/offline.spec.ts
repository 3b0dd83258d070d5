import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import files from '@fastify/static';
import fastify from 'fastify';
import { button, chooseTitle, expect, PHONE, saved, test } from './kit/table.ts';

const BUILT = fileURLToPath(new URL('../../dist/web', import.meta.url));

test.describe(() => {
  test.use({ serviceWorkers: 'allow', viewport: PHONE });

  test('from a static host under a sub-path, the app installs, and then works with the host gone', async ({ page }) => {
    const host = fastify({ forceCloseConnections: true }).register(files, { root: BUILT, prefix: '/club/18xx/' });
    const address = `${await host.listen({ host: '127.0.0.1', port: 0 })}/club/18xx/`;
    try {
      await page.goto(address);
      await page.evaluate(() => navigator.serviceWorker.ready);
      const session = await page.context().newCDPSession(page);
      const { manifest, errors } = await session.send('Page.getAppManifest');
      expect(errors).toEqual([]);
      expect(manifest).toMatchObject({ startUrl: address, scope: address, display: 'kStandalone' });
      await expect(page.getByRole('link', { name: 'Online' })).toHaveCount(0);
    } finally {
      await host.close();
    }

    await page.goto(`${address}?again`);
    await button(page, 'Start the game').click();
    await button(page, 'Pass').click();
    await page.locator('[data-entry="1"]').waitFor();
    await saved(page);
    await page.reload();
    await page.locator('[data-entry="1"]').waitFor();
    // A title that has not been played yet is there too, for the page and for the bots' worker.
    await page.goto(address);
    await page.locator('input[name="title"][value="1822CA"]').check();
    await page.getByLabel('In this order').check();
    await page.locator('form select').first().selectOption('novice');
    await button(page, 'Start the game').click();
    await page.locator('[data-entry]:not([data-entry="0"])').waitFor();
    await saved(page);
    await page.goto(`${address}#/learn/1822CA`);
    await page.getByRole('combobox', { name: 'Language' }).selectOption('it');
    await expect(page.getByRole('main')).toContainText('concessioni');
  });

  test('from its own server too, a game opens offline at its own address', async ({ page, context }) => {
    await page.goto('/');
    await page.evaluate(() => navigator.serviceWorker.ready);
    await button(page, 'Start the game').click();
    await saved(page);
    await context.setOffline(true);
    await page.reload();
    await button(page, 'Pass').click();
    await page.locator('[data-entry="1"]').waitFor();
  });
});

test('a title is fetched by the first game that needs it, and no other with it', async ({ page }) => {
  const scripts = [];
  page.on('request', (request) => request.url().endsWith('.js') && scripts.push(request.url().split('/assets/')[1]));
  const fetched = (place) => scripts.some((name) => name && readFileSync(`${BUILT}/assets/${name}`).includes(place));
  await page.goto('/', { waitUntil: 'networkidle' });
  expect([fetched('Altoona'), fetched('Kitimat')]).toEqual([false, false]);
  await button(page, 'Start the game').click();
  await button(page, 'Pass').click();
  await page.locator('[data-entry="1"]').waitFor();
  expect([fetched('Altoona'), fetched('Kitimat')]).toEqual([true, false]);
});

test('a scenario’s bots fetch its weights and no other scenario’s, from one file for all workers', async ({ page }) => {
  const isScenario = (name) => /-1822ca-[ew]rs-weights-.*\.js$/.test(name);
  const fetched = new Set();
  page.on('request', (request) => fetched.add(request.url().split('/').at(-1)));
  await page.goto('/');
  await chooseTitle(page, '1822CA-WRS');
  await page.getByLabel('In this order').check();
  await page.locator('form select').first().selectOption('novice');
  await button(page, 'Start the game').click();
  await page.locator('[data-entry]:not([data-entry="0"])').waitFor();
  expect([...fetched].filter(isScenario)).toEqual([expect.stringContaining('-wrs-')]);
  expect(readdirSync(`${BUILT}/assets`).filter(isScenario)).toHaveLength(2);
});

test('where a worker cannot fetch the title, the page thinks for the bots', async ({ page, errors }) => {
  const refused = [];
  await page.route(/assets\/rules-.*\.js$/, (route) => {
    const name = route.request().url().split('/').at(-1);
    if (!readFileSync(`${BUILT}/assets/${name}`).includes('"./worker-')) return route.continue();
    refused.push(name);
    return route.abort();
  });
  await page.goto('/');
  await page.getByLabel('In this order').check();
  await page.locator('form select').first().selectOption('novice');
  await button(page, 'Start the game').click();
  await page.locator('[data-entry="1"]').waitFor();
  expect(refused).not.toEqual([]);
  // The workers report just that.
  await page.goto('about:blank');
  for (const error of errors.splice(0)) expect(error).toMatch(/Failed to (fetch|load)/);
});

test('the first screen needs at most 200 kB of gzipped script', async ({ page }) => {
  const loaded = [];
  page.on('request', (request) => loaded.push(request.url().split('/').at(-1)));
  await page.goto('/', { waitUntil: 'networkidle' });
  await expect(button(page, 'Start the game')).toBeVisible();
  const scripts = readdirSync(`${BUILT}/assets`).filter((name) => name.endsWith('.js') && loaded.includes(name));
  const bytes = scripts.reduce((sum, name) => sum + gzipSync(readFileSync(`${BUILT}/assets/${name}`)).length, 0);
  expect(bytes).toBeGreaterThan(0);
  expect(bytes).toBeLessThanOrEqual(200_000);
});
