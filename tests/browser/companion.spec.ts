import { decision, playerOf } from '../../src/index.ts';
import { turnSheetOf } from '../../src/play/physical-turn.ts';
import { playUntil } from './kit/games.ts';
import { LONG_RUN } from './kit/long.ts';
import { button, expect, expectAccessible, importMatch, PHONE, test } from './kit/table.ts';

test.use({ viewport: PHONE });

/** Each corporation's shares by player, its price, its row of the market where that is in doubt, and its revenue. */
const ENDGAME = [
  ['PRR', [6, 2, 1, 1], 225, null, 480],
  ['NYC', [1, 6, 2, 1], 180, 1, 420],
  ['CPR', [0, 1, 6, 2], 125, null, 300],
  ['B&O', [2, 1, 1, 6], 250, null, 510],
  ['C&O', [6, 0, 2, 1], 140, null, 350],
  ['ERIE', [1, 5, 0, 2], 90, 2, 280],
  ['NYNH', [2, 2, 5, 1], 200, 2, 400],
  ['B&M', [0, 1, 1, 5], 111, null, 260],
];

test('four players fill in the last rounds on a phone in under 130 presses, and the sheet is kept', async ({
  page,
}) => {
  let presses = 0;
  const tap = (control) => (presses++, control.click());
  const type = (text) => ((presses += text.length), page.keyboard.type(text));
  await page.goto('/');
  await tap(page.getByRole('link', { name: 'Play out the last rounds' }));
  await tap(page.getByLabel('Cash (Player 1)'));
  await type('1210\n1480\n960\n1105\n');
  for (const [id, shares, price, row, revenue] of ENDGAME) {
    await type(`${shares.join('')}${price}${revenue}\n`);
    if (row) await tap(page.getByRole('group', { name: `${id}’s row` }).getByRole('radio', { name: `${row} →` }));
  }
  expect(presses).toBeLessThan(130);
  // Three rounds on, the prices are 300, 250, 170, 325, 185, 126, 260 and 155.
  const first = 1210 + 6 * (300 + 144) + (250 + 126) + 2 * (325 + 153) + 6 * (185 + 105) + (126 + 84) + 2 * (260 + 120);
  const score = page.locator('[data-score="0"]');
  await expect(score).toHaveText(`$${first.toLocaleString('en')}`);
  await score.click();
  await expect(page.getByText('PRR: 6 × ($300 + $144 in dividends)')).toBeVisible();

  await button(page, 'Clear the sheet').click();
  await expect(page.getByRole('status')).toContainText('Still to fill in: Cash (Player 1)');
  await button(page, 'Bring the sheet back').click();
  await page.reload();
  await expect(score).toHaveText(`$${first.toLocaleString('en')}`);
  await page.getByLabel('Price (PRR)').fill('226');
  await expect(page.getByRole('status')).toContainText('Price (PRR): the market has no such price.');
});

const pick = (page, hex) => page.locator(`[data-face="${hex}"]`).first().dispatchEvent('click');

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test(
    'offline, a map is set up, kept and linked to, and shows its best run',
    LONG_RUN,
    async ({ page, context, errors }) => {
      await page.goto('/');
      await page.evaluate(() => navigator.serviceWorker.ready);
      await context.setOffline(true);
      await page.reload();
      await page.getByRole('link', { name: 'Find the best run' }).click();
      await button(page, 'Add a 3').click();
      await pick(page, 'H12');
      await button(page, 'PRR').click();
      await pick(page, 'H14');
      await button(page, 'Tile 9').click();
      await pick(page, 'H16');
      await button(page, 'Tile 57').click();
      const revenue = page.locator('[data-revenue]');
      await expect(revenue).toHaveText('$30');
      await expectAccessible(page);
      await button(page, 'Done').click();
      await button(page, 'Copy the link').click();
      await expect(page).toHaveURL(/best-run\/1830\?position=/);
      const link = page.url();

      await pick(page, 'H16');
      await button(page, 'Tile 15').click();
      await expect(revenue).toHaveText('$40');
      await page.reload();
      await expect(revenue).toHaveText('$40');

      await page.goto(link);
      await expect(revenue).toHaveText('$30');
      await button(page, 'Clear the map').click();
      await button(page, 'Back to mine').click();
      await expect(revenue).toHaveText('$40');
      await page.goto(`${link}_t.H14.57.0`);
      await expect(page.getByRole('alert')).toContainText('“t.H14.57.0” does not fit');

      await page.goto('/tools/last-rounds/1822CA');
      await page.getByRole('combobox', { name: 'Language' }).selectOption('it');
      await expect(page.getByRole('status')).toContainText('Ancora da compilare');
      await expectAccessible(page);
      // The home page has asked its server for the online games.
      for (const error of errors.splice(0)) expect(error).toMatch(/ERR_INTERNET_DISCONNECTED/);
    },
  );
});

for (const title of ['1830', '1822CA']) {
  test(`the large display of ${title} shows whose turn it is, and fits a television`, LONG_RUN, async ({ page }) => {
    const { match } = playUntil(title, ({ step }, game) => step === 'dividend' && game.phase >= 2);
    await page.setViewportSize({ width: 1920, height: 1080 });
    await importMatch(page, match);
    await button(page, 'Game menu').click();
    await page.getByRole('link', { name: 'Large display' }).click();
    const { game } = match;
    await expect(page.getByRole('heading', { level: 1 })).toContainText(
      game.setup.players[playerOf(game, decision(game).actor)],
    );
    const fit = await page.getByRole('main').evaluate((main) => ({
      overflows: main.scrollHeight > main.clientHeight || main.scrollWidth > main.clientWidth,
      letters: parseFloat(getComputedStyle(main).fontSize),
    }));
    expect(fit.overflows).toBe(false);
    expect(fit.letters).toBeGreaterThanOrEqual(24);
    await expectAccessible(page);
    await page.getByRole('link', { name: 'Back to the table' }).click();
    await expect(button(page, 'Game menu')).toBeVisible();
  });
}

test('a banker’s game takes a revenue from the map, shows the chips, and is put away', LONG_RUN, async ({ page }) => {
  const runs = (_open, game) => turnSheetOf(game)?.['declare-run'];
  const { match } = playUntil('1830', runs, { options: { physical_board: true } });
  const { actor } = decision(match.game);
  await importMatch(page, match);
  await button(page, 'Game menu').click();
  await button(page, 'Chips to hand over').click();
  await page.getByLabel('Show each dividend as it is paid').check();
  await expect(page.getByRole('row', { name: /^Ada/ })).toContainText(/takes|pays/);
  await page.keyboard.press('Escape');
  await page.keyboard.press('Escape');

  await button(page, 'The best run').click();
  const map = page.getByRole('dialog', { name: 'The best run' });
  for (const [hex, name] of Object.entries({ H12: actor, H14: 'Tile 9', H16: 'Tile 57' })) {
    await pick(map, hex);
    await button(map, name).click();
  }
  await expect(map.locator('[data-revenue]')).toHaveText('$30');
  await button(map, 'Use it').click();
  await expect(page.locator('[data-figure="revenue"] input')).toHaveValue('30');
  await page.locator('[data-move="turn payout"]').click();
  const { shares, president } = match.game.corporations.find(({ id }) => id === actor);
  await expect(page.getByRole('list', { name: 'Chips to hand over' })).toContainText(
    `${match.game.setup.players[president]} $${3 * shares[president]}`,
  );

  await button(page, 'Game menu').click();
  await page.getByRole('link', { name: 'Put the game away' }).click();
  await expect(page.getByRole('listitem').filter({ hasText: /row \d+, column \d+:/ })).toContainText([actor]);
  await expectAccessible(page);
});
