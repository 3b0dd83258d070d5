import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { Match } from '../../src/play/index.ts';
import { panelOf } from './kit/controls.ts';
import { passIn, playUntil } from './kit/games.ts';
import { dumpStorage, restoreStorage } from './kit/storage.ts';
import { button, caughtUp, downloadGame, expect, importMatch, logOf, move, saved, test } from './kit/table.ts';
import { fromMenu } from './kit/time.ts';

// What the first release stored. Every later one must open it, so it is never made again.
const dump = JSON.parse(String(gunzipSync(readFileSync(new URL('stored/v2.json.gz', import.meta.url)))));
const [LONG, BRANCH, WITH_BOTS, CANADA] = ['83i1rh8kne', 'znxewcsgd5', '7mal265xhg', 'f7pixgoqds'];

function matchIn(id) {
  const { games, logs } = dump.stores;
  const { header, state } = new Map(games.rows).get(id);
  const log = logs.rows.flatMap(([[game], entries]) => (game === id ? entries : []));
  return new Match({ ...header, log }, { state });
}

test('the first release’s storage opens with its bots, orders, branches, deleted games and settings', async ({
  page,
}) => {
  await restoreStorage(page, dump);
  await page.goto('/');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expect(page.getByText('Deleted games (1)')).toBeVisible();
  await expect(page.getByRole('link', { name: 'In this browser and on the server' })).toHaveCount(4);
  await expect(page.getByRole('link', { name: /^Branch What if 1/ })).toHaveAttribute('href', new RegExp(BRANCH));
  const { stores } = await dumpStorage(page);
  expect([stores.games, stores.logs]).toEqual([dump.stores.games, dump.stores.logs]);

  await page.goto(`/games/${BRANCH}/analysis`);
  await expect(page.getByRole('link', { name: 'Open the original' })).toHaveAttribute('href', new RegExp(LONG));
  await page.goto(`/games/${LONG}`);
  await caughtUp(page, matchIn(LONG));
  await expect(button(page, 'Redo')).toBeEnabled();

  const match = matchIn(CANADA);
  await page.goto(`/games/${CANADA}`);
  await move(page, match, passIn(match.game));
  expect(JSON.parse(await downloadGame(page))).toEqual(match.toSave());

  await page.goto(`/games/${WITH_BOTS}`);
  await caughtUp(page, matchIn(WITH_BOTS));
  await expect(button(page, 'Standing orders: 1 active')).toBeVisible();
  await fromMenu(page, 'Seats, bots and help');
  await expect(page.getByRole('radio', { name: 'Slow' })).toBeChecked();
  await expect(page.getByRole('switch', { name: 'Hints' })).not.toBeChecked();
});

test('the database of a newer release is refused, and left as it is', async ({ page }) => {
  await restoreStorage(page, { ...dump, version: 1000 });
  await page.goto('/');
  await expect(page.getByRole('alert')).toContainText('A newer version of Binario');
  await page.goto(`/games/${dump.stores.games.rows[0][0]}`);
  await expect(page.getByRole('heading', { name: 'This game needs a newer Binario' })).toBeVisible();
  expect(await dumpStorage(page)).toMatchObject({ version: 1000, stores: dump.stores });
});

test('a long game opens from its digest, with all that came after it', async ({ page }) => {
  const { match } = playUntil('1830', ({ step }, game) => game.stockRound === 6 && step === 'stock');
  await importMatch(page, match);
  await expect.poll(async () => (await dumpStorage(page)).stores.digests.rows.length).toBe(1);
  await button(page, 'Undo').click();
  match.perform({ type: 'undo' });
  await caughtUp(page, match);
  await saved(page);
  // The log catches up together with the announcement.
  await expect(page.getByRole('log', { name: 'Moves as they are made' })).not.toBeEmpty();
  const shown = [await panelOf(page).innerText(), await logOf(page).innerText()];
  await page.reload();
  await expect(panelOf(page)).toHaveText(shown[0], { useInnerText: true });
  await expect(logOf(page)).toHaveText(shown[1], { useInnerText: true });
  await button(page, 'Redo').click();
  match.perform({ type: 'redo' });
  expect(JSON.parse(await downloadGame(page))).toEqual(match.toSave());
});
