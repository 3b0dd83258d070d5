import { decision, operating } from '../../src/engine/index.ts';
import { panelOf, perform } from './kit/controls.ts';
import { newMatch, offering, SITTINGS } from './kit/games.ts';
import { button, caughtUp, expect, importMatch, logOf, reach, saved, test } from './kit/table.ts';
import { fromMenu, inspect, showLog, stripOf, viewportOf } from './kit/time.ts';

const ordersOf = (page) => page.getByRole('dialog', { name: 'Standing orders' });

async function giveOrder(page, name, player) {
  await page.getByRole('button', { name: /^Standing orders/ }).click();
  await ordersOf(page).getByLabel('For', { exact: true }).selectOption(player);
  await ordersOf(page).getByRole('radio', { name }).check();
  await inspect(page);
  await button(page, 'Give the order').click();
}

/** Makes a move on the table and on its twin, whose standing orders follow it. */
async function move(page, match, action) {
  await perform(page, match.game, action);
  expect(match.submit(action)).toBeUndefined();
  await caughtUp(page, match);
}

const passIn = (game) => ({ type: 'pass', by: decision(game).actor, step: game.step });

for (const [title, size, run] of SITTINGS) {
  test.describe(`${title} on a ${size}`, run, () => {
    test.use({ viewport: viewportOf(size) });

    test('an order passes until its owner is outbid, and says so', async ({ page }) => {
      const match = newMatch({ title, seed: 1 });
      const bidOn = (place) => {
        const { by, company, min } = decision(match.game)
          .choices.filter(({ type }) => type === 'bid')
          .at(place);
        return { type: 'bid', by, company, price: min };
      };
      const bidAndEndTurn = async (place) => {
        const bid = bidOn(place);
        await move(page, match, bid);
        if (decision(match.game).awaited === bid.by) await move(page, match, passIn(match.game));
        return bid;
      };
      match.submit(bidOn(-1));
      await importMatch(page, match);
      await giveOrder(page, 'Pass until I am outbid', 'Ada');
      match.perform({ type: 'order', player: 0, order: { kind: 'outbid' } }, { held: [0] });
      await expect(button(page, 'Standing orders: 1 active')).toBeVisible();
      await saved(page);
      await page.reload();
      await bidAndEndTurn(0);
      await move(page, match, passIn(match.game));
      const { price, company } = await bidAndEndTurn(-1);
      await expect(stripOf(page, 'Ada: Pass until I am outbid')).toContainText(
        `Stopped: Ben bid $${price} on ${company}`,
      );
      await inspect(page);
      await showLog(page);
      await expect(logOf(page)).toContainText('Ada passes standing order');
    });

    test('an order runs and pays out, and a decided game is run out', async ({ page }) => {
      const decided = (_, game) => game.finale && game.step === 'run';
      const { match } = await reach(page, title, offering({ type: 'run' }, decided));
      const { id, president } = operating(match.game);
      await giveOrder(page, new RegExp(`Run M?${id}’s best routes`), match.game.setup.players[president]);
      await page.locator(`[data-entry]:not([data-entry="${match.entry}"])`).waitFor();
      await fromMenu(page, 'Run out the game');
      await inspect(page);
      await button(page, 'Run it out').click();
      await expect(page.getByRole('heading', { name: /wins$|share the win$/ })).toBeVisible({ timeout: 120_000 });
      await button(page, 'Undo').click();
      await expect(panelOf(page)).toBeVisible();
    });
  });
}

test('a sole pass is made for a player, unless he opts out', async ({ page }) => {
  const match = newMatch({ title: '1830' });
  match.submit({ type: 'bid', by: 0, company: 'BO', price: 800 });
  match.submit(passIn(match.game));
  await importMatch(page, match);
  await button(page, 'Standing orders').click();
  await ordersOf(page).getByLabel('For', { exact: true }).selectOption('Ada');
  await page.getByRole('switch', { name: 'Pass for me when that is my only move' }).uncheck();
  await button(page, 'Close').click();
  await perform(page, match.game, passIn(match.game));
  await expect(logOf(page)).toContainText('Cy passes');
  await expect(logOf(page)).not.toContainText('Ada passes');
  await button(page, 'Standing orders').click();
  await page.getByRole('switch', { name: 'Pass for me when that is my only move' }).check();
  await expect(logOf(page)).toContainText('Ada passes');
});
