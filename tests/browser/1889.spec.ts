import { offering } from './kit/games.ts';
import { LONG_RUN } from './kit/long.ts';
import { button, expect, logOf, move, PHONE, reach, showView, test } from './kit/table.ts';

const firstLay = ({ by, power, lays: [{ hex, tile, rotation }] }) => ({
  type: 'lay-tile',
  by,
  ...(power && { power }),
  hex,
  tile,
  rotation,
});

test('the port of 1889 is laid in a stock round, on a phone', LONG_RUN, async ({ page }) => {
  await page.setViewportSize(PHONE);
  const inStockRound = (_, game) => game.round.kind === 'stock';
  const { match, found } = await reach(page, '1889', offering({ power: 'MF' }, inStockRound));
  await move(page, match, firstLay(found));
  await showView(page, 'Log');
  await expect(logOf(page)).toContainText('uses MF to lay tile 437');
});

test('the seller of ER upgrades Ohzu', LONG_RUN, async ({ page }) => {
  const bySeller = (_, game) => game.step === 'seller-tile';
  const { match, found } = await reach(page, '1889', offering({ type: 'lay-tile', power: undefined }, bySeller));
  await move(page, match, firstLay(found));
  await expect(logOf(page)).toContainText('uses ER to lay tile');
});

test('somebody who has never played gets the beginner game of 1889', LONG_RUN, async ({ page }) => {
  await page.goto('/');
  await button(page, 'My first game, with a coach').click();
  await expect(page.getByText('divide your cash by five')).toBeVisible();
});
