import { Match } from '../../src/play/index.ts';
import { workOut } from '../../src/play/match/work-out.ts';
import { liveMoves } from '../../src/records/index.ts';
import { makeMove } from '../kit/match.ts';
import { readJson } from '../kit/shared.ts';
import { perform } from './kit/controls.ts';
import { bidIn, newMatch, passIn } from './kit/games.ts';
import { button, downloadGame, expect, importMatch, saved, test } from './kit/table.ts';
import { fromMenu, inspect, stripOf } from './kit/time.ts';

const SAVE = readJson(new URL('../records/saves/v1-1830.json', import.meta.url));

const myMove = (page) => page.locator('section[data-mine="true"]');

/** Ada has bid, and the two bots have answered. */
function againstBots() {
  const match = new Match(newMatch({ title: '1830', seed: 1 }).toSave(), { bots: [null, 'novice', 'novice'] });
  makeMove(match, bidIn(match.game));
  for (let task = match.due; task; task = match.due) match.complete(task, workOut(task));
  return match;
}

test('a save keeps its bots, who wait after an undo and stay paused, and a line that was left comes back', async ({
  page,
}) => {
  const match = againstBots();
  await importMatch(page, match);
  await page.goto(`${page.url()}?at=1`);
  await button(page, 'Undo to here').click();
  await button(page.getByRole('dialog'), 'Undo').click();
  await saved(page);
  await page.reload();
  const waiting = stripOf(page, 'The bots wait');
  await expect(waiting).toBeVisible();
  await expect(button(page, 'Redo')).toBeEnabled();
  await inspect(page);

  await button(page, 'Undo').click();
  await fromMenu(page, 'Seats, bots and help');
  await page.getByRole('radio', { name: 'Slow' }).check();
  await button(page.getByRole('dialog', { name: 'Seats, bots and help' }), 'Close').click();
  const start = match.history.positionAt(0);
  await perform(page, start, bidIn(start, 5));
  await button(page, 'Pause the bots').click();
  await saved(page);
  await page.reload();
  await expect(stripOf(page, 'Bots')).toContainText('The bots are paused');

  await fromMenu(page, 'Earlier lines of play');
  const dialog = page.getByRole('dialog', { name: 'Bring back an earlier line?' });
  await expect(dialog.getByRole('radio', { name: `${match.history.length} moves from move 1` })).toBeChecked();
  await inspect(page);
  await button(dialog, 'Bring it back').click();
  await expect(myMove(page)).toBeVisible();
  const save = JSON.parse(await downloadGame(page));
  expect([liveMoves(save.log), save.bots]).toEqual([match.log, [null, 'novice', 'novice']]);
});

test('neither a sandbox nor a game ends at one stroke', async ({ page }) => {
  const match = againstBots();
  await importMatch(page, match);
  await page.keyboard.press('s');
  await perform(page, match.game, passIn(match.game));
  await expect(stripOf(page, 'Sandbox').getByRole('listitem')).toHaveCount(1);
  await page.keyboard.press('s');
  await inspect(page);
  await button(page, 'Keep trying').click();
  await expect(stripOf(page, 'Sandbox').getByRole('listitem')).toHaveCount(1);
  await page.keyboard.press('s');
  await button(page.getByRole('dialog'), 'Throw away').click();
  await expect(stripOf(page, 'Sandbox')).toBeHidden();

  await fromMenu(page, 'End the game by agreement');
  await expect(page.getByRole('dialog', { name: 'End the game now?' })).toBeVisible();
  await expect(page.locator(`[data-entry="${match.entry}"]`)).toBeAttached();
  await inspect(page);
  await button(page, 'Ask to end it').click();
  await expect(page.getByText('A bot agrees to stop only when the result is settled.')).toBeVisible();
});

test('the orders dialog that the end of the game has closed stays closed after an undo', async ({ page }) => {
  // All that is left to the third player is to go bankrupt, and his bot cannot think until the dialog is open.
  const match = new Match({ ...SAVE, log: SAVE.log.slice(0, -1) }, { bots: [null, null, 'novice'] });
  const held = new Promise((resolve) => void page.context().route(/thinker\.worker/, resolve, { times: 1 }));
  await importMatch(page, match);
  await button(page, 'Standing orders').click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await (await held).continue();
  await expect(page.getByRole('region', { name: 'Final scores' })).toBeVisible();
  await button(page, 'Undo').click();
  await expect(page.getByRole('region', { name: 'Final scores' })).toBeHidden();
  await expect(page.getByRole('dialog')).toHaveCount(0);
});
