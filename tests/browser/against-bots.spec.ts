import { botMove, consentFor } from '../../src/bots/index.ts';
import { decision } from '../../src/engine/index.ts';
import { Match } from '../../src/play/index.ts';
import { perform } from './kit/controls.ts';
import { fixChance } from './kit/games.ts';
import { LONG_RUN } from './kit/long.ts';
import { dumpStorage } from './kit/storage.ts';
import { button, chooseTitle, expect, saved, test } from './kit/table.ts';
import { fromMenu, viewportOf } from './kit/time.ts';

const ME = 0;

const entryOf = async (page) => Number(await page.locator('[data-entry]').getAttribute('data-entry'));

async function sitDown(page, title) {
  await page.addInitScript(fixChance);
  await page.goto('/');
  await chooseTitle(page, title);
  for (const seat of [2, 3]) await page.getByLabel(`Who plays seat ${seat}`).selectOption('Club bot');
  await page.getByLabel('In this order').check();
  await button(page, 'Start the game').click();
  await fromMenu(page, 'Seats, bots and help');
  await page.getByRole('radio', { name: 'Instant' }).check();
  await button(page.getByRole('dialog', { name: 'Seats, bots and help' }), 'Close').click();
}

/** The game as the browser has stored it, once it is over or waits for a move of mine. I decline every offer. */
async function myTurn(page) {
  const decline = page.locator('section[data-mine] [role=dialog] button').first();
  const over = page.locator('h2', { hasText: /wins$|share the win$/ });
  for (;;) {
    await page.locator('section[data-mine="true"]').or(decline).or(over).first().waitFor({ timeout: 120_000 });
    if (await decline.count()) await decline.click();
    await saved(page);
    const { games, logs } = (await dumpStorage(page)).stores;
    const [[, { header }]] = games.rows;
    const match = new Match({ ...header, log: logs.rows.flatMap(([, piece]) => piece) });
    const now = decision(match.game);
    if (match.entry === (await entryOf(page)) && (!now || (now.awaited === ME && !now.automatic))) return match;
  }
}

/** What a club player would do, short of a deal. */
function myMove(game, refused = []) {
  const action = botMove({ game, player: ME, level: 'club', refused }).actions.at(-1);
  return consentFor(decision(game), action).length > 0 ? myMove(game, [...refused, action]) : action;
}

for (const [title, size] of [
  ['1889', 'phone'],
  ['18Chesapeake', 'desktop'],
  ['1822', 'desktop'],
]) {
  test(`a person plays ${title} against bots to its end, on a ${size}`, LONG_RUN, async ({ page }) => {
    test.setTimeout(1_800_000);
    page.setDefaultTimeout(20_000);
    await page.setViewportSize(viewportOf(size));
    await sitDown(page, title);
    let match = await myTurn(page);
    while (!match.game.ending) {
      await perform(page, match.game, myMove(match.game));
      await page.locator(`[data-entry="${match.entry}"]`).waitFor({ state: 'detached' });
      match = await myTurn(page);
    }
    await expect(page.getByRole('heading', { name: /wins$|share the win$/ })).toBeVisible();
  });
}
