import { decision, owedBy, worth } from '../../src/engine/index.ts';
import { positionOf } from '../../src/guide/puzzles.ts';
import { Match } from '../../src/play/index.ts';
import { PUZZLES } from '../guide/kit.ts';
import { makeMove } from '../kit/match.ts';
import { panelOf } from './kit/controls.ts';
import { newMatch, playUntil } from './kit/games.ts';
import { button, downloadGame, expect, importMatch, PHONE, reach, test } from './kit/table.ts';

const LAPTOP = { width: 1280, height: 800 };
const dollars = (amount) => `${amount < 0 ? '-' : ''}$${Math.abs(amount).toLocaleString('en')}`;

const hiddenOf = (element) => [element.scrollWidth - element.clientWidth, element.scrollHeight - element.clientHeight];

/** How many of the routes on the map lie wholly within its frame. */
const routesInView = (page) =>
  page.locator('[data-map]').evaluate((map) => {
    const frame = map.getBoundingClientRect();
    const parts = [...map.querySelectorAll('[data-route]')];
    const strays = parts.filter((part) => {
      const { left, top, right, bottom } = part.getBoundingClientRect();
      return left < frame.left || top < frame.top || right > frame.right || bottom > frame.bottom;
    });
    const routesOf = (some) => new Set(some.map(({ dataset }) => dataset.route)).size;
    return routesOf(parts) - routesOf(strays);
  });

test.use({ viewport: LAPTOP, reducedMotion: 'reduce' });

test('the holdings and the market show whole on a laptop, and the header’s facts on any phone', async ({ page }) => {
  const crowded = (_, { round, corporations }) =>
    round.kind === 'operating' &&
    corporations.some(({ trains }) => trains.length === 4) &&
    corporations.filter(({ floated }) => floated).length > 3;
  await reach(page, '1830', crowded, { players: ['Adalbert', 'Benedetta', 'Cyprian', 'Dorothea'] });
  expect(await page.getByRole('group', { name: 'Stock market' }).evaluate(hiddenOf)).toEqual([0, 0]);
  expect((await page.getByRole('group', { name: 'Shares' }).evaluate(hiddenOf))[0]).toBe(0);

  const header = page.getByRole('banner');
  for (const width of [390, 360, 320]) {
    await page.setViewportSize({ width, height: 640 });
    const { x: buttons } = await header.getByRole('button').first().boundingBox();
    for (const fact of await header.locator('dd:visible').all()) {
      const box = await fact.boundingBox();
      expect(box.x + box.width).toBeLessThanOrEqual(buttons);
    }
    expect((await header.locator('dd').last().boundingBox()).width).toBeGreaterThan(35);
  }
});

test('on the narrowest phone, every lot names its hex', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await importMatch(page, newMatch({ title: '1822CA', seed: 1 }));
  const places = await page
    .locator('[data-lot]')
    .getByText(/\([A-Z]+\d+\)/)
    .all();
  expect(places.length).toBeGreaterThan(6);
  for (const place of places) expect((await place.evaluate(hiddenOf))[0]).toBe(0);
});

test('the map shows the whole of a long run, and a puzzle opens on routes and values', async ({ page }) => {
  const { game, ...puzzle } = PUZZLES[11];
  await importMatch(page, new Match(positionOf(game, puzzle).save));
  await panelOf(page).getByText('This is the best run.').waitFor();
  const { routes } = puzzle.answer.at(-1);
  await expect.poll(() => routesInView(page)).toBe(routes.length);
  await page.setViewportSize(PHONE);
  await expect.poll(() => routesInView(page)).toBe(routes.length);

  for (const number of [10, 12]) {
    await page.goto(`/learn/puzzles/${number}`);
    await expect(page.locator('[data-labelled]')).toBeVisible();
    expect(await routesInView(page)).toBeGreaterThan(0);
  }
});

test('the final score shows a debt apart, and leads to the analysis and to another game', async ({ page }) => {
  const { match } = playUntil('1822CA-WRS', (_, game) => game.order.some((player) => owedBy(game, player) > 0));
  expect(makeMove(match, { type: 'end-game', by: decision(match.game).awaited })).toBeUndefined();
  await importMatch(page, match);
  const { game } = match;
  const debtor = game.players.find(({ id }) => owedBy(game, id) > 0);
  const [owed, total] = [owedBy(game, debtor.id), worth(game, debtor.id)];
  const scores = page.getByRole('region', { name: 'Final scores' });
  await expect(scores.getByRole('row', { name: game.setup.players[debtor.id] }).locator('th ~ td')).toHaveText(
    [debtor.cash, total + owed - debtor.cash, -owed, total].map(dollars),
  );
  await expect(scores.getByRole('link', { name: 'Analyse the game' })).toHaveAttribute('href', /\/analysis$/);

  await button(scores, 'Play again').click();
  await panelOf(page).waitFor();
  const { setup, log } = JSON.parse(await downloadGame(page));
  expect([setup.title, setup.players.toSorted(), log]).toEqual(['1822CA-WRS', game.setup.players, []]);
});
