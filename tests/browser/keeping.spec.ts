import { formatSave } from '../../src/records/index.ts';
import { panelOf } from './kit/controls.ts';
import { bidIn, newMatch, passIn, playUntil, SCREENS } from './kit/games.ts';
import {
  button,
  caughtUp,
  chooseFile,
  downloadGame,
  downloadOf,
  expect,
  importMatch,
  logOf,
  move,
  saved,
  test,
} from './kit/table.ts';
import { inspect, stripOf, viewportOf } from './kit/time.ts';

const BID = { type: 'bid', by: 0, company: 'CS', price: 45 };
const BUY = { type: 'buy-company', by: 1, company: 'SV', price: 20 };

async function begin(page, title = '1830') {
  const match = newMatch({ title });
  await importMatch(page, match);
  return match;
}

async function secondTab(page, match) {
  const second = await page.context().newPage();
  await second.goto(page.url());
  await caughtUp(second, match);
  return second;
}

async function goHome(page) {
  await button(page, 'Game menu').click();
  await page.getByRole('dialog').getByRole('link', { name: 'All games' }).click();
}

for (const [title, size, run] of SCREENS) {
  test.describe(`${title} on a ${size}`, run, () => {
    test.use({ viewport: viewportOf(size) });

    test('a game is downloaded, deleted, restored, erased after a question, and opened again from its file', async ({
      page,
    }) => {
      const match = await begin(page, title);
      await move(page, match, bidIn(match.game));
      await saved(page);
      const file = await downloadGame(page);
      await goHome(page);
      const listed = page.getByRole('link', { name: `${title} · ` });
      await listed.click();
      await caughtUp(page, match);
      await page.goBack();
      expect(await downloadOf(page, () => page.getByRole('button', { name: `Download ${title}` }).click())).toBe(file);

      const remove = page.getByRole('button', { name: `Delete ${title}` });
      await remove.click();
      await button(page, 'Restore').click();
      await remove.click();
      await expect(listed).toBeHidden();
      await page.goForward();
      await expect(page.getByRole('heading', { name: 'This game has been deleted' })).toBeVisible();
      await button(page, 'Restore').click();
      await caughtUp(page, match);
      await page.goBack();

      await remove.click();
      await page.getByText('Deleted games (1)').click();
      await inspect(page);
      await page.getByRole('button', { name: `Erase ${title}` }).click();
      await button(page, 'Erase').click();
      await expect(page.getByText('Deleted games (1)')).toBeHidden();
      await page.goForward();
      await expect(page.getByRole('heading', { name: 'This game is not in this browser' })).toBeVisible();

      await page.getByRole('link', { name: 'All games' }).click();
      await chooseFile(page, file);
      await caughtUp(page, match);
      expect(JSON.parse(await downloadGame(page))).toEqual(match.toSave());
    });

    test('a second tab is told that the game has moved on, and picks it up', async ({ page }) => {
      const match = await begin(page, title);
      const second = await secondTab(page, match);
      await move(page, match, bidIn(match.game));
      const told = second.getByRole('dialog', { name: 'This game has moved on elsewhere' });
      await button(told, 'Continue here').click();
      await caughtUp(second, match);
      await move(second, match, passIn(match.game));
      await button(page, 'Continue here').click();
      await caughtUp(page, match);
      expect(JSON.parse(await downloadGame(page))).toEqual(match.toSave());
    });

    test('a tab that was not told cannot overwrite the other’s moves', async ({ page, context }) => {
      await context.addInitScript(() => (BroadcastChannel.prototype.postMessage = () => {}));
      const match = await begin(page, title);
      const second = await secondTab(page, match);
      await move(page, match, bidIn(match.game));
      await saved(page);
      await button(second, 'Pass').click();
      const file = await downloadOf(second, () => button(second, 'Download this tab’s version').click());
      expect(JSON.parse(file).log[0].action.type).toBe('pass');
      await button(second, 'Continue here').click();
      expect(JSON.parse(await downloadGame(second))).toEqual(match.toSave());
    });

    test('a move that cannot be saved is said to be so, and is saved once it can be', async ({ page }) => {
      const match = await begin(page, title);
      await page.evaluate(() => {
        const { put } = IDBObjectStore.prototype;
        globalThis.freeSpace = () => (IDBObjectStore.prototype.put = put);
        IDBObjectStore.prototype.put = () => {
          throw new DOMException('Full', 'QuotaExceededError');
        };
      });
      await move(page, match, bidIn(match.game));
      await expect(page.getByRole('alert')).toContainText('Your latest moves are not saved');
      await expect(button(page, 'Download the game')).toBeInViewport({ ratio: 1 });
      await move(page, match, passIn(match.game));
      await goHome(page);
      await button(page.getByRole('dialog', { name: 'Leave without saving?' }), 'Cancel').click();
      await page.evaluate(() => globalThis.freeSpace());
      await button(page, 'Try again').click();
      await saved(page);
      await page.reload();
      await caughtUp(page, match);
    });

    test('a browser without storage can still play and download', async ({ page }) => {
      await page.addInitScript(() => {
        IDBFactory.prototype.open = () => {
          throw new DOMException('Denied', 'SecurityError');
        };
      });
      const match = newMatch({ title });
      await page.goto('/');
      await expect(page.getByRole('alert')).toContainText('does not let Binario keep games');
      await chooseFile(page, formatSave(match.toSave()));
      await move(page, match, bidIn(match.game));
      const file = await downloadOf(page, () => button(page.getByRole('alert'), 'Download the game').click());
      expect(JSON.parse(file)).toEqual(match.toSave());
    });
  });
}

test('moves, undo and redo all survive a reload', async ({ page }) => {
  const match = await begin(page);
  await expect(button(page, 'Undo')).toBeDisabled();
  await move(page, match, BID);
  await move(page, match, BUY);
  await button(page, 'Undo').click();
  await expect(logOf(page)).not.toContainText('Ben gets SV');
  await saved(page);
  await page.reload();
  await expect(logOf(page)).toContainText('Ada bids $45 on CS');
  await expect(logOf(page)).not.toContainText('Ben gets SV');
  await button(page, 'Redo').click();
  await expect(logOf(page)).toContainText('Ada gets CS for $45');
  await expect(button(page, 'Redo')).toBeDisabled();
  await page.keyboard.press('Control+z');
  await expect(logOf(page)).not.toContainText('Ben gets SV');
});

test('moves are stored after the browser has cut its connections without a word', async ({ page }) => {
  await page.addInitScript(() => {
    const { open } = IDBFactory.prototype;
    const opened = [];
    IDBFactory.prototype.open = function (...args) {
      opened.push(open.apply(this, args));
      return opened.at(-1);
    };
    globalThis.cut = () => opened.forEach((request) => request.readyState === 'done' && request.result.close());
  });
  const match = await begin(page);
  for (const action of [BID, BUY]) {
    await page.evaluate('cut()');
    await move(page, match, action);
    await saved(page);
  }
  await page.reload();
  await caughtUp(page, match);
});

test('a game that is deleted in another tab says so, and can be restored', async ({ page }) => {
  const match = await begin(page);
  const second = await page.context().newPage();
  await second.goto('/');
  await second.getByRole('button', { name: 'Delete 1830' }).click();
  const told = page.getByRole('dialog', { name: 'This game has been deleted' });
  await told.waitFor();
  await expect(page.getByText('Saved', { exact: true })).toHaveCount(0);
  await button(told, 'Restore').click();
  await move(page, match, BID);
  await expect(second.getByRole('link', { name: '1830 · ' })).toBeVisible();
});

test('the game ends by agreement only if everybody agrees', async ({ page }) => {
  await begin(page);
  for (const lastAnswer of ['Decline', 'Agree']) {
    await expect(panelOf(page)).toBeVisible();
    await button(page, 'Game menu').click();
    await button(page, 'End the game by agreement').click();
    await button(page, 'Ask to end it').click();
    await button(stripOf(page, 'Ben, do you agree?'), 'Agree').click();
    await inspect(page);
    await button(stripOf(page, 'Cy, do you agree?'), lastAnswer).click();
  }
  await expect(page.getByRole('heading', { name: 'Ada, Ben, and Cy share the win' })).toBeVisible();
});

test('a stored game that no longer replays names its fault, and can be downloaded', async ({ page }) => {
  await move(page, await begin(page), BID);
  await saved(page);
  await page.evaluate(
    async (action) => {
      const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const db = await done(indexedDB.open('binario'));
      const key = [location.pathname.split('/').at(-1), 0];
      await done(
        db
          .transaction('logs', 'readwrite')
          .objectStore('logs')
          .put([{ number: 1, action }], key),
      );
    },
    { ...BID, price: 1 },
  );
  await page.reload();
  await expect(page.getByRole('main')).toContainText('This saved game cannot be opened');
  await expect(page.getByRole('main')).toContainText('action 1');
  expect(JSON.parse(await downloadOf(page, () => button(page, 'Download the game').click())).log).toHaveLength(1);
});

test('a fault while drawing the table leaves a page that offers the game', async ({ page, errors }) => {
  const { match } = playUntil('1830', (_, game) => game.stockRound === 1);
  await importMatch(page, match);
  await page.addInitScript(() => {
    Intl.ListFormat.prototype.format = () => {
      throw new Error('A planted fault');
    };
  });
  await page.reload();
  await expect(page.getByRole('heading', { name: 'Something went wrong' })).toBeVisible();
  expect(JSON.parse(await downloadOf(page, () => button(page, 'Download the game').click()))).toEqual(match.toSave());
  expect(errors.splice(0).join()).toContain('A planted fault');
});

test('an unknown address says so', async ({ page }) => {
  await page.goto('/nowhere');
  await expect(page.getByRole('heading', { name: 'There is no such page' })).toBeVisible();
});
