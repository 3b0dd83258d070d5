import { playGame } from '../../src/bots/index.ts';
import { copyGame, decision, play, worth } from '../../src/engine/index.ts';
import { isNewTurn, planTurn, turnSheetOf } from '../../src/play/physical-turn.ts';
import { makeMove } from '../kit/match.ts';
import { englishIn } from '../i18n/english.ts';
import { reduce } from '../physical/reduce.ts';
import { panelOf } from './kit/controls.ts';
import { NAMES, newMatch } from './kit/games.ts';
import { LONG_RUN } from './kit/long.ts';
import { button, caughtUp, expect, expectAccessible, logOf, move, PHONE, showView, test } from './kit/table.ts';

test.use({ viewport: PHONE, hasTouch: true, actionTimeout: 30_000 });

const options = { physical_board: true };

const sheetOf = (page) => page.locator('[data-sheet]');
const shot = (page, name) => process.env.SHOTS && page.screenshot({ path: `${process.env.SHOTS}/${name}.png` });

async function startAtBoard(page) {
  await page.goto('/');
  for (const [index, name] of NAMES.entries())
    await page.getByRole('textbox', { name: `Player ${index + 1}` }).fill(name);
  await page.getByLabel('In this order').check();
  await page.getByLabel('Play on a real board').check();
  await button(page, 'Start the game').click();
  await button(page, 'Begin from a position…').waitFor();
}

/** The fewest keys from one revenue to another. */
function keysFor(from, to) {
  if (from === to) return [];
  if ([-20, -10, 10, 20, 30, 40, 50, 60].includes(to - from)) return [`[data-add="${to - from}"]`];
  const digits = to % 100 === 0 ? (to ? [...String(to / 100), '00'] : ['0']) : [...String(to / 10)];
  return digits.map((digit) => `[data-digit="${digit}"]`);
}

const OF_THE_SHEET = ['pass', 'pay-track', 'pay-station', 'declare-run', 'dividend'];

/** The actions of the turn under way, and how many of them lead up to its dividend. */
function turnAt(game, queue) {
  const [draft, turn] = [copyGame(game), []];
  let told = 0;
  do {
    turn.push(queue[turn.length]);
    expect(play(draft, turn.at(-1))).toBeUndefined();
    told ||= draft.events.some(({ type }) => type === 'dividend') ? turn.length : 0;
  } while (!draft.ending && !isNewTurn(draft));
  return { turn, told };
}

/** Tells the sheet what a turn's actions say, and returns the kind of turn and the taps that it took. */
async function keepTurn(page, match, turn, revenues) {
  const { game } = match;
  const { actor } = decision(game);
  const told = (type) => turn.find((action) => action.type === type);
  const more = turn.some(({ type }) => !OF_THE_SHEET.includes(type));
  const trainless = game.corporations.find(({ id }) => id === actor).trains.length === 0;
  const entry = {
    track: told('pay-track')?.cost ?? 0,
    station: told('pay-station')?.cost,
    revenue: told('declare-run')?.revenue ?? 0,
    dividend: told('dividend')?.kind,
    more: more || trainless,
  };
  const asked = turnSheetOf(game);
  const change = asked['declare-run'] ? keysFor(revenues[actor] ?? 0, entry.revenue) : [];
  const taps = [
    ...change,
    ...(entry.track > 0 ? [`[data-track="${entry.track}"]`] : []),
    ...(entry.station === undefined
      ? []
      : [entry.station > 0 ? 'button[data-station]' : '[data-figure="station"] input']),
    ...(entry.station === 0 ? ['[data-digit="0"]'] : []),
    ...(more && !trainless ? ['[data-more]'] : []),
    `[data-move="${['turn', entry.dividend].join(' ').trim()}"]`,
  ];
  const isSame =
    taps.length === 1 &&
    !entry.more &&
    entry.revenue > 0 &&
    match.history.lastDividend(actor, Infinity).kind === (entry.dividend ?? 'withhold');
  if (isSame) await expect(sheetOf(page).locator(taps[0])).toContainText('Same as last time');
  for (const target of taps) await sheetOf(page).locator(target).tap();
  expect(makeMove(match, planTurn(game, entry).actions)).toBeUndefined();
  await caughtUp(page, match);
  if (asked['declare-run']) revenues[actor] = entry.revenue;
  const builds = Number(entry.track > 0) + Number(entry.station !== undefined);
  return { taps: taps.length, kind: entry.more ? 'trains' : isSame ? 'same' : builds > 0 ? 'costs' : 'ordinary' };
}

test('a whole game of 1830 is kept on a phone, in few taps', LONG_RUN, async ({ page }) => {
  test.setTimeout(30 * 60_000);
  const request = { title: '1830', players: NAMES, seed: 1 };
  const { actions, original } = reduce(playGame(request, ['club', 'club', 'club']).save);
  const match = newMatch({ ...request, options });
  await startAtBoard(page);
  const [turns, revenues] = [[], {}];
  while (!match.game.ending) {
    const at = match.history.length;
    const asked = turnSheetOf(match.game);
    if (asked) {
      // What has nothing to do with the sheet is done before it.
      const { turn, told } = turnAt(match.game, actions.slice(at));
      const aside = turn.slice(0, told).findIndex(({ type }) => !OF_THE_SHEET.includes(type));
      if (aside > 0) actions.splice(at, 0, ...actions.splice(at + aside, 1));
    }
    const action = actions[at];
    if (asked && OF_THE_SHEET.includes(action.type))
      turns.push(await keepTurn(page, match, turnAt(match.game, actions.slice(at)).turn, revenues));
    else if (action.type === 'answer' || action.type === 'use-private') {
      if (action.power) await panelOf(page).locator(`[data-move="power ${action.power}"]`).tap();
      await panelOf(page)
        .locator(`[data-move="${action.type} ${action.yes ?? action.closes}"]`)
        .tap();
      expect(makeMove(match, action)).toBeUndefined();
      const warning = page.locator('[data-move^="confirm "]');
      await warning
        .or(page.locator(`[data-entry="${match.entry}"]`))
        .first()
        .waitFor();
      if (await warning.count()) await warning.tap();
      await caughtUp(page, match);
    } else await move(page, match, action);
  }

  const scores = (game) => game.players.map(({ id }) => worth(game, id));
  expect(scores(match.game)).toEqual(scores(original));
  await expect(
    page
      .getByRole('table')
      .getByText(`$${Math.max(...scores(original)).toLocaleString('en')}`)
      .first(),
  ).toBeVisible();
  const tapsOf = (kind) => turns.filter((turn) => turn.kind === kind).map(({ taps }) => taps);
  for (const kind of ['same', 'ordinary', 'costs', 'trains']) console.log(`${kind}: ${tapsOf(kind).sort().join('')}`);
  expect(new Set(tapsOf('same'))).toEqual(new Set([1]));
  expect(Math.max(...tapsOf('ordinary'))).toBeLessThanOrEqual(3);
});

test('a game begins from a typed position, takes turns and a correction, and says why it cannot be exported', async ({
  page,
}) => {
  await startAtBoard(page);
  await shot(page, 'start');
  await button(page, 'Begin from a position…').tap();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Operating').check();
  await dialog.getByLabel('Phase').selectOption('3');
  await dialog.getByLabel('Next train on sale').selectOption('3');
  await dialog.getByLabel('How many are left').fill('4');
  for (const name of NAMES) await dialog.getByRole('textbox', { name }).fill('100');
  await shot(page, 'position');
  await dialog.getByLabel('Add a corporation').selectOption('PRR');
  const charter = dialog.getByRole('region', { name: 'PRR' });
  await charter.getByLabel('Cash').fill('500');
  await charter.getByLabel('Share price').selectOption({ label: '$100' });
  await charter.getByLabel('Add a train').selectOption('3');
  await button(dialog, 'Begin').tap();
  await expect(dialog.getByRole('alert')).toContainText('PRR needs a president');
  await charter.getByRole('textbox', { name: 'Ada' }).fill('4');
  await charter.getByRole('textbox', { name: 'Ben' }).fill('2');
  await shot(page, 'charter');
  await expectAccessible(page);
  await button(dialog, 'Begin').tap();

  const sheet = sheetOf(page);
  for (const key of ['1', '2', 'Track $80']) await button(sheet, key).tap();
  await shot(page, 'sheet');
  await expectAccessible(page);
  await sheet.getByRole('button', { name: /^Pay out\s*\$12 a share/ }).tap();
  await sheet.getByRole('button', { name: /^Same as last time/ }).waitFor();
  await shot(page, 'same');

  await button(sheet, 'Correct…').tap();
  await shot(page, 'correct');
  await dialog.getByLabel('What is wrong').selectOption({ label: 'Ada' });
  await expect(dialog.getByLabel('Cash')).toHaveValue('148');
  await dialog.getByLabel('Cash').fill('150');
  await dialog.getByLabel('Corrected by').selectOption({ label: 'Cy' });
  await button(dialog, 'Correct').tap();
  await sheet.getByRole('button', { name: /^Same as last time/ }).tap();
  await expect(sheet).toHaveCount(0);
  await button(page, 'Undo').tap();
  await expect(button(sheet, 'Track $80')).toBeVisible();
  await showView(page, 'Log');
  await expect(logOf(page)).toContainText('Cy corrects: Ada has $150, not $148');
  await shot(page, 'log');

  await button(page, 'Game menu').tap();
  await dialog.getByRole('button', { name: /^Export/ }).tap();
  await expect(page.getByText('no tiles or routes')).toBeVisible();

  await page.reload();
  await button(page, 'Game menu').tap();
  await page.getByRole('dialog').getByRole('link', { name: 'Analyse the game' }).tap();
  await expect(page.getByRole('tab')).toHaveCount(3);
  await shot(page, 'analysis');
  await page.getByRole('tab').nth(1).tap();
  await expect(page.getByText('Start and corrections', { exact: true })).toHaveCount(3);
});

test.describe('in Italian', () => {
  test.use({ locale: 'it' });

  test('a major of 1822CA is asked about its destination and its mail', LONG_RUN, async ({ page }) => {
    const isDue = (game) => turnSheetOf(game)?.answer && turnSheetOf(game)['declare-run']?.mail;
    const request = { title: '1822CA', players: NAMES, options };
    const seed = [1, 2, 3, 4, 5, 6].find(
      (each) => !playGame({ ...request, seed: each }, ['random', 'random', 'random'], { until: isDue }).game.ending,
    );
    const { save } = playGame({ ...request, seed }, ['random', 'random', 'random'], { until: isDue });
    await page.goto('/');
    await page
      .locator('input[type=file]')
      .setInputFiles({ name: 'game.json', mimeType: 'application/json', buffer: Buffer.from(JSON.stringify(save)) });
    await button(sheetOf(page), 'Ha raggiunto la destinazione').tap();
    await expect(sheetOf(page).getByLabel('Posta')).toBeVisible();
    expect(englishIn(await sheetOf(page).innerText())).toEqual([]);
    await shot(page, 'it');
    await page.setViewportSize({ width: 1440, height: 900 });
    await shot(page, 'desk');
    await button(sheetOf(page), 'Correggi…').tap();
    await page.getByLabel('Che cosa non torna').selectOption({ label: 'Ordine dei lotti' });
    await shot(page, 'lots');
    expect(englishIn(await page.getByRole('dialog').innerText())).toEqual([]);
  });
});
