import { apply, corporationOf, decision, operating } from '../../src/engine/index.ts';
import { panelOf, perform } from './kit/controls.ts';
import { NAMES, newMatch, offering, passIn, playUntil, SCREENS } from './kit/games.ts';
import { longRunIf } from './kit/long.ts';
import { button, caughtUp, expect, importMatch, logOf, reach, saved, test } from './kit/table.ts';
import { fromMenu, inspect, showLog, stripOf, viewportOf } from './kit/time.ts';
import { makeMove } from '../kit/match.ts';

const ordersOf = (page) => page.getByRole('dialog', { name: 'Standing orders' });

async function giveOrder(page, name, player, settle?) {
  await page.getByRole('button', { name: /^Standing orders/ }).click();
  await ordersOf(page).getByLabel('For', { exact: true }).selectOption(player);
  await ordersOf(page).getByRole('radio', { name }).check();
  await settle?.(ordersOf(page));
  await inspect(page);
  await button(page, 'Give the order').click();
}

/** Makes a move on the table and on its twin, whose standing orders follow it. */
async function move(page, match, action) {
  await perform(page, match.game, action);
  expect(makeMove(match, action)).toBeUndefined();
  await caughtUp(page, match);
}

const ALL = { held: [0, 1, 2] };

for (const [title, size, run] of SCREENS) {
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
      makeMove(match, bidOn(-1));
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

    // Random play takes long to reach a major of 1822CA that has yet to float.
    test(
      'an order buys until it floats, while the others pass by theirs',
      longRunIf(title !== '1830'),
      async ({ page }) => {
        const affordable = ({ corporation, by, price }, game) => {
          const { floated, president, ipo } = corporationOf(game, corporation);
          return !game.round.acted && !floated && president === by && game.players[by].cash >= (ipo - 4) * price;
        };
        const find = offering({ type: 'buy-share', from: 'ipo', power: undefined }, affordable);
        const { match, found } = await reach(page, title, find);
        const { by, corporation } = found;
        for (const player of ALL.held.filter((other) => other !== by)) {
          await giveOrder(page, 'Pass in stock rounds', NAMES[player], (form) =>
            form.getByRole('switch', { name: 'Whatever happens' }).check(),
          );
          match.perform({ type: 'order', player, order: { kind: 'pass', everyRound: false, regardless: true } }, ALL);
        }
        await giveOrder(page, `Buy ${corporation} until it floats`, NAMES[by]);
        match.perform({ type: 'order', player: by, order: { kind: 'float', corporation } }, ALL);
        await caughtUp(page, match);
        await expect(stripOf(page, `Buy ${corporation} until it floats`)).toContainText(
          `Done: ${corporation} has floated.`,
        );
      },
    );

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

const SOLE_PASS = 'Pass for me when that is my only move';

async function optOut(page, player) {
  await button(page, 'Standing orders').click();
  await ordersOf(page).getByLabel('For', { exact: true }).selectOption(player);
  await page.getByRole('switch', { name: SOLE_PASS }).uncheck();
  await button(page, 'Close').click();
}

for (const size of ['phone', 'desktop']) {
  test.describe(`1830’s own on a ${size}`, longRunIf(size === 'desktop'), () => {
    test.use({ viewport: viewportOf(size) });

    test('an order exchanges MH just before the turn that it names', async ({ page }) => {
      const nextIn = (game) => decision(apply(game, passIn(game)).game);
      const beforeRival = ({ by }, game) =>
        game.step === 'stock' && game.round.passes === 0 && nextIn(game)?.step === 'stock' && nextIn(game).actor !== by;
      const { match, found } = await reach(page, '1830', offering({ power: 'MH', from: 'ipo' }, beforeRival));
      const before = nextIn(match.game).actor;
      const turn = `${NAMES[before]}’s stock turn`;
      await giveOrder(page, 'Exchange MH before a turn', NAMES[found.by], (form) =>
        form.getByLabel('Before', { exact: true }).selectOption(turn),
      );
      const order = { kind: 'exchange', company: 'MH', from: 'ipo', before };
      match.perform({ type: 'order', player: found.by, order }, ALL);
      await expect(button(page, 'Standing orders: 1 active')).toBeVisible();
      await move(page, match, passIn(match.game));
      await expect(stripOf(page, `Exchange MH before ${turn}`)).toContainText('Done: MH has been exchanged.');
      await expect(panelOf(page).locator('h2 + p')).toHaveText(NAMES[before]);
    });

    test('a sole pass is made for a player, unless he opts out', async ({ page }) => {
      const match = newMatch({ title: '1830' });
      makeMove(match, { type: 'bid', by: 0, company: 'BO', price: 800 });
      makeMove(match, passIn(match.game));
      await importMatch(page, match);
      await optOut(page, 'Ada');
      await perform(page, match.game, passIn(match.game));
      await expect(panelOf(page).locator('h2 + p')).toHaveText('Ada');
      await button(page, 'Standing orders').click();
      await page.getByRole('switch', { name: SOLE_PASS }).check();
      await button(page, 'Close').click();
      await showLog(page);
      await expect(logOf(page)).toContainText('Ada passes');
    });

    test('the game waits too for one whom the rules skip, and his pass is in no log', async ({ page }) => {
      const skippedNext = ({ step, duty }, game) =>
        step === 'stock' && !duty && apply(game, passIn(game)).events.find(({ type }) => type === 'skipped');
      const { match, found } = playUntil('1830', skippedNext);
      await importMatch(page, match);
      await optOut(page, NAMES[found.player]);
      await move(page, match, passIn(match.game));
      await saved(page);
      await page.reload();
      await expect(panelOf(page)).toContainText(`${NAMES[found.player]}, you could only pass`);
      await expect(page.locator('[data-move]')).toHaveCount(0);
      await inspect(page);
      await button(panelOf(page), 'Pass').click();
      await expect(page.getByRole('region', { name: 'Your move' })).toBeVisible();
      await caughtUp(page, match);
    });
  });
}
