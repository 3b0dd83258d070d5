import { readFile } from 'node:fs/promises';
import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import { formatSave } from '../../../src/records/index.ts';
import { perform } from './controls.ts';
import { playUntil } from './games.ts';
import { makeMove } from '../../kit/match.ts';

export { expect };

/** A test sees a new control at once, and would otherwise wait out the guard against double clicks at most moves. */
export const dropPressGuard = (context) =>
  context.addInitScript(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync('[data-press-guard] { display: none }');
    document.adoptedStyleSheets = [sheet];
  });

/** Any test fails whose page throws or reports an error, unless it takes that error off the list. */
export const test = base.extend({
  /** Whether a press counts only once a person could have seen its control. */
  guarded: [false, { option: true }],
  async context({ context, guarded }, use) {
    if (!guarded) await dropPressGuard(context);
    await use(context);
  },
  errors: [
    async ({ context }, use) => {
      const errors = [];
      context.on('weberror', (error) => errors.push(String(error.error())));
      context.on('console', (message) => {
        // Copies are tried offline too, and again later.
        if (message.type() === 'error' && !message.location().url.includes('/api/copies')) errors.push(message.text());
      });
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

export const DESKTOP = { width: 1440, height: 900 };
export const PHONE = { width: 390, height: 844 };

export const logOf = (page) => page.getByRole('region', { name: 'Log' });
export const button = (scope, name) => scope.getByRole('button', { name, exact: true });

/** On a phone, the look-ups share a button. */
export async function showView(page, name) {
  const views = page.getByRole('navigation', { name: 'Views' });
  if (!(await button(views, name).count())) await button(views, 'Look up').click();
  await button(views, name).click();
}

/** Waits until the table has as many entries in its log as its twin in the test. */
export const caughtUp = (page, match) => page.locator(`[data-entry="${match.entry}"]`).waitFor();

export const saved = (page) => page.getByText('Saved', { exact: true }).waitFor({ state: 'attached' });

export async function chooseFile(page, contents, name = 'game.json') {
  await page
    .locator('input[type=file]')
    .setInputFiles({ name, mimeType: 'application/json', buffer: Buffer.from(contents) });
}

/** Brings a match to the table through the file control. */
export async function importMatch(page, match) {
  await page.goto('/');
  await chooseFile(page, formatSave(match.toSave()));
  await caughtUp(page, match);
  await saved(page);
}

export async function startGame(page, { title, players, seed }) {
  await page.goto('/');
  await chooseTitle(page, title);
  for (let seats = 3; seats < players.length; seats++) await button(page, 'Add a player').click();
  if (players.length === 2) await button(page, 'Remove player 3').click();
  for (const [index, name] of players.entries())
    await page.getByRole('textbox', { name: `Player ${index + 1}` }).fill(name);
  await page.getByLabel('In this order').check();
  if (seed !== undefined) await page.getByRole('textbox', { name: 'Seed' }).fill(String(seed));
  await button(page, 'Start the game').click();
}

/** Makes a move, or a run with its attachments, on the table and on its twin. Everybody agrees to it. */
export async function move(page, match, actions) {
  const moves = [actions].flat();
  const amended = await perform(page, match.game, moves.at(-1));
  expect(makeMove(match, amended ?? moves)).toBeUndefined();
  const done = page.locator(`[data-entry="${match.entry}"]`);
  await done.or(page.getByRole('dialog')).first().waitFor();
  if (await done.count()) return;
  await button(page, 'Agree').click();
  await done.waitFor();
}

export async function downloadOf(page, click) {
  const [download] = await Promise.all([page.waitForEvent('download'), click()]);
  return readFile(await download.path(), 'utf8');
}

export async function downloadGame(page) {
  await button(page, 'Game menu').click();
  return downloadOf(page, () => button(page.getByRole('dialog'), 'Download the game').click());
}

/** The board's artwork is hidden from assistive technology, and would take most of the time. */
export async function expectAccessible(page, skipped = []) {
  const { violations } = await new AxeBuilder({ page })
    .options({ resultTypes: ['violations'] })
    .setLegacyMode()
    .exclude(['[data-map] > * > svg:not(:last-child)', ...skipped].join())
    .analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)).toEqual([]);
}

/** Brings to the table the first position of seeded play in which `find` finds something. */
export async function reach(page, title, find, request) {
  const reached = playUntil(title, find, request);
  await importMatch(page, reached.match);
  return reached;
}

/** A scenario is chosen after its game. */
export async function chooseTitle(page, title) {
  const [game, scenario] = title.split('-');
  await page.locator(`input[name="title"][value="${game}"]`).check();
  if (scenario) await page.locator(`input[name="scenario"][value="${title}"]`).check();
}
