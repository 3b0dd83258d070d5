import { decision } from '../../src/engine/index.ts';
import { stepFrom } from '../../src/play/index.ts';
import { liveMoves } from '../../src/records/index.ts';
import { panelOf, perform } from './kit/controls.ts';
import { bidIn, newMatch, passIn, SCREENS } from './kit/games.ts';
import { button, caughtUp, downloadGame, expect, importMatch, logOf, reach, saved, test } from './kit/table.ts';
import { fromMenu, inspect, showLog, stripOf, viewportOf } from './kit/time.ts';
import { makeMove } from '../kit/match.ts';

/** In 1822CA a bid leaves the turn open. */
function bidAndEndTurn(match, more) {
  const bid = bidIn(match.game, more);
  makeMove(match, bid);
  if (decision(match.game).awaited === bid.by) makeMove(match, passIn(match.game));
  return bid;
}

const movesOf = async (page) => liveMoves(JSON.parse(await downloadGame(page)).log).map(({ action }) => action);

for (const [title, size, run] of SCREENS) {
  test.describe(`${title} on a ${size}`, run, () => {
    test.use({ viewport: viewportOf(size) });

    test('history is stepped through, scrubbed and linked to', async ({ page }) => {
      const { match } = await reach(page, title, (_, game) => game.stockRound === 3);
      const { history } = match;
      const at = (moment) =>
        expect(page.getByRole('heading', { name: `Move ${moment} of ${history.length}` })).toBeVisible();
      const bar = stripOf(page, 'History');
      await showLog(page);
      await inspect(page);
      let moment = history.length;
      for (const [stride, direction] of [
        ['round', -1],
        ['round', -1],
        ['turn', 1],
        ['turn', -1],
      ]) {
        await button(bar, `One ${stride} ${direction > 0 ? 'forward' : 'back'}`).click();
        await at((moment = stepFrom(history, moment, stride, direction)));
      }
      await bar.getByRole('combobox').selectOption({ index: 0 });
      await at(0);
      await button(bar, 'One move forward').click();
      await at(1);
      await bar.getByRole('slider').fill('7');
      await at(7);
      const line = logOf(page).locator('details[open] button[value]').nth(3);
      moment = await line.getAttribute('value');
      await line.click();
      await at(moment);
      await inspect(page);

      await button(page, 'Copy the link').click();
      await expect(page).toHaveURL(new RegExp(`\\?at=${moment}$`));
      await page.reload();
      await at(moment);
      await button(page, 'Back to the present').click();
      await expect(page).not.toHaveURL(/at=/);
      await caughtUp(page, match);
    });

    test('moves are tried, thrown away, played, restarted and amended', async ({ page }) => {
      const match = newMatch({ title, seed: 1 });
      const first = bidAndEndTurn(match);
      bidAndEndTurn(match, 10);
      await importMatch(page, match);
      const sandbox = stripOf(page, 'Sandbox');

      await fromMenu(page, 'Try moves from here');
      await perform(page, match.game, passIn(match.game));
      await expect(sandbox.getByRole('listitem')).toHaveText(['Cy passes']);
      await inspect(page);
      await button(sandbox, 'Throw away').click();
      await expect(panelOf(page)).toContainText('Cy');

      await fromMenu(page, 'Try moves from here');
      const third = bidIn(match.game);
      await perform(page, match.game, third);
      await button(sandbox, 'Play 1 move').click();
      await expect(sandbox).toBeHidden();
      expect((await movesOf(page)).at(-1)).toEqual(third);
      await fromMenu(page, 'Restart my turn');
      await expect(button(page, 'Redo')).toBeEnabled();

      await showLog(page);
      await logOf(page)
        .getByRole('button', { name: /^Ada bids/ })
        .click();
      await button(page, 'Amend this move').click();
      const start = match.history.positionAt(0);
      const dialog = page.getByRole('dialog', { name: 'Amend this move?' });
      await perform(page, start, bidIn(start, 50));
      await expect(dialog).toContainText('The first that cannot be replayed is “Ben bids');
      await inspect(page);
      await button(dialog, 'Try another').click();
      await perform(page, start, bidIn(start, 5));
      await expect(dialog).toContainText(/later moves? still stands?/);
      await button(dialog, 'Amend').click();
      await expect(dialog).toBeHidden();
      await saved(page);
      const moves = match.history.moves.map(({ action }) => action);
      expect(await movesOf(page)).toEqual(moves.with(0, { ...first, price: first.price + 5 }));
    });
  });
}

test('the log stays under the pointer while it catches up with a click on a past line', async ({ page }) => {
  await page.clock.install();
  await reach(page, '1830', (_, game) => game.stockRound > 4);
  const first = logOf(page).locator('details').first();
  await page.clock.runFor(1000);
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 10_000));
  await logOf(page).locator('li > button[value]').nth(-8).click();

  // The log is drawn a moment after the rest of the table: here, in the middle of the next press.
  await first.locator('summary').hover();
  await page.mouse.down();
  await page.clock.resume();
  await logOf(page).locator('[aria-current]').first().waitFor({ state: 'attached' });
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  await page.mouse.up();
  await expect(first).toHaveAttribute('open');
});
