import { chronicleOf, storyOf } from '../../src/analysis/index.ts';
import { moneyFormat } from '../../src/i18n/money.ts';
import { bestRun, openData } from '../../src/index.ts';
import { Match } from '../../src/play/index.ts';
import { readJson } from '../kit/shared.ts';
import { corporation, cut, pathOf } from '../records/samples.ts';
import { LONG_RUN } from './kit/long.ts';
import { button, DESKTOP, downloadOf, expect, expectAccessible, importMatch, PHONE, saved, test } from './kit/table.ts';

const VIEWS = ['Charts', 'Worth', 'Money', 'Trains', 'Missed revenue', 'Review', 'What if'];

const dollars = moneyFormat('USD', 'en');
const chart = (page, name) => page.getByRole('slider', { name, exact: true });
const card = (page, name) => page.getByRole('region', { name, exact: typeof name === 'string' });

async function show(page, view) {
  await page.getByRole('tab', { name: view }).click();
  await expect(page.getByRole('tab', { name: view })).toHaveAttribute('aria-selected', 'true');
  await page.getByRole('progressbar').waitFor({ state: 'detached' });
}

async function expectSound(page) {
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
}

/** Imports a game and opens its analysis. The players get names that could be mistaken for something else. */
async function analyse(page, data) {
  const { save } = openData(data);
  const players = save.setup.players.map((name, seat) => ['__proto__', '<b>Ben</b>'][seat] ?? name);
  const match = new Match({ ...save, setup: { ...save.setup, players } });
  await importMatch(page, match);
  const table = page.url();
  await page.goto(`${table}/analysis`);
  return { match, table, chronicle: chronicleOf(storyOf(match.toSave())) };
}

async function expectMoment(page, table, moment) {
  await expect(page).toHaveURL(`${table}?at=${moment}`);
  await expect(page.getByText(`Move ${moment} of `).first()).toBeVisible();
  await page.goBack();
}

test('1830 on a desktop: each chart, the money, a missed run and the review', async ({ page }) => {
  await page.setViewportSize(DESKTOP);
  const weakRun = corporation('PRR', 'run_routes', { routes: [] });
  const rest = ['pass', 'pass'].map((type) => corporation('PRR', type));
  const { match, table, chronicle } = await analyse(page, cut('1830', 66, weakRun, ...rest));
  const { rounds, runs, ledger } = chronicle;

  await test.step('each chart draws its series and reads out their values', async () => {
    const last = rounds.findLast(({ name }) => name.round === 'operating');
    for (const [name, lines, reading] of [
      ['Worth', 4, `__proto__ ${dollars(rounds.at(-1).worth[0])}`],
      ['Cash', 4, `<b>Ben</b> ${dollars(rounds.at(-1).cash[1])}`],
      ['Income', 4, `__proto__ ${dollars(last.income[0])}`],
      ['Share prices', 3, `B&O ${dollars(rounds.at(-1).prices['B&O'])}`],
      ['Revenue', 3, `B&O ${dollars(runs[0].run.revenue)}`],
    ]) {
      await expect(card(page, name).locator('polyline')).toHaveCount(lines);
      await expect(card(page, name).getByTitle('Phase 3')).toBeVisible();
      expect(await chart(page, name).getAttribute('aria-valuetext')).toContain(reading);
    }
    await expectSound(page);
  });

  await test.step('a point leads to its moment, by key and by click', async () => {
    for (const key of ['Home', 'ArrowRight', 'ArrowRight', 'Enter']) await chart(page, 'Worth').press(key);
    await expectMoment(page, table, rounds[1].end);
    await chart(page, 'Revenue').scrollIntoViewIfNeeded();
    const curves = card(page, 'Revenue').locator('g:has(polyline)');
    const { x, y, width, height } = await curves.nth(1).locator('path').last().boundingBox();
    await page.mouse.click(x + width / 2, y + height / 2);
    await expectMoment(page, table, runs[0].moment + 1);
  });

  await test.step('the worth and the trains', async () => {
    await show(page, 'Worth');
    await expect(card(page, '__proto__')).toContainText(`Worth${dollars(rounds.at(-1).worth[0])}`);
    await show(page, 'Trains');
    await page.locator('summary', { hasText: '6 trains' }).click();
    await expect(page.getByRole('table', { name: '2-train' }).getByRole('row')).toHaveCount(7);
  });

  await test.step('the diagram and the ledger follow the span and the account', async () => {
    await show(page, 'Money');
    await page.getByLabel('To', { exact: true }).selectOption({ label: 'Auction' });
    const diagram = page.getByRole('img', { name: 'Flow diagram' });
    await expect(diagram.locator('text').first()).toHaveText('Bank $2,400');
    await expect(page.getByRole('row', { name: 'Total' })).toHaveText('Total$12,000$3,040$3,040$12,000');
    await diagram.getByText('__proto__ $110').click();
    await expect(diagram).toContainText('Cash after $490');
    const csv = await downloadOf(page, () => button(page, 'Download as CSV').click());
    expect(csv.trim().split('\n')).toHaveLength(3);
    await expectSound(page);
    await card(page, 'Ledger').getByRole('link').last().click();
    await expectMoment(page, table, ledger.find(({ payer }) => payer === 0).moment);
    await expect(diagram).toContainText('Cash after $490');
  });

  await test.step('the missed run is beside the best', async () => {
    await show(page, 'Missed revenue');
    const { revenue } = bestRun(match.history.positionAt(runs[2].moment));
    await expect(page.getByText(`1 of 3 runs fell short, by ${dollars(revenue)} in all.`)).toBeVisible();
    await expect(page.getByRole('img', { name: 'Played: $0' })).toBeVisible();
    await expect(page.getByRole('img', { name: `Best: ${dollars(revenue)}` })).toBeVisible();
  });

  await test.step('the review is an estimate, and the page can be sent round', async () => {
    await show(page, 'Review');
    await expect(card(page, 'Chance to win').getByText('Estimate')).toBeVisible();
    await expect(card(page, 'Chance to win').locator('polyline')).toHaveCount(4);
    await page.emulateMedia({ colorScheme: 'dark' });
    await expectSound(page);
    const html = await downloadOf(page, () => button(page, 'Download as a page').click());
    const sent = await page.context().newPage();
    await sent.setContent(html);
    await expect(sent.getByRole('img')).toHaveCount(7);
    await expect(sent.getByRole('heading', { name: 'Missed revenue' })).toBeVisible();
    await sent.close();
  });

  await test.step('with help off, a running game withholds what would help', async () => {
    await page.getByRole('link', { name: 'Back to the table' }).click();
    await button(page, 'Game menu').click();
    await button(page, 'Seats, bots and help').click();
    for (const name of ['Find the best run', 'Hints']) {
      await page.getByRole('switch', { name }).click();
      await expect(page.getByRole('switch', { name })).not.toBeChecked();
    }
    await saved(page);
    await page.goto(`${table}/analysis`);
    for (const view of VIEWS.slice(-3)) {
      await show(page, view);
      await expect(page.getByRole('tabpanel')).toHaveText(/^Help is off at this table/);
    }
    const html = await downloadOf(page, () => button(page, 'Download as a page').click());
    expect(html).toContain('Share prices');
    expect(html).not.toMatch(/Missed revenue|Chance to win/);
  });
});

test.describe('on a phone, in the dark', () => {
  test.use({ viewport: PHONE, hasTouch: true, colorScheme: 'dark' });

  test('1822CA: a tap reads a point, and a what-if is finished by bots or played on', async ({ page }) => {
    const { table, chronicle } = await analyse(page, readJson(pathOf('saves/v1-1822CA-WRS.json')));
    const { rounds } = chronicle;
    await chart(page, 'Cash').scrollIntoViewIfNeeded();
    const { width } = await chart(page, 'Cash').boundingBox();
    const position = { x: (2 * width) / rounds.length, y: 50 };
    await chart(page, 'Cash').tap({ position });
    await expect(chart(page, 'Cash')).toHaveAttribute('aria-valuetext', /^OR 1.1/);
    await chart(page, 'Cash').tap({ position });
    await expectMoment(page, table, rounds[1].end);

    await show(page, 'What if');
    const { start, name } = rounds.at(-1);
    await page.getByLabel('Round').selectOption(String(start));
    await page.getByLabel('Novice').check();
    await button(page, 'Let bots finish').click();
    const finished = card(page, /^If bots had played on/);
    await expect(finished.getByRole('row', { name: '__proto__' })).toContainText(/wins \d of 5/, { timeout: 120_000 });
    await expect(card(page, 'Try 1').locator('polyline')).toHaveCount(2);
    await expectSound(page);

    await button(page, 'Play on from here').click();
    await saved(page);
    expect(page.url()).not.toContain(table);
    await page.goto(`${page.url()}/analysis`);
    const branch = card(page, `What if 1, from move ${start}`);
    await expect(branch).toContainText(`This game, branched in OR ${name.stockRound}.${name.number}, move ${start}`);
    await page.getByRole('link', { name: 'Open the original' }).click();
    await expect(branch).toContainText('Your branch from');
    await expect(branch.getByRole('row', { name: '__proto__' })).toContainText('$0');
  });
});

for (const [name, data, viewport, themes] of [
  ['1830', () => readJson(pathOf('saves/v1-1830.json')), PHONE, ['light', 'dark']],
  ['1822CA', () => readJson(pathOf('saves/v1-1822CA.json')), DESKTOP, ['light', 'dark']],
  ['a game without a move', () => cut('1822CA', 0), PHONE, ['light']],
]) {
  for (const colorScheme of themes) {
    test(`every part is accessible: ${name}, ${colorScheme}`, LONG_RUN, async ({ page }) => {
      await page.setViewportSize(viewport);
      await page.emulateMedia({ colorScheme });
      await analyse(page, data());
      for (const view of VIEWS) {
        await show(page, view);
        for (const summary of (await page.getByRole('tabpanel').locator('summary').all()).slice(0, 1))
          await summary.click();
        await expectSound(page);
      }
      const html = await downloadOf(page, () => button(page, 'Download as a page').click());
      await page.goto('about:blank');
      await page.setContent(html);
      await expectSound(page);
    });
  }
}
