import { seededChance } from '../../src/bots/chance.ts';
import { randomAction } from '../../src/bots/random.ts';
import { decision } from '../../src/engine/index.ts';
import { offering } from './kit/games.ts';
import { LONG_RUN } from './kit/long.ts';
import { downloadGame, expect, move, PHONE, reach, startGame, test } from './kit/table.ts';

const title = '18Chesapeake';
const movesOf = ({ log }) => log.map(({ action }) => action);

test.use({ viewport: PHONE });

test('a scenario is offered only under its game, and the auction shows which corporation is drawn', async ({
  page,
}) => {
  await page.goto('/');
  await expect(page.getByRole('radio', { name: /1822CA West/ })).toHaveCount(0);
  await page.locator('input[name="title"][value="1822CA"]').check();
  await page.getByRole('radio', { name: /1822CA West/ }).check();
  await expect(page.locator('input[name="title"][value="1822CA"]')).toBeChecked();

  await startGame(page, { title, players: ['Ada', 'Ben'], seed: 1 });
  await expect(page.getByText('CV comes with the presidency of Camden & Amboy Railroad')).toBeVisible();
});

test('a private’s two tiles are laid one after the other', LONG_RUN, async ({ page }) => {
  const { match, found } = await reach(page, title, offering({ type: 'lay-tile', power: 'B&S' }));
  await move(page, match, randomAction(match.game, found, seededChance(1)));
  await expect(page.getByText('second tile, joined to the first')).toBeVisible();
  const { choices } = decision(match.game);
  await move(page, match, randomAction(match.game, choices[0], seededChance(1)));
  expect(movesOf(JSON.parse(await downloadGame(page)))).toEqual(movesOf(match.toSave()));
});
