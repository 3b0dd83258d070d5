import { playerOf } from '../../src/engine/index.ts';
import { liveMoves, openData } from '../../src/records/index.ts';
import { panelOf, perform } from './kit/controls.ts';
import { fixChance, offering, SCREENS } from './kit/games.ts';
import { LONG_RUN } from './kit/long.ts';
import { button, downloadGame, expect, logOf, reach, saved, test } from './kit/table.ts';
import { fromMenu, inspect, stripOf, viewportOf } from './kit/time.ts';

const myMove = (page) => page.locator('section[data-mine="true"]');
const entryOf = async (page) => Number(await page.locator('[data-entry]').getAttribute('data-entry'));

async function seat(page, player, who, pace) {
  await fromMenu(page, 'Seats, bots and help');
  if (pace) await page.getByRole('radio', { name: pace }).check();
  await inspect(page);
  await page.getByLabel(`Who plays for ${player}`).selectOption(who);
  await button(page.getByRole('dialog', { name: 'Seats, bots and help' }), 'Close').click();
}

for (const [title, size, run] of SCREENS) {
  test.describe(`${title} on a ${size}`, run, () => {
    test.use({ viewport: viewportOf(size) });

    test('one click starts a game against bots, who take over a seat and give it back', async ({ page }) => {
      await page.addInitScript(fixChance);
      await page.goto('/');
      await page.getByRole('radio', { name: 'Novice' }).check();
      await inspect(page);
      const worker = page.waitForEvent('worker', (started) => started.url().includes('thinker'));
      await button(page, `Play ${title}`).click();
      await expect(myMove(page)).toBeVisible();
      const mine = await entryOf(page);
      await button(myMove(page), 'Pass').click();
      await worker;
      await expect.poll(() => entryOf(page)).toBeGreaterThan(mine + 1);
      await expect(myMove(page)).toBeVisible();

      // The bots' answers go with my move, and nobody is asked.
      const before = liveMoves(JSON.parse(await downloadGame(page)).log);
      expect(before.at(-1).via ?? before.at(-1).automatic).toBeTruthy();
      await button(page, 'Undo').click();
      await expect(button(page, 'Undo')).toBeDisabled();

      const undone = await entryOf(page);
      await seat(page, 'Player', 'Novice bot', 'Slow');
      await expect.poll(() => entryOf(page)).toBeGreaterThan(undone);
      const bots = stripOf(page, 'Bots');
      await button(bots, 'Pause the bots').click();
      await expect(bots).toContainText('The bots are paused');
      await inspect(page);
      await seat(page, 'Player', 'Person');
      if (await myMove(page).isVisible()) await myMove(page).locator('[data-move="pass"]').click();
      await button(bots, 'Skip ahead').click();
      await expect(myMove(page)).toBeVisible();
      await saved(page);
      await page.goto('/');
      await expect(page.getByRole('link', { name: /Rocket \(bot\)/ })).toBeVisible();
    });
  });
}

test.describe('whole games', LONG_RUN, () => {
  for (const title of ['1830', '1822CA']) {
    test(`bots play ${title} to its end`, async ({ page }) => {
      test.setTimeout(1_800_000);
      await page.addInitScript(fixChance);
      await page.goto('/');
      await button(page, `Play ${title}`).click();
      await expect(myMove(page)).toBeVisible();
      await seat(page, 'Player', 'Novice bot', 'Instant');
      await page.getByRole('heading', { name: /wins$|share the win$/ }).waitFor();
      await saved(page);
      expect(openData(JSON.parse(await downloadGame(page))).game.ending).not.toBeNull();
    });
  }
});

test('a bot answers an offer', async ({ page }) => {
  const fromRival = (choice) => choice.consent && choice.min === 1;
  const { match, found } = await reach(page, '1830', offering({ type: 'buy-train' }, fromRival));
  const { by, train, name, consent } = found;
  const { players } = match.game.setup;
  await seat(page, players[consent[0]], 'Club bot', 'Instant');
  await perform(page, match.game, { type: 'buy-train', by, train, name, price: 1 });
  await expect(panelOf(page)).toContainText(new RegExp(`${players[consent[0]]} (did not agree|turns down \\$1 for)`));
  await expect(panelOf(page)).toContainText(players[playerOf(match.game, by)]);
});

test('the new-game form seats bots and switches help off', async ({ page }) => {
  await page.goto('/');
  await page.getByLabel('Who plays seat 1').selectOption('Novice bot');
  await page.getByLabel('In this order').check();
  await page.getByRole('switch', { name: 'Hints' }).uncheck();
  await button(page, 'Start the game').click();
  await expect(logOf(page).getByRole('button', { name: /^Novelty .* bot$/ })).toBeVisible();
  await fromMenu(page, 'Seats, bots and help');
  await expect(page.getByRole('switch', { name: 'Hints' })).not.toBeChecked();
  await expect(page.getByRole('switch', { name: 'Find the best run' })).toBeChecked();
});
