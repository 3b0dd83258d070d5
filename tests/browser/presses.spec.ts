import { decision } from '../../src/engine/index.ts';
import { makeMove } from '../kit/match.ts';
import { considerTile, panelOf } from './kit/controls.ts';
import { bestMoves, newMatch, offering, passIn } from './kit/games.ts';
import { seatAt, stored, test as online } from './kit/online.ts';
import { button, caughtUp, expect, importMatch, PHONE, reach, saved, test } from './kit/table.ts';

const guardOf = (page) => page.locator('[data-press-guard]');
const entryOf = async (page) => Number(await page.locator('[data-entry]').getAttribute('data-entry'));

async function middleOf(control) {
  await control.hover();
  const { x, y, width, height } = await control.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Stops the page's clock, so that the second press comes 150 ms after the first however slow the machine is. */
async function pressTwice(page, control, { touch = false, between } = {}) {
  const point = await middleOf(control);
  const press = () => (touch ? page.touchscreen.tap(...point) : page.mouse.click(...point));
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 10_000));
  await press();
  await between?.();
  await page.clock.runFor(150);
  await press();
  await page.clock.resume();
  await expect(guardOf(page)).toBeHidden();
}

async function expectOneMove(page, match, control, actions, options) {
  expect(makeMove(match, actions)).toBeUndefined();
  await pressTwice(page, control, { between: () => caughtUp(page, match), ...options });
  expect(await entryOf(page)).toBe(match.log.length);
}

test.use({ guarded: true, reducedMotion: 'reduce' });
test.beforeEach(({ context }) => context.clock.install());

test('a double click passes once, while deliberate clicks and the keyboard all count', async ({ page }) => {
  const match = newMatch({ title: '1830', players: ['Ada', 'Ben', 'Cy', 'Di', 'Ed', 'Flo'] });
  await importMatch(page, match);
  const pass = page.locator('[data-move="pass"]');
  await expectOneMove(page, match, pass, passIn(match.game));

  const point = await middleOf(pass);
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 10_000));
  const presses = [
    () => page.mouse.click(...point),
    () => page.clock.runFor(300).then(() => page.mouse.click(...point)),
    () => page.keyboard.press('p'),
    () => pass.press('Enter'),
  ];
  for (const press of presses) {
    makeMove(match, passIn(match.game));
    await press();
    await caughtUp(page, match);
  }

  await page.keyboard.down('Enter');
  makeMove(match, passIn(match.game));
  await caughtUp(page, match);
  await page.keyboard.down('Enter');
  expect(await entryOf(page)).toBe(match.log.length);
});

test('a double click runs without withholding, buys one train, and only considers a station', async ({ page }) => {
  const earning = ({ step }, game) => step === 'run' && bestMoves(game).at(-1).routes.length > 0;
  const { match } = await reach(page, '1830', earning);
  await expectOneMove(page, match, panelOf(page).getByRole('button', { name: 'Run for' }), bestMoves(match.game));

  const trains = await reach(page, '1830', offering({ type: 'buy-train', seller: 'depot' }));
  const { by, train, name, min: price } = trains.found;
  const buy = page.locator('[data-move^="buy-train depot"]');
  await expectOneMove(page, trains.match, buy, { type: 'buy-train', by, train, name, price });

  const station = await reach(page, '1830', offering({ type: 'place-station' }));
  await pressTwice(page, page.locator('[data-city]').first());
  await expect(page.locator('[data-move^="confirm "]')).toBeVisible();
  expect(await entryOf(page)).toBe(station.match.log.length);
});

test('a second press on Play, while the table is on its way, starts no second game', async ({ page }) => {
  await page.goto('/');
  const pagesBefore = await page.evaluate(() => history.length);
  // The address changes before the table is drawn, and a slow phone shows the button for a long while after.
  await button(page, 'Play 1830').evaluate((play) => {
    history.pushState = (...entry) => {
      delete history.pushState;
      history.pushState(...entry);
      queueMicrotask(() => play.click());
    };
  });
  await button(page, 'Play 1830').click();
  await saved(page);
  expect(await page.evaluate(() => history.length)).toBe(pagesBefore + 1);
  await page.goto('/');
  await expect(page.getByRole('link', { name: /Rocket \(bot\)/ })).toHaveCount(1);
});

test.describe('by touch', () => {
  test.use({ viewport: PHONE, hasTouch: true, isMobile: true });

  test('a double tap lays a tile and no more, and presses nothing in or behind a dialog', async ({ page }) => {
    const { match, found } = await reach(page, '1830', offering({ type: 'lay-tile' }));
    await considerTile(page, found.lays[0]);
    const { hex, tile, rotation } = found.lays[0];
    const lay = { type: 'lay-tile', by: found.by, hex, tile, rotation };
    await expectOneMove(page, match, page.locator('[data-action="lay"]'), lay, { touch: true });

    await pressTwice(page, button(page, 'What the map shows'), { touch: true });
    await expect(page.getByRole('dialog').getByRole('switch', { checked: true })).toHaveCount(1);
    await page.keyboard.press('Escape');

    await button(page, 'Game menu').click();
    const point = await middleOf(button(page, 'Close'));
    await pressTwice(page, button(page, 'Close'), { touch: true });
    await expect(button(page, 'Look up')).toHaveAttribute('aria-pressed', 'false');
    expect(point[1]).toBeGreaterThan((await button(page, 'Look up').boundingBox()).y);
  });

  test('repeated taps on Undo go on undoing', async ({ page }) => {
    const match = newMatch({ title: '1830', players: ['Ada', 'Ben', 'Cy', 'Di'] });
    for (let passes = 0; passes < 3; passes++) makeMove(match, passIn(match.game));
    await importMatch(page, match);
    await pressTwice(page, button(page, 'Undo'), { touch: true });
    await expect(panelOf(page).locator('header')).toContainText('Ben');
  });

  test('steps forward that reach the present never land on a move', async ({ page }) => {
    const match = newMatch({ title: '1830' });
    makeMove(match, passIn(match.game));
    await importMatch(page, match);
    await page.goto(`${page.url()}?at=0`);
    const forward = page.locator('[data-keys="ArrowRight"]');
    const place = await forward.boundingBox();
    await forward.tap();
    await panelOf(page).waitFor();
    expect(await forward.boundingBox()).toEqual(place);
  });
});

online('online, a double click passes for one of two seats', async ({ visitor }) => {
  const page = await visitor({ guarded: true });
  await page.clock.install();
  const match = newMatch({ title: '1830' });
  const { id, address } = await seatAt(match, [page, page, page]);
  await page.goto(address);
  await expectOneMove(page, match, page.locator('[data-move="pass"]'), passIn(match.game));
  expect(decision((await stored(page, id)).game).awaited).toBe(1);
});
