import { formatSave, MAX_FILE_BYTES } from '../../src/records/index.ts';
import { panelOf } from './kit/controls.ts';
import { NAMES, newMatch, playUntil } from './kit/games.ts';
import { button, chooseFile, downloadGame, expect, logOf, saved, startGame, test } from './kit/table.ts';

const setupOf = async (page) => JSON.parse(await downloadGame(page)).setup;

test('the form sets the scenario, the seats, the options and the seed', async ({ page }) => {
  await page.goto('/');
  await expect(page.getByRole('contentinfo')).toContainText('Binario is unofficial');
  await page.locator('input[name="title"][value="1822CA"]').check();
  await page.getByLabel('1822CA East').check();
  const seed = page.getByRole('textbox', { name: 'Seed' });
  const fresh = await seed.inputValue();
  await button(page, 'New seed').click();
  await expect(seed).not.toHaveValue(fresh);
  await seed.fill('twelve');
  await button(page, 'Start the game').click();
  await expect(page.getByRole('alert')).toContainText('The seed must be a whole number');

  await seed.fill('12');
  await button(page, 'Add a player').click();
  await button(page, 'Add a player').click();
  await expect(button(page, 'Add a player')).toBeHidden();
  await page.getByRole('textbox', { name: 'Player 2' }).fill(' Ben ');
  await page.getByLabel('Minors can be acquired after one turn').check();
  await button(page, 'Start the game').click();
  const setup = await setupOf(page);
  expect(setup).toMatchObject({ title: '1822CA-ERS', seed: 12, options: { acquire_minor_after_one_turn: true } });
  expect(setup.players.toSorted()).toEqual(['Ben', 'Player 1', 'Player 3', 'Player 4', 'Player 5']);
});

test('seats that are drawn follow the draw', async ({ page }) => {
  await page.goto('/');
  // Of three names in the hat this draws the second, and then again the second.
  await page.evaluate(() => (crypto.getRandomValues = (numbers) => numbers.fill(1)));
  await button(page, 'Start the game').click();
  expect((await setupOf(page)).players).toEqual(['Player 2', 'Player 3', 'Player 1']);
});

test('two players cannot share a name', async ({ page }) => {
  await startGame(page, { title: '1830', players: ['Ada', 'Ada'] });
  await expect(page.getByRole('alert')).toContainText('Ada');
  await expect(page.getByRole('textbox', { name: 'Player 2' })).toHaveValue('Ada');
});

test('names with markup stay text', async ({ page }) => {
  const players = ['<img src=x onerror=alert(1)>', "{price} & '<b>'"];
  await startGame(page, { title: '1830', players });
  await expect(panelOf(page)).toContainText(players[0]);
  await button(page, 'Pass').click();
  await button(page, 'Pass').click();
  for (const name of players) await expect(logOf(page)).toContainText(`${name} passes`);
  await expect(page.locator('img[src="x"], b')).toHaveCount(0);
  await saved(page);
  await page.goto('/');
  await expect(page.getByRole('link', { name: '1830' })).toContainText(players.join(', '));
});

test('a file that is no game is refused with its cause', async ({ page }) => {
  const sound = formatSave(newMatch({ title: '1830' }).toSave());
  await page.goto('/');
  for (const [contents, cause] of [
    ['', 'The file is empty.'],
    ['Dear Ada,', 'The file is not JSON'],
    [sound.slice(0, -20), 'The file is cut short'],
    ['{"shopping":[]}', 'neither a Binario save nor a record'],
    [JSON.stringify({ ...JSON.parse(sound), version: 99 }), 'needs a newer Binario'],
    [' '.repeat(MAX_FILE_BYTES + 1), 'larger than'],
  ]) {
    await chooseFile(page, contents, 'odd.json');
    await expect(page.getByRole('alert')).toContainText(cause);
    await expect(page.getByRole('alert')).toContainText('odd.json could not be imported');
    await expect(page.getByRole('alert').getByRole('button')).toHaveCount(0);
  }
});

test('a file that breaks names the action, and what came before can be kept', async ({ page }) => {
  const save = playUntil('1830', (_, game) => game.stockRound === 2).match.toSave();
  const log = save.log.with(4, { number: 5, action: { type: 'bankrupt', by: 0 } });
  await page.goto('/');
  await chooseFile(page, formatSave({ ...save, log }));
  await expect(page.getByRole('alert')).toContainText('The game stops at action 5.');
  await button(page, 'Keep the 4 moves before it').click();
  expect(JSON.parse(await downloadGame(page)).log).toEqual(save.log.slice(0, 4));
});

/** A record of 18xx.games in which B&O claims a run from Baltimore to Lancaster, over track that is not there. */
function recordWithImpossibleRoute() {
  const player = (entity, type, fields) => ({ type, entity, entity_type: 'player', ...fields });
  const company = (type, fields) => ({ type, entity: 'B&O', entity_type: 'corporation', ...fields });
  const passes = (...seats) => seats.map((seat) => player(seat, 'pass'));
  const privates = Object.entries({ SV: 20, CS: 40, DH: 70, MH: 110, CA: 160, BO: 220 });
  const route = {
    train: '2-0',
    connections: [['I15', 'H16']],
    hexes: ['I15', 'H16'],
    revenue: 70,
    nodes: ['I15-0', 'H16-0'],
  };
  const actions = [
    ...privates.map(([id, price], turn) => player(1 + (turn % 3), 'bid', { company: id, price })),
    player(3, 'par', { corporation: 'B&O', share_price: '100,0,6' }),
    ...[1, 2, 3, 4].map((share, turn) =>
      player(1 + (turn % 3), 'buy_shares', { shares: [`B&O_${share}`], percent: 10 }),
    ),
    ...passes(2, 3, 1),
    company('lay_tile', { hex: 'J14', tile: '57-0', rotation: 0 }),
    company('pass'),
    company('buy_train', { train: '2-0', price: 80, variant: '2' }),
    company('pass'),
    ...passes(2, 3, 1),
    company('pass'),
    company('pass'),
    company('run_routes', { routes: [route] }),
  ];
  return JSON.stringify({
    title: '1830',
    players: NAMES.map((name, seat) => ({ id: seat + 1, name })),
    settings: { optional_rules: [] },
    actions: actions.map((action, index) => ({ ...action, id: index + 1 })),
  });
}

test('a record of 18xx.games with an impossible route can be imported on trust', async ({ page }) => {
  await page.goto('/');
  await chooseFile(page, recordWithImpossibleRoute());
  await expect(page.getByRole('alert')).toContainText('The game stops at action 24.');
  await button(page, 'Go on as 18xx.games did').click();
  await expect(panelOf(page)).toContainText('Revenue: $70');
});
