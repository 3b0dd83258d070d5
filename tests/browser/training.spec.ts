import { bestRun, openData } from '../../src/index.ts';
import { Match } from '../../src/play/index.ts';
import { readJson } from '../kit/shared.ts';
import { corporation, cut } from '../records/samples.ts';
import { bidIn, newMatch } from './kit/games.ts';
import { drawRun } from './kit/learning.ts';
import { LONG_RUN, THOROUGH } from './kit/long.ts';
import { api, seatAt, test as online } from './kit/online.ts';
import {
  button,
  caughtUp,
  DESKTOP,
  downloadGame,
  downloadOf,
  expect,
  importMatch,
  logOf,
  saved,
  test,
} from './kit/table.ts';
import { fromMenu, inspect } from './kit/time.ts';

const NOTE = '<b>Too</b> "cheap" & {so}';

const link = (scope, name) => scope.getByRole('link', { name, exact: true });

function twoBids() {
  const match = newMatch({ title: '1830' });
  for (let bids = 0; bids < 2; bids++) match.perform({ type: 'move', actions: [bidIn(match.game)] });
  return match;
}

async function writeNote(page, text) {
  await fromMenu(page, 'Write a note on the last move');
  await page.getByRole('textbox', { name: 'Note' }).fill(text);
  await button(page, text ? 'Keep the note' : 'Remove the note').click();
}

/** A game that ends soon after PRR has run no train. Its cost needs no bot's judgement, so any bot finds it. */
function withEmptyRun() {
  const rest = ['pass', 'pass'].map((type) => corporation('PRR', type));
  const match = new Match(openData(cut('1830', 66, corporation('PRR', 'run_routes', { routes: [] }), ...rest)).save);
  const moment = match.history.moves.findLastIndex(({ action }) => action.type === 'run');
  return { match, moment, player: match.history.moves[moment].player, best: bestRun(match.history.positionAt(moment)) };
}

test.use({ viewport: DESKTOP });

test('a note is text, outlasts an undo and a reload, and goes into the save and the page', async ({ page }) => {
  await importMatch(page, twoBids());
  await writeNote(page, NOTE);
  await button(page, 'Undo').click();
  await expect(logOf(page)).toContainText(`On a move that was undone${NOTE}`);
  await button(page, 'Redo').click();
  await expect(logOf(page)).not.toContainText('undone');
  await saved(page);
  await page.reload();
  await expect(button(logOf(page), NOTE)).toBeVisible();
  expect(JSON.parse(await downloadGame(page)).notes).toEqual([{ move: 2, text: NOTE }]);
  await page.goto(`${page.url()}/analysis`);
  const html = await downloadOf(page, () => button(page, 'Download as a page').click());
  expect(html).toContain('&lt;b&gt;Too&lt;/b&gt;');
});

test('a mistake is marked in the log, tried again, and counted among the player’s own', async ({ page }) => {
  const { match, moment, player, best } = withEmptyRun();
  await importMatch(page, match);
  const table = page.url();
  await page.goto(`${table}?at=${moment + 1}`);
  await expect(page.getByRole('group', { name: 'Chance to win' })).toContainText('%');
  // The first worker never arrives, so the review cannot be over before it is stopped.
  await page.route('**/jobs.worker*', () => undefined);
  await button(page, 'Find the mistakes').click();
  await button(page, 'Stop').click();
  await page.unrouteAll({ behavior: 'ignoreErrors' });
  await button(page, 'Go on').click();
  await expect(logOf(page).locator(`[data-grade] [value="${moment + 1}"]`)).toBeVisible({ timeout: 90_000 });
  await page.getByRole('progressbar').waitFor({ state: 'detached' });
  if (THOROUGH) await inspect(page);

  await link(page, 'Try again').click();
  await button(page, 'Clear').click();
  await page.locator('[data-move="run"]').click();
  await expect(page.getByText(`could have earned $${best.revenue}`)).toBeVisible();
  await button(page, 'Try again').click();
  await drawRun(page, best);
  await expect(page.getByText(/^A good moveSolved/)).toBeVisible();
  await link(page, 'Show the answer').click();
  await expect(page.getByRole('heading', { name: 'The better line: 0 of' })).toBeVisible();
  await button(page, 'Next move').click();
  await expect(page.getByRole('heading', { name: 'The better line: 1 of' })).toBeVisible();

  const workers = [];
  page.on('worker', (worker) => workers.push(worker.url()));
  await page.goto(`${table}/analysis?view=review&player=${player}`);
  await page.getByRole('switch', { name: 'This is me' }).click();
  await expect(page.getByRole('switch', { name: 'This is me' })).toBeChecked();
  expect(workers.filter((url) => url.includes('jobs'))).toEqual([]);
  await link(page, 'Your mistakes in all games').click();
  await expect(page.getByRole('row', { name: /^Runs/ })).toContainText(/Runs\$[1-9]/);
  if (THOROUGH) await inspect(page);
});

test('with hints off, looking back shows no chances and offers no review', LONG_RUN, async ({ page }) => {
  await importMatch(page, twoBids());
  await logOf(page).getByRole('button', { name: /bids/ }).first().click();
  await expect(button(page, 'Find the mistakes')).toBeVisible();
  await fromMenu(page, 'Seats, bots and help');
  await page.getByRole('switch', { name: 'Find the best run' }).click();
  await expect(page.getByText('Find the mistakes')).toHaveCount(0);
  await expect(page.getByText('Chance to win')).toHaveCount(1);
  await page.getByRole('switch', { name: 'Hints' }).click();
  await expect(page.getByText('Chance to win')).toHaveCount(0);
});

test('a branch has a name of its own, and keeps its original when that is undone', LONG_RUN, async ({ page }) => {
  await importMatch(page, twoBids());
  const table = page.url();
  for (const number of [1, 2]) {
    await page.goto(`${table}/analysis?view=what-if`);
    await button(page, 'Play on from here').dblclick();
    await expect(page.getByText(`What if ${number}, from move 2`)).toBeVisible();
    await saved(page);
  }
  await button(page, 'Rename the branch').click();
  await page.getByRole('textbox', { name: 'Name' }).fill(NOTE);
  await button(page, 'Rename').click();
  await expect(page.getByText(`Branch ${NOTE}`)).toBeVisible();
  await page.goto('/');
  await expect(page.getByRole('link', { name: /^Branch/ })).toContainText([NOTE, 'What if 1']);
  await page.goto(table);
  await button(page, 'Undo').click();
  await expect(button(page, 'Redo')).toBeEnabled();
  await saved(page);
  await page.goto(`${table}/analysis?view=what-if`);
  await expect(page.getByRole('region', { name: NOTE })).toContainText('It is shown here as it was');
});

test('a set puzzle shows its answer', LONG_RUN, async ({ page }) => {
  const [{ puzzles }] = readJson(new URL('../../src/titles/1830/guide/strategy.json', import.meta.url));
  await page.goto('/learn/puzzles/1830/1');
  await expect(page.locator('section[data-mine="true"]')).toBeVisible();
  await link(page, 'Show the answer').click();
  await expect(page.getByRole('heading', { name: `The better line: 0 of ${puzzles[0].line.length}` })).toBeVisible();
  await inspect(page);
});

online('online, a note reaches its writer’s other tab and nobody else', LONG_RUN, async ({ visitor }) => {
  const [ada, ben] = [await visitor(), await visitor()];
  const match = twoBids();
  const { id, address } = await seatAt(match, [ada, ben, ben]);
  const tab = await ada.context().newPage();
  const sent = [];
  ada.on('request', (request) => sent.push(request.postData()));
  for (const page of [ada, ben, tab]) {
    await page.goto(address);
    await caughtUp(page, match);
  }
  await writeNote(ada, NOTE);
  await expect(button(logOf(tab), NOTE)).toBeVisible();
  expect(JSON.parse(await downloadGame(ada)).notes).toHaveLength(1);
  expect(sent.join()).not.toContain('cheap');
  expect([await api(ben, `GET /games/${id}/save`), await downloadGame(ben)].map(JSON.stringify).join()).not.toContain(
    'cheap',
  );
  await writeNote(tab, '');
  await expect(logOf(ada)).not.toContainText('cheap');
});
