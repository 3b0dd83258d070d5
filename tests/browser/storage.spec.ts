import { readFileSync } from 'node:fs';
import { Match } from '../../src/play/index.ts';
import { panelOf } from './kit/controls.ts';
import { passIn, playUntil } from './kit/games.ts';
import { dumpStorage, restoreStorage } from './kit/storage.ts';
import { button, caughtUp, downloadGame, expect, importMatch, logOf, move, PHONE, saved, test } from './kit/table.ts';
import { fromMenu } from './kit/time.ts';

// The dumps are what releases really stored. Every later one must open them, so they are never made again.
const dumpOf = (version) => JSON.parse(readFileSync(new URL(`stored/v${version}.json`, import.meta.url), 'utf8'));

function matchIn({ stores }, title) {
  const [id, { header, state }] = stores.games.rows.find(([, game]) => game.header.setup.title === title);
  const log = stores.logs.rows.flatMap(([[game], entries]) => (game === id ? entries : []));
  return new Match({ ...header, log }, { state });
}

test('a database of version 1 opens with its games, and takes new moves', async ({ page }) => {
  const dump = dumpOf(1);
  await page.setViewportSize(PHONE);
  await restoreStorage(page, dump);
  await page.goto('/');
  await expect(page.getByRole('link', { name: '1822CA · SR 2' })).toBeVisible();
  await page.getByRole('link', { name: '1830 · SR 2' }).click();
  const match = matchIn(dump, '1830');
  await move(page, match, passIn(match.game));
  await saved(page);
  await page.reload();
  expect(JSON.parse(await downloadGame(page))).toEqual(match.toSave());
});

test('storage of version 2 opens with its bots, orders, deleted games and settings', async ({ page }) => {
  const dump = dumpOf(2);
  await restoreStorage(page, dump);
  await page.goto('/');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expect(page.getByText('Deleted games (1)')).toBeVisible();
  await page.getByRole('link', { name: '1822CA · SR 2' }).click();
  await caughtUp(page, matchIn(dump, '1822CA'));
  await page.goBack();
  await page.getByRole('link', { name: /^1830 · SR 2.*\(bot\)/ }).click();
  await caughtUp(page, matchIn(dump, '1830'));
  await expect(button(page, 'Standing orders: 1 active')).toBeVisible();
  await fromMenu(page, 'Seats, bots and help');
  await expect(page.getByRole('radio', { name: 'Slow' })).toBeChecked();
  await expect(page.getByRole('switch', { name: 'Hints' })).not.toBeChecked();
});

test('the database of a newer release is refused, and left as it is', async ({ page }) => {
  const dump = { ...dumpOf(2), version: 1000 };
  await restoreStorage(page, dump);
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
