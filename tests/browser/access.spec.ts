import { decision, mapOf } from '../../src/engine/index.ts';
import { en } from '../../src/i18n/en/index.ts';
import { panelOf } from './kit/controls.ts';
import { offering } from './kit/games.ts';
import { LONG_RUN, longRunIf } from './kit/long.ts';
import {
  button,
  caughtUp,
  DESKTOP,
  expect,
  expectAccessible,
  PHONE,
  reach,
  saved,
  showView,
  test,
} from './kit/table.ts';
import { fromMenu, stripOf } from './kit/time.ts';
import { makeMove } from '../kit/match.ts';

async function expectSound(page) {
  await expectAccessible(page);
  const overflow = () => {
    const { scrollWidth, scrollHeight, clientWidth, clientHeight } = document.documentElement;
    return [scrollWidth - clientWidth, scrollHeight - clientHeight];
  };
  expect(await page.evaluate(overflow)).toEqual([0, 0]);
}

const SCREENS = ['1830', '1822CA-WRS'].flatMap((title) =>
  [DESKTOP, PHONE].flatMap((viewport) => ['light', 'dark'].map((colorScheme) => ({ title, viewport, colorScheme }))),
);

for (const screen of SCREENS) {
  const { title, viewport, colorScheme } = screen;
  const run = longRunIf(screen !== SCREENS.at(-1));
  test(`every view of ${title} is accessible at ${viewport.width} px, ${colorScheme}`, run, async ({ page }) => {
    await page.setViewportSize(viewport);
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await reach(page, title, (_, game) => game.bids.length > 1);
    await page.locator('[data-lot]').first().click();
    await expectSound(page);

    await reach(
      page,
      title,
      offering({ type: 'lay-tile' }, (_, game) => game.phase > 1),
    );
    await page.locator('[data-hex]').first().press('Enter');
    await expectSound(page);
    await page.keyboard.press('Escape');
    await button(page, 'What the map shows').click();
    await expectSound(page);
    await page.keyboard.press('Escape');
    for (const view of ['Stock', 'Cards', 'Sheet', 'Trains', 'Tiles', 'Game', ...(viewport === PHONE ? ['Log'] : [])]) {
      await showView(page, view);
      await expectSound(page);
    }
    await button(page, 'Game menu').click();
    await expectSound(page);
  });
}

for (const { viewport, colorScheme } of SCREENS.filter(({ title }) => title === '1830')) {
  test(`what lies around a game is accessible at ${viewport.width} px, ${colorScheme}`, LONG_RUN, async ({ page }) => {
    await page.setViewportSize(viewport);
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await reach(
      page,
      '1830',
      offering({ type: 'lay-tile' }, (_, game) => game.phase > 0),
    );
    await page.keyboard.press('?');
    await expect(page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toBeVisible();
    await expectSound(page);
    await page.keyboard.press('Escape');
    await page.locator('[data-face="G19"]').dispatchEvent('click');
    await page.getByText(/^Future tiles/).click();
    await expectSound(page);

    await fromMenu(page, 'End the game by agreement');
    await button(page, 'Ask to end it').click();
    await expectSound(page);
    for (const asked of ['Ada', 'Ben']) await button(stripOf(page, `${asked}, do you agree?`), 'Agree').click();
    await expect(page.getByRole('region', { name: 'Final scores' })).toBeVisible();
    await expectSound(page);

    await saved(page);
    for (const address of ['/', '/no-such-page']) {
      await page.goto(address);
      await page.getByRole('heading').first().waitFor();
      await expectAccessible(page);
    }
  });
}

test('opening and closing a sandbox is not announced as a move', async ({ page }) => {
  await reach(page, '1830', offering({ type: 'lay-tile' }));
  const heard = page.getByRole('log', { name: 'Moves as they are made' });
  const sandbox = page.getByRole('group', { name: en.time.bar }).getByRole('button', { name: en.time.sandbox.heading });
  await sandbox.click();
  await button(panelOf(page), en.steps.track.pass).click();
  await expect(heard).not.toBeEmpty();
  await sandbox.click();
  await page.getByRole('dialog').getByRole('button').last().click();
  await expect(heard).toBeEmpty();
});

for (const [title, viewport] of [
  ['1830', DESKTOP],
  ['1822CA', PHONE],
]) {
  test(`a tile of ${title} is laid by keyboard alone, and announced, at ${viewport.width} px`, async ({ page }) => {
    await page.setViewportSize(viewport);
    const { match, found } = await reach(page, title, offering({ type: 'lay-tile' }));

    const { keyboard } = page;
    const card = page.locator('[data-inspected]');

    await keyboard.press('m');
    await keyboard.press('ArrowUp');
    const hex = await card.getAttribute('data-inspected');
    expect(found.lays.map((lay) => lay.hex)).toContain(hex);
    await keyboard.press('ArrowUp');
    const above = mapOf(match.game).findHex(await card.getAttribute('data-inspected'));
    expect(above.y).toBeLessThan(mapOf(match.game).findHex(hex).y);
    await expect(page.getByRole('status').filter({ has: card })).toContainText(above.id);
    await keyboard.press('ArrowDown');
    await expect(page.getByRole('button', { name: `Lay a tile on ${hex}` })).toBeFocused();

    await keyboard.press('Enter');
    if (!(await page.locator('[data-preview]').count())) await keyboard.press('Enter');
    await keyboard.press('r');
    const preview = page.locator('[data-preview]');
    const [tile, rotation] = [await preview.getAttribute('data-preview'), await preview.getAttribute('data-rotation')];
    await keyboard.press('Enter');
    expect(
      makeMove(match, [{ type: 'lay-tile', by: found.by, hex, tile, rotation: Number(rotation) }]),
    ).toBeUndefined();
    await caughtUp(page, match);
    await expect(page.getByRole('log', { name: 'Moves as they are made' })).toContainText(`lays tile ${tile} on`);
    await expect(panelOf(page)).toContainText(match.game.setup.players[decision(match.game).awaited]);

    await keyboard.press('Control+z');
    await expect(page.getByRole('log', { name: 'Moves as they are made' })).toHaveText(
      'The game has gone back to an earlier move.',
    );
  });
}

test('with reduced motion the map jumps, and otherwise it glides', async ({ page }) => {
  await page.clock.install();
  await reach(page, '1830', offering({ type: 'lay-tile' }));
  const hex = page.locator('[data-face="H12"]');
  /** Whether it is still zooming after a few frames. */
  async function glides() {
    await page.clock.pauseAt(await page.evaluate(() => Date.now() + 60_000));
    await button(page, 'Zoom in').dispatchEvent('click');
    await page.clock.runFor(80);
    const early = await hex.boundingBox();
    await page.clock.runFor(1000);
    return (await hex.boundingBox()).width - early.width > 1;
  }
  expect(await glides()).toBe(true);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  expect(await glides()).toBe(false);
});
