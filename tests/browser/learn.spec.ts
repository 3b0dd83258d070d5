import { existsSync, readFileSync } from 'node:fs';
import { findTitle } from '../../src/engine/index.ts';
import { Exercise } from '../../src/guide/lessons/exercise.ts';
import { saveOf } from '../../src/guide/lessons/lesson.ts';
import { followedIn, Tour } from '../../src/guide/walkthroughs/tour.ts';
import { GUIDED, LESSON_IDS, LESSONS, PUZZLES, WALKTHROUGHS } from '../guide/kit.ts';
import { perform } from './kit/controls.ts';
import { drawRun, followPointer, shownFigures } from './kit/learning.ts';
import { LONG_RUN, longRunIf, THOROUGH } from './kit/long.ts';
import { button, DESKTOP, expect, expectAccessible, PHONE, test } from './kit/table.ts';
import { makeMove } from '../kit/match.ts';

const link = (page, name) => page.getByRole('link', { name, exact: true });
const overflow = (page) => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);

test.use({ viewport: DESKTOP, reducedMotion: 'reduce' });

test('a guide has an address for each section, explains its terms, and changes language in place', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto('/learn');
  await link(page, 'Read the guide: 1830').click();
  await page.getByText('Contents', { exact: true }).click();
  await link(page.getByRole('navigation', { name: 'Contents' }), 'The trains').click();
  await expect(page).toHaveURL(/\/learn\/1830\/trains$/);
  await page.reload();
  await expect(page.locator('#trains table')).toBeInViewport();
  await expect(page.locator('#trains tr', { hasText: '$1,100' })).toContainText('no limit');

  await button(page.locator('#capital'), 'IPO').first().click();
  await expect(page.getByRole('dialog', { name: 'IPO' })).toContainText('nobody has bought yet');
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: /Erie Railroad/ }).click();
  await expect(page.getByRole('img', { name: 'Home: Dunkirk & Buffalo (E11)' })).toBeInViewport();

  await page.getByRole('combobox', { name: 'Language' }).selectOption('it');
  await expect(page.locator('#how-it-works')).toContainText('si spartiscono $2.400');
  expect(await overflow(page)).toBe(0);
});

test('the reference opens at a cited rule, and the glossary can be searched', async ({ page }) => {
  await page.goto('/learn/rules/A4-10');
  await expect(page.locator('[data-named]')).toContainText('half to twice their face value');
  await expect(page.locator('[data-named]')).toBeInViewport();
  await page.goto('/learn/rules/Z9-9');
  await page.getByText('There is no rule Z9.9.').waitFor();

  await page.goto('/learn/glossary');
  await page.getByLabel('Search the glossary').fill('bank pool');
  await expect(page.locator('dt')).toHaveText(['Open market']);
  await expectAccessible(page);
});

for (const locale of ['en', 'it']) {
  test.describe(() => {
    test.use({ locale });
    test(`each player aid prints on one page, in ${locale}`, longRunIf(locale === 'en'), async ({ page }) => {
      for (const title of GUIDED) {
        await page.goto(`/learn/${title}/aid`);
        await page.locator('table').waitFor();
        await page.evaluate(() => document.fonts.ready);
        for (const format of ['A4', 'Letter']) {
          expect(
            (await page.pdf({ format })).toString('latin1').match(/\/Type\s*\/Page\b/g),
            `${title} ${format}`,
          ).toHaveLength(1);
        }
      }
    });
  });
}

for (const colorScheme of ['light', 'dark']) {
  test(
    `the pages fit a phone and are accessible, in the ${colorScheme} theme`,
    longRunIf(colorScheme === 'light'),
    async ({ page }) => {
      test.slow();
      await page.setViewportSize(PHONE);
      await page.emulateMedia({ colorScheme });
      const others = [
        '',
        '1822CA',
        '1822CA/rules',
        '1830/aid',
        'glossary',
        'lessons',
        'puzzles',
        'lessons/dump',
        'puzzles/1',
        '1822CA/step-by-step?step=15',
      ];
      for (const path of ['1830', ...(THOROUGH ? others : [])]) {
        await page.goto(`/learn/${path}`);
        await page.locator('h2, dt').first().waitFor();
        expect(await overflow(page), path).toBe(0);
        await expectAccessible(page);
      }
    },
  );
}

for (const title of Object.keys(WALKTHROUGHS)) {
  const walkthrough = WALKTHROUGHS[title];
  const recorded = `tests/records/walkthroughs/${title}.steps.json`;
  const steps = existsSync(recorded)
    ? JSON.parse(readFileSync(recorded, 'utf8'))
    : walkthrough.steps.map((_, at) => ({ step: at + 1 }));
  const made = THOROUGH ? steps : steps.slice(...({ '1830': [6, 9], '1822CA': [14] }[title] ?? [0, 1]));

  test(`the walkthrough of ${title} is played by following its pointer`, async ({ page }) => {
    test.slow();
    const tour = new Tour(walkthrough);
    tour.seek(tour.startOf(made[0].step - 1));
    await page.goto(`/learn/${title}/step-by-step?step=${made[0].step}`);
    await page.getByRole('checkbox', { name: 'I make the moves' }).check();
    for (const { step, page: printed, differs } of made) {
      if (step > made[0].step) await button(page, 'Next step').click();
      await page.getByText(`Step ${step} of ${steps.length}`).waitFor();
      for (; tour.moment < tour.endOf(step - 1); tour.seek(tour.moment + 1)) await followPointer(page, tour.next);
      // Without recorded figures, the hero's cash is held against the engine's.
      const cash = { [`player.${walkthrough.hero + 1}.cash`]: followedIn(tour.match.game, walkthrough).cash };
      const [followed, figures] = printed
        ? [walkthrough, { ...printed, ...differs }]
        : [{ ...walkthrough, followed: [] }, cash];
      for (const [name, figure] of shownFigures(followed, figures, findTitle(title).currency)) {
        await expect(page.locator(`[data-followed="${name}"]`)).toHaveText(figure);
      }
    }
  });
}

test('a walkthrough keeps to its moves, steps back, plays by itself, and goes on against bots', async ({ page }) => {
  const cash = page.locator('[data-followed="cash"]');
  await page.goto('/learn/1830/step-by-step?step=13');
  await expect(cash).toHaveText('$140');
  await button(page, 'Previous step').click();
  await expect(cash).toHaveText('$95');
  await page.locator('[data-move="dividend withhold"]').click();
  await page.getByText('this game went another way').waitFor();

  await button(page, 'Next step').click();
  await button(page, 'Next step').click();
  await page.clock.install();
  await button(page, 'Watch').click();
  await expect(async () => {
    await page.clock.fastForward(10_000);
    expect(await button(page, 'Carry on against bots').count()).toBe(1);
  }).toPass({ intervals: [20] });
  await button(page, 'Carry on against bots').click();
  await expect(page).toHaveURL(/\/games\//);
  const coach = page.getByRole('region', { name: 'Coach' });
  await expect(coach).toContainText('Turn cash into shares');
  await button(coach, 'Switch the coach off').click();
  await expect(coach).toHaveCount(0);
});

test('a walkthrough goes on from the same move after a reload, and is done only once it is finished', async ({
  page,
}) => {
  const next = page.getByRole('status', { name: 'Next move' });
  await page.goto('/learn/1830/step-by-step?step=1');
  await page.getByRole('checkbox', { name: 'I make the moves' }).check();
  const first = await next.textContent();
  await button(page, 'Make it for me').click();
  await expect(next).not.toHaveText(first);
  const second = await next.textContent();
  await expect(page).toHaveURL(/move=1/);
  await page.reload();
  await expect(next).toHaveText(second);

  const learned = () => page.evaluate(() => localStorage.getItem('binario.learned'));
  await page.goto('/learn/1830/step-by-step?step=15');
  await link(page, 'Finish').waitFor();
  expect(await learned()).toBeNull();
  await link(page, 'Finish').click();
  expect(JSON.parse(await learned())).toEqual({ '/learn/1830/step-by-step': 1 });
});

test('on a phone the map has half of the screen, and the hex to tap and the explanation are in view', async ({
  page,
}) => {
  const isOnTop = (element) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(left + width / 2, top + Math.min(height / 2, 30)));
  };
  for (const [path, text, hex] of [
    ['1830/step-by-step?step=7&move=0&byHand', 'home is Baltimore', 'I17'],
    ['lessons/track', 'Earn $70', 'G3'],
    ['puzzles/1', 'Find the best run of'],
  ]) {
    await page.setViewportSize({ width: 320, height: 568 });
    await page.goto(`/learn/${path}`);
    for (const [width, height] of [
      [320, 568],
      [360, 560],
      [390, 720],
      [740, 360],
    ]) {
      await page.setViewportSize({ width, height });
      await expect(async () => {
        expect((await page.locator('[data-map]').boundingBox()).height).toBeGreaterThanOrEqual(height / 2);
        await expect(page.getByText(text)).toBeInViewport({ ratio: 0.3 });
        if (hex) expect(await page.locator(`[data-hex="${hex}"]`).evaluate(isOnTop)).toBe(true);
      }, `${path} at ${width} × ${height}`).toPass({ timeout: 15_000 });
    }
    if (hex) await expect(page.locator('[data-ring="highlight"]')).toHaveAttribute('data-around', hex);
  }
});

async function solve(page, id) {
  const exercise = new Exercise(LESSONS[id], saveOf(LESSONS[id]));
  await button(page, 'Clue').click();
  await button(page, 'Show me').click();
  while (exercise.verdict === undefined) {
    const { match, next, awaited, assignment } = exercise;
    if (awaited === assignment.hero) {
      await page.getByRole('status', { name: 'Next move' }).waitFor();
      if (next.type !== 'attach') await followPointer(page, next);
    }
    makeMove(match, next);
  }
  await page.getByText('Solved', { exact: true }).waitFor();
}

test('the train rush is missed, tried again, solved and remembered', async ({ page }) => {
  await page.goto('/learn/lessons');
  await link(page, 'See the train rush coming').click();
  const missing = new Exercise({ ...LESSONS['train-rush'], solution: [] }, saveOf(LESSONS['train-rush']));
  for (const { match, assignment } = missing; missing.awaited === assignment.hero; makeMove(match, missing.next)) {
    await perform(page, match.game, missing.next);
  }
  await page.getByText('all three of yours are gone').waitFor();
  await button(page, 'Try again').click();
  await solve(page, 'train-rush');
  await page.goto('/learn/lessons');
  await page.getByText(`1 of ${LESSON_IDS.length} done`).waitFor();
});

for (const id of LESSON_IDS) {
  test(`the lesson ${id} is solved at the table`, longRunIf(id !== 'best-run'), async ({ page }) => {
    await page.goto(`/learn/lessons/${id}`);
    await solve(page, id);
  });
}

test('a puzzle is marked against the best run', async ({ page }) => {
  const [{ best, answer }] = PUZZLES;
  await page.goto('/learn/puzzles/1');
  await page.locator('[data-move="run"]').click();
  await page.getByText(`The best earns $${best}.`).waitFor();
  await button(page, 'Try again').click();
  await drawRun(page, answer.at(-1));
  await page.getByText(`$${best} is the most`).waitFor();
  await expect(page.getByText(/Waiting for|You are watching/)).toHaveCount(0);
  await page.goto('/learn/puzzles');
  await expect(page.getByText(/^1 of \d+ done$/)).toHaveCount(1);
});

test('a refusal leads to its rule', LONG_RUN, async ({ page, context }) => {
  await page.goto('/learn/lessons/bidding');
  await page.locator('[data-move="bid M14"]').first().click();
  await page.getByRole('spinbutton').fill('102');
  await page.getByRole('spinbutton').press('Enter');
  const [reference] = await Promise.all([context.waitForEvent('page'), link(page, 'Rule B2.5').first().click()]);
  await expect(reference.locator('[data-named]')).toContainText('A bid is a multiple of $5');
});

test.describe(() => {
  test.use({ serviceWorkers: 'allow', locale: 'it' });
  test('pages that were never opened can be read offline', LONG_RUN, async ({ page, context }) => {
    await page.goto('/learn/glossary');
    await page.evaluate(() => navigator.serviceWorker.ready);
    await context.setOffline(true);
    for (const [path, heading] of [
      ['1822CA/money', 'Dove vanno i soldi'],
      ['rules/C3-10', 'Piazzare e migliorare le tessere'],
      ['lessons/grain', 'Trasportare il grano'],
      ['puzzles/12', 'Rompicapo 12'],
    ]) {
      await page.goto(`/learn/${path}`);
      await page.getByRole('heading', { name: heading }).waitFor();
    }
  });
});
