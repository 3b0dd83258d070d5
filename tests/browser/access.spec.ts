import { charterOf } from '../../src/engine/index.ts';
import { offering } from './kit/games.ts';
import { button, DESKTOP, expect, expectAccessible, PHONE, reach, showView, test } from './kit/table.ts';

async function expectSound(page) {
  await expectAccessible(page);
  const overflow = () => document.documentElement.scrollWidth - document.documentElement.clientWidth;
  expect(await page.evaluate(overflow)).toBe(0);
}

test('1830 on a desktop: every view, a dialog and the home page', async ({ page }) => {
  await page.setViewportSize(DESKTOP);
  await reach(page, '1830', (_, game) => game.bids.length > 1);
  await expectSound(page);
  await reach(
    page,
    '1830',
    offering({ type: 'lay-tile' }, (_, game) => game.phase === 1),
  );
  for (const view of ['Map', 'Stock', 'Cards', 'Trains', 'Tiles']) {
    await showView(page, view);
    await expectSound(page);
  }
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(DESKTOP.height);
  await button(page, 'Game menu').click();
  await expectSound(page);
  await button(page, 'All games').click();
  await page.getByLabel('1822CA West').check();
  await expectSound(page);
});

test('1822CA on a phone: bids, a run, the log and the home page', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await reach(
    page,
    '1822CA-WRS',
    offering({ type: 'bid' }, (_, game) => game.stockRound > 2 && game.bids.length > 1),
  );
  await page.getByRole('button', { name: ', from $' }).first().click();
  await expectSound(page);
  await reach(
    page,
    '1822CA-WRS',
    offering({ type: 'run' }, (_, game) => game.phase > 1),
  );
  await button(page, 'Change the routes').click();
  await expectSound(page);
  await showView(page, 'Log');
  await button(page, 'One move back').click();
  await expectSound(page);
  await page.goto('/');
  await expectSound(page);
});

test.describe('by touch', () => {
  test.use({ viewport: PHONE, hasTouch: true, isMobile: true });

  test('the view is on the operating minor, whose first tile takes a few taps', async ({ page }) => {
    const { match, found } = await reach(page, '1822CA', offering({ type: 'lay-tile' }));
    const { hex } = charterOf(match.game, found.by).home;
    await expect(page.locator(`[data-hex="${hex}"]`)).toBeInViewport({ ratio: 1 });
    await page.locator(`[data-hex="${hex}"]`).tap();
    await page.locator('button[data-tile]').last().tap();
    await page.locator('[data-action="turn"]').tap();
    await page.locator('[data-action="lay"]').tap();
    await expect(page.locator(`[data-site="${hex}"]`)).toHaveAttribute('data-laid', /:\d$/);
  });
});
