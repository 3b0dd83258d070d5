import AxeBuilder from '@axe-core/playwright';
import { seededChance } from '../../src/bots/chance.ts';
import { randomAction } from '../../src/bots/random.ts';
import { apply, bestRun, corporationOf, decision, mapOf, operating } from '../../src/engine/index.ts';
import { explainRefusal } from '../../src/i18n/explain.ts';
import { closedChoices, closedOnHex, effectsOf, riskOf, runAfter } from '../../src/play/foresight/index.ts';
import { pricePlan } from '../../src/play/index.ts';
import { runAgain } from '../../src/play/drawing/runs-again.ts';
import { controlsFor } from '../../src/web/table/panel/pointing.ts';
import { considerTile, panelOf, pickOnMap, prepare } from './kit/controls.ts';
import { bestMoves, NAMES, newMatch, offering, SCREENS } from './kit/games.ts';
import { button, caughtUp, DESKTOP, expect, importMatch, logOf } from './kit/table.ts';
import { move, PHONE, reach, showView, test } from './kit/table.ts';
import { makeMove } from '../kit/match.ts';

const dollars = (amount) => `$${amount.toLocaleString('en')}`;
const stopsOf = ({ path }) => path.filter((waypoint) => waypoint.includes('/'));
const has = (game, action, kind) => effectsOf(game, action).some((effect) => effect.kind === kind);

/** Finds an ordinary move of the awaited player's, among those that `spell` makes of each choice of a type. */
const aMove =
  (type, spell, fits) =>
  ({ choices, actor }, game) =>
    choices
      .filter((choice) => choice.type === type && choice.by === actor && !choice.power && !choice.consent?.length)
      .flatMap((choice) => spell(choice).map((fields) => ({ type, by: actor, ...fields })))
      .find((action) => fits(game, action));

const sales = ({ corporation, blocks }) => blocks.map((shares) => ({ corporation, shares }));
const newTrain = ({ seller, train, name, min, tradeIn }) =>
  seller === 'depot' && !tradeIn ? [{ train, name, price: min }] : [];
const lays = (choice) => choice.lays.slice(0, 12).map(({ hex, tile, rotation }) => ({ hex, tile, rotation }));
const earnsMore = (game, action) =>
  operating(game).trains.length > 0 && runAfter(game, action).run.revenue > runAfter(game).run.revenue;

/** The rest of the table has its own check, which takes far longer. */
async function expectPanelAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).include('[data-mine], dialog[open]').setLegacyMode().analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

async function openSeats(page) {
  await button(page, 'Game menu').click();
  await button(page, 'Seats, bots and help').click();
}

/** With its worker held back, the bot stays on turn. */
async function handToIdleBot(page, player) {
  await page.route(/(?<!finder|adviser)\.worker/, () => {});
  await openSeats(page);
  await page.getByLabel(`Who plays for ${player}`).selectOption('novice');
  await page.keyboard.press('Escape');
}

for (const [title, size, run] of SCREENS) {
  test.describe(`${title} on a ${size}`, run, () => {
    test.use({ viewport: size === 'phone' ? PHONE : DESKTOP, colorScheme: size === 'phone' ? 'dark' : 'light' });

    test('a sale shows the new price and president first, closed choices say why, and the log shows its sums', async ({
      page,
    }) => {
      // Random play seldom dumps a major of 1822CA.
      const fate = title === '1830' ? 'becomes' : 'stays';
      const dump = (game, action) =>
        has(game, action, 'price') && has(game, action, 'president') === (fate === 'becomes');
      const { match, found } = await reach(page, title, aMove('sell-shares', sales, dump));
      const panel = panelOf(page);
      const { corporation } = found;
      const [before, after] = [match.game, apply(match.game, found).game].map((game) =>
        corporationOf(game, corporation),
      );
      const [from, to] = [before, after].map(({ cell }) => dollars(cell.price));
      await prepare(page, match.game, found);
      await expect(panel.locator('footer')).toContainText(`${corporation} goes from ${from} to ${to}`);
      await expect(panel.locator('footer')).toContainText(`${NAMES[after.president]} ${fate} president`);
      await expect(page.locator(controlsFor(match.game, found)[0])).toBeInViewport({ ratio: 1 });
      await button(panel, 'Cancel').click();
      await caughtUp(page, match);

      await move(page, match, found);
      await panel.getByText('What is not open, and why').click();
      const { refusal } = closedChoices(match.game, decision(match.game)).find(
        ({ action }) => action.type === 'buy-share',
      );
      const line = panel.getByRole('listitem').filter({ hasText: explainRefusal(refusal) });
      await expect(line.first().getByRole('link')).toHaveText(`Rule ${refusal.rule}`);
      await expectPanelAccessible(page);

      if (size === 'phone') await showView(page, 'Log');
      await button(logOf(page), `Why: ${corporation} falls from ${from} to ${to}`).last().click();
      await expect(page.locator('[data-workings]')).toContainText(new RegExp(`\\${from} → (.* → )?\\${to}`));
      await expect(page.locator('[data-workings]').getByRole('link')).toContainText(
        title === '1830' ? 'A3.11' : 'B2.14',
      );
    });

    test('a train says what it rusts and forces, and one that leaves its buyer short is warned of', async ({
      page,
    }) => {
      const ruinous = (game, action) =>
        has(game, action, 'rust') && riskOf(game, action, decision(game).awaited).length > 0;
      const { match, found } = await reach(page, title, aMove('buy-train', newTrain, ruinous));
      const panel = panelOf(page);
      const [{ shortfall, president }] = riskOf(match.game, found, decision(match.game).awaited);
      const follows = panel.getByRole('list', { name: 'What follows' }).first();
      await expect(follows).toContainText(
        /Phase \w begins.*-trains rust, at \w.* \((Ada|Ben|Cy)\).*will have to buy a train/,
      );
      await prepare(page, match.game, found);
      await expect(panel.getByRole('alert')).toContainText(`${NAMES[president]} is ${dollars(shortfall)} short`);
      await expect(button(panel, 'Cancel')).toBeFocused();
      await expectPanelAccessible(page);
      await button(panel, 'Do it anyway').click();
      makeMove(match, found);
      await caughtUp(page, match);
    });

    test('the best run is shown with the tile or station considered, and a closed hex says why', async ({ page }) => {
      const prospect = (game, action) =>
        `Best run: ${dollars(runAfter(game).run.revenue)} → ${dollars(runAfter(game, action).run.revenue)}`;
      const tile = await reach(page, title, aMove('lay-tile', lays, earnsMore));
      const { game } = tile.match;
      const far = mapOf(game).hexes.find(
        (hex) => closedOnHex(game, hex, tile.found).closed[0]?.refusal.rule === 'C3.8',
      );
      await page.locator(`[data-face="${far.id}"]`).dispatchEvent('click');
      await expect(page.getByText(`That tile on ${far.id} would not meet the track of`)).toContainText('Rule C3.8');
      await considerTile(page, tile.found);
      await expect(page.getByRole('dialog')).toContainText(prospect(game, tile.found));
      await expect(page.locator('[data-route]').first()).toBeAttached();

      const { match, found } = await reach(
        page,
        title,
        aMove('place-station', ({ cities, cost }) => (cost ? cities : []), earnsMore),
      );
      await prepare(page, match.game, found);
      await expect(panelOf(page).locator('footer')).toContainText(prospect(match.game, found));
      await caughtUp(page, match);
      await pickOnMap(page, 'city', `${found.hex}/${found.city}`);
      makeMove(match, found);
      await caughtUp(page, match);
    });

    test('routes are itemised, begin from last turn’s by hand, and the dividend shows who gets what', async ({
      page,
    }) => {
      const seen = new Map();
      const longSecondRun = ({ step, actor }, game) => {
        if (game.stockRound < 2) seen.clear();
        if (step !== 'run' || operating(game).kind !== 'major') return false;
        const again = seen.has(actor);
        seen.set(actor, true);
        const { routes } = bestRun(game);
        return again && operating(game).trains.length === 1 && routes.length === 1 && stopsOf(routes[0]).length === 3;
      };
      const { match } = await reach(page, title, longSecondRun);
      const { game, history } = match;
      const panel = panelOf(page);
      const { id, president } = operating(game);
      const best = bestRun(game);
      const row = panel.locator('[data-train]');
      await expect(row).toContainText(new RegExp(`(\\d \\+ .*){2}\\d\\${dollars(best.revenue)}$`));

      const again = runAgain(game, history.lastRun(id, history.length).run.routes);
      await button(panel, 'Draw by hand').click();
      await expect(panel).toContainText('Last turn’s routes, as far as they still run.');
      await expect(button(panel, `Run for ${dollars(pricePlan(game, again).revenue)}`)).toBeVisible();
      await button(panel, 'Clear').click();
      await expect(row).toContainText('No route');
      const [first, , last] = stopsOf(best.routes[0]);
      for (const stop of [first, last]) await pickOnMap(page, 'stop', stop);
      await expect(row).toContainText(dollars(best.revenue));
      await button(panel, `Run for ${dollars(best.revenue)}`).click();
      makeMove(match, bestMoves(game));
      await caughtUp(page, match);

      const paid = apply(match.game, { type: 'dividend', by: id, kind: 'payout' }).events;
      const { amount } = paid.find(({ reason, payee }) => reason === 'dividend' && payee === president);
      await expect(panel.getByRole('row', { name: NAMES[president] })).toContainText(`+${dollars(amount)}`);
      await expect(panel.getByRole('row', { name: 'Treasury' }).getByRole('cell').last()).toHaveText(
        `+${dollars(best.revenue + best.mail)}`,
      );
      const { to } = paid.find(({ type }) => type === 'price-moved') ?? { to: operating(game).cell.price };
      await expect(panel.getByRole('row', { name: 'Price, now' }).getByRole('cell').first()).toContainText(dollars(to));
      await expectPanelAccessible(page);
    });

    test('a step that was skipped says why, with its rule', async ({ page }) => {
      const idle = ({ step }, game) => step === 'trains' && operating(game).kind === 'major' && !game.round.run;
      const { match } = await reach(page, title, idle);
      const { id } = operating(match.game);
      await panelOf(page).getByText('What is not open, and why').click();
      await expect(panelOf(page).getByRole('group', { name: `Steps that ${id} skipped` })).toContainText(
        `Run trains: ${id} has no train that can take a route. Rule C5.1`,
      );
    });

    test('with help off there is no best run, hint or coach, and a compulsory best is shown only on demand', async ({
      page,
    }) => {
      const { match } = await reach(page, title, ({ step }, game) => step === 'run' && bestRun(game).revenue > 0);
      const panel = panelOf(page);
      const coach = page.getByRole('heading', { name: 'Coach' });
      await button(page, 'Game menu').click();
      await page.getByRole('switch', { name: 'Coach' }).check();
      await page.keyboard.press('Escape');
      await expect(coach).toBeAttached();
      await expect(button(panel, 'Hint')).toBeVisible();
      await openSeats(page);
      for (const name of ['Find the best run', 'Hints']) await page.getByRole('switch', { name }).click();
      await page.keyboard.press('Escape');
      await expect(button(panel, 'Run for $0')).toBeEnabled();
      await expect(button(panel, 'Hint')).toBeHidden();
      await expect(coach).not.toBeAttached();
      await expect(panel).not.toContainText(/best run/i);
      await button(panel, 'Run for $0').click();
      if (title === '1830') {
        await expect(panel).toContainText('There is a better run');
        await button(panel, 'Show it').click();
        await move(page, match, bestMoves(match.game));
      } else {
        expect(makeMove(match, { type: 'run', by: operating(match.game).id, routes: [] })).toBeUndefined();
        await caughtUp(page, match);
      }
    });

    test('the keys make moves, ask for a hint and open their sheet; a bot’s seat offers nothing', async ({ page }) => {
      const match = newMatch({ title });
      await importMatch(page, match);
      const panel = panelOf(page);
      await page.keyboard.press('p');
      makeMove(match, { type: 'pass', by: 0, step: match.game.step });
      await caughtUp(page, match);
      await expect(panel.getByRole('heading', { level: 2 })).toBeFocused();

      await page.keyboard.press('?');
      const sheet = page.getByRole('dialog', { name: 'Keyboard shortcuts' });
      await expect(sheet).toContainText('Pass, or finish the stepP');
      await expectPanelAccessible(page);
      await page.keyboard.press('p');
      await page.keyboard.press('Escape');
      await page.keyboard.press('h');
      const hint = panel.getByRole('region', { name: 'Hint' }).getByRole('listitem').first();
      await expect(hint.locator('small')).toHaveText(/\w+ \w+/);
      await caughtUp(page, match);
      await hint.getByRole('button').press('Enter');
      await expect(page.locator('[data-entry]')).not.toHaveAttribute('data-entry', String(match.entry));

      await page.keyboard.press('Control+z');
      await expect(panel.getByRole('heading', { level: 2 }).locator('+ p')).toHaveText('Ben');
      await handToIdleBot(page, 'Ben');
      await expect(panel).toContainText('Waiting for Ben');
      await expect(panel.locator('[data-move]')).toHaveCount(0);
    });
  });
}

test('the selectors for a move lead through its controls', async ({ page }) => {
  const { match, found } = await reach(
    page,
    '1830',
    offering({ type: 'par' }, ({ pars }) => pars[0].cost > 0),
  );
  const action = randomAction(match.game, found, seededChance(1));
  const [, price, corporation] = controlsFor(match.game, action);
  await page.locator(corporation).click();
  await page.locator(price).click();
  makeMove(match, action);
  await caughtUp(page, match);
  await expect(logOf(page)).toContainText(`starts ${action.corporation} at ${dollars(action.price)}`);
});

test('while a bot is awaited, a power of one’s own is still offered', async ({ page }) => {
  const outOfTurn = ({ by }, game) => by !== decision(game).awaited;
  const { match, found } = await reach(page, '1830', offering({ type: 'buy-share', power: 'MH' }, outOfTurn));
  const awaited = NAMES[decision(match.game).awaited];
  await handToIdleBot(page, awaited);
  await expect(panelOf(page)).toContainText(`Waiting for ${awaited}`);
  await expect(panelOf(page).locator('[data-move]')).toHaveText([/Use MH/]);
  await move(page, match, { type: 'buy-share', by: found.by, power: 'MH', corporation: 'NYC', from: found.from });
});
