import { charterOf, liquidity, marketOrder, operating, stationsOf, titleOf, worth } from '../../src/engine/index.ts';
import { panelOf } from './kit/controls.ts';
import { offering } from './kit/games.ts';
import { button, DESKTOP, expect, PHONE, reach, showView, test } from './kit/table.ts';

const dollars = (amount) => `$${amount.toLocaleString('en')}`;
const marked = (page, ring) =>
  page.locator(`[data-ring="${ring}"]`).evaluateAll((all) => all.map(({ dataset }) => dataset.around).sort());

/** A corporation is about to build, right after another player's has. */
function afterRivalsTile() {
  let builder;
  return (open, game) => {
    const { kind, lays } = game.round;
    const before = builder;
    builder = kind === 'operating' && lays.length > 0 ? open.awaited : undefined;
    const due = before !== undefined && before !== open.awaited && offering({ type: 'lay-tile' })(open, game);
    return (
      due && game.phase > 0 && operating(game).turns > 2 && marketOrder(game).some(({ trains }) => trains.length > 0)
    );
  };
}

/** The hexes on which others have laid tiles since the awaited player last chose a move. */
function laidSince({ game, history }) {
  const { president } = operating(game);
  const mine = history.moves.findLastIndex(({ player, automatic }) => player === president && !automatic);
  return history.moves.slice(mine + 1).flatMap(({ action }) => (action.type === 'lay-tile' ? action.hex : []));
}

async function expectSheet(page, { game, history }) {
  await showView(page, 'Sheet');
  const players = page.getByRole('table', { name: 'Players' });
  await button(players, 'Worth').click();
  const richestFirst = game.order.toSorted((a, b) => worth(game, b) - worth(game, a));
  await expect(players.getByRole('rowheader')).toHaveText(richestFirst.map((seat) => game.setup.players[seat]));
  await expect(players.getByRole('row').nth(1)).toContainText(dollars(liquidity(game, richestFirst[0])));
  await button(players, 'Worth').click();
  await expect(players.getByRole('columnheader', { name: 'Worth' })).toHaveAttribute('aria-sort', 'ascending');
  const rounds = new Set(history.earnings.map(({ chapter }) => chapter)).size;
  await expect(page.getByRole('table', { name: 'Past runs' }).getByRole('button', { name: /^OR / })).toHaveCount(
    rounds,
  );

  await showView(page, 'Trains');
  await expect(page.getByRole('table', { name: 'Phases' })).toContainText('3-trains rust');
  await showView(page, 'Game');
  await expect(page.getByRole('region', { name: 'How near the end is' })).toContainText(`${dollars(game.bank)} left`);
  const options = page.getByRole('region', { name: 'Options' }).getByRole('listitem');
  await expect(options).toHaveText(titleOf(game).options.map(({ id }) => (game.setup.options[id] ? /^On/ : /^Off/)));
}

async function expectSwitches(page, { game, history }) {
  await showView(page, 'Map');
  await button(page, 'What the map shows').click();
  const shown = {
    'Hex coordinates': '[data-caption="hex"]',
    'Tile numbers': '[data-caption="tile"]',
    'Stations by president': '[data-president]',
  };
  for (const [name, selector] of Object.entries(shown)) {
    await expect(page.locator(selector)).toHaveCount(0);
    await page.getByRole('switch', { name }).check();
    await expect(page.locator(selector)).not.toHaveCount(0);
  }
  await page.getByRole('switch', { name: 'Changes since my last turn' }).uncheck();
  expect(await marked(page, 'changed')).toEqual([]);

  const { corporation, run } = marketOrder(game)
    .map(({ id }) => history.lastRun(id, history.length))
    .find((ran) => ran?.run.revenue > 0);
  await page.getByLabel('Last routes of').selectOption(corporation);
  await expect(page.locator('[data-route="0"]')).not.toHaveCount(0);
  await expect(page.getByRole('list', { name: 'Key to the map' })).toContainText(`last run: ${dollars(run.revenue)}`);
  await page.keyboard.press('Escape');
}

async function expectChanges(page, match, summary) {
  const laid = laidSince(match);
  expect(laid).not.toEqual([]);
  expect(await marked(page, 'changed')).toEqual(expect.arrayContaining(laid));
  await expect(summary.locator('[data-topic="track"]')).toContainText(laid[0]);
}

test.describe('on a desk', () => {
  test.use({ viewport: DESKTOP, reducedMotion: 'reduce' });

  test('1822CA shows everything at once while bidding, and the menu changes its theme and language', async ({
    page,
  }) => {
    await reach(
      page,
      '1822CA',
      offering({ type: 'bid' }, (_, game) => game.stockRound > 1),
    );
    const parts = [
      page.locator('[data-map]'),
      page.getByRole('group', { name: 'Stock market' }),
      page.getByRole('group', { name: 'Shares' }),
      panelOf(page),
      page.locator('[data-lot]').first(),
    ];
    for (const part of parts) await expect(part).toBeInViewport({ ratio: 1 });

    const ink = () => page.evaluate(() => getComputedStyle(document.body).color);
    const byDay = await ink();
    await button(page, 'Game menu').click();
    await page.getByRole('radio', { name: 'Dark' }).check();
    await page.getByRole('combobox', { name: 'Language' }).selectOption('it');
    await expect(page.getByRole('radio', { name: 'Scuro' })).toBeChecked();
    await page.reload();
    await expect(button(page, 'Aste')).toBeVisible();
    expect(await ink()).not.toBe(byDay);
  });

  test('1830 marks what changed, lights what is pointed at, and answers every look-up', async ({ page }) => {
    const { match } = await reach(page, '1830', afterRivalsTile());
    const { game } = match;
    await expectChanges(page, match, page.getByRole('region', { name: /^Since .+ last turn$/ }));

    const { id } = operating(game);
    await page.locator(`[data-marker="${id}"]`).hover();
    await expect(page.getByRole('group', { name: 'Shares' }).locator('tr[data-lit]')).toContainText(id);
    expect(await marked(page, 'pointed')).toEqual(
      stationsOf(game, id)
        .map(({ hex }) => hex.id)
        .sort(),
    );

    await button(page, 'Find a hex or a place').click();
    await page.getByRole('textbox', { name: 'Find a hex or a place' }).fill('new york');
    await page.getByText(/^Future tiles/).click();
    await expect(page.locator('[data-inspected="G19"] [data-supply="62"]')).toContainText('×1');
    await page.getByRole('textbox', { name: 'Find a hex or a place' }).press('Escape');

    await expectSheet(page, match);
    await expectSwitches(page, match);
  });
});

test.describe('by touch', () => {
  test.use({ viewport: PHONE, hasTouch: true, isMobile: true, reducedMotion: 'reduce' });

  test('the map pans and pinches, and a minor’s first tile takes a few taps', async ({ page, context }) => {
    const { match, found } = await reach(page, '1822CA', offering({ type: 'lay-tile' }));
    const { hex } = charterOf(match.game, found.by).home;
    const target = page.locator(`[data-hex="${hex}"]`);
    await expect(page.locator('[data-labelled]')).toBeAttached();
    await expect(target).toBeInViewport({ ratio: 1 });

    const screen = await context.newCDPSession(page);
    async function touch(...frames) {
      for (const [index, fingers] of frames.entries()) {
        const touchPoints = fingers.map(([x, y], id) => ({ x, y, id }));
        await screen.send('Input.dispatchTouchEvent', { type: index === 0 ? 'touchStart' : 'touchMove', touchPoints });
      }
      await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    }
    const box = () => page.locator(`[data-face="${hex}"]`).boundingBox();
    const before = await box();
    await touch([[150, 250]], [[170, 260]], [[190, 270]]);
    await expect.poll(async () => Math.round((await box()).x - before.x)).toBe(40);
    await touch(
      [
        [160, 300],
        [240, 300],
      ],
      [
        [140, 300],
        [260, 300],
      ],
      [
        [120, 300],
        [280, 300],
      ],
    );
    await expect.poll(async () => (await box()).width / before.width).toBeCloseTo(2, 1);
    await touch(
      [
        [120, 300],
        [280, 300],
      ],
      [
        [140, 300],
        [260, 300],
      ],
      [
        [160, 300],
        [240, 300],
      ],
    );

    await target.tap();
    await page.locator('button[data-tile]').last().tap();
    const lay = page.locator('[data-action="lay"]');
    expect((await lay.boundingBox()).y).toBeGreaterThan(PHONE.height * 0.75);
    await lay.tap();
    await expect(page.locator(`[data-face="${hex}"]`)).toHaveAttribute('data-laid', /:\d$/);
  });

  test('1822CA sums up what changed, and its look-ups lead back to the move', async ({ page }) => {
    const { match } = await reach(page, '1822CA-WRS', afterRivalsTile());
    await page.getByRole('button', { name: /\d new$/ }).tap();
    await expectChanges(page, match, page.getByRole('dialog', { name: /last turn$/ }));
    await page.keyboard.press('Escape');

    await expectSheet(page, match);
    await expect(panelOf(page)).toBeHidden();
    await page.getByRole('button', { name: /: Lay track$/ }).tap();
    await expect(panelOf(page)).toBeVisible();
    await expectSwitches(page, match);
  });
});
