import { fileURLToPath } from 'node:url';
import files from '@fastify/static';
import fastify from 'fastify';
import { formatSave } from '../../src/records/index.ts';
import { serve } from '../server/kit/process.ts';
import { enterAs, register, signIn, signOut } from './kit/accounts.ts';
import { bidIn, newMatch, passIn } from './kit/games.ts';
import { LONG_RUN } from './kit/long.ts';
import { api, expect, expectSound, test } from './kit/online.ts';
import { eraseStorage } from './kit/storage.ts';
import {
  button,
  caughtUp,
  chooseFile,
  downloadGame,
  downloadOf,
  importMatch,
  move,
  PHONE,
  saved,
} from './kit/table.ts';

const COPIED = 'In this browser and on the server';
const listOf = (page) => page.getByRole('region', { name: 'Your games' });
const rows = (page, name = '1830 · ') => listOf(page).getByRole('link', { name });

/** The length of each copy's log. */
const copied = async (page) =>
  (await api(page, 'GET /copies')).copies.flatMap(({ entries, deleted }) => (deleted ? [] : entries)).sort();
const expectCopied = (page, ...lengths) => expect.poll(() => copied(page)).toEqual(lengths);

async function begin(page) {
  const match = newMatch({ title: '1830' });
  await importMatch(page, match);
  return match;
}

/** Two browsers of one account, with a game open in the first. */
async function twoDevices(visitor) {
  const [desk, phone] = [await visitor(), await visitor({ viewport: PHONE })];
  await enterAs(desk, 'Ada');
  const account = await register(desk);
  await api(phone, 'POST /sessions', account);
  const match = await begin(desk);
  await expectCopied(desk, 0);
  return { desk, phone, match, account, address: desk.url() };
}

test('a stranger’s game comes back by itself after the browser’s storage is erased', async ({ visitor }) => {
  const page = await visitor();
  const match = await begin(page);
  const address = page.url();
  await move(page, match, bidIn(match.game));
  await expectCopied(page, 1);

  await eraseStorage(page);
  await page.route('**/api/copies**', (route) => route.abort(), { times: 1 });
  await page.goto(address);
  expect(JSON.parse(await downloadGame(page))).toEqual(match.toSave());
  await eraseStorage(page);
  await page.goto('/');
  await expect(rows(page, COPIED)).toHaveCount(1);
});

test('a game follows its account to another device, and if the two go on separately both lines stay', async ({
  visitor,
}) => {
  const { desk, phone, match, address } = await twoDevices(visitor);
  await phone.goto(address);
  await caughtUp(phone, match);

  const other = newMatch({ title: '1830' });
  await phone.route('**/api/copies**', (route) => route.abort());
  await move(phone, other, passIn(other.game));
  await move(desk, match, bidIn(match.game));
  await move(desk, match, passIn(match.game));
  await expectCopied(desk, 2);
  await phone.unroute('**/api/copies**');
  await button(phone.getByRole('dialog', { name: 'This game has gone two ways' }), 'Continue this line').click();
  await expect(phone).not.toHaveURL(address);
  await expectCopied(desk, 1, 2);

  await desk.goto('/');
  await expect(rows(desk, COPIED)).toHaveCount(2);
  await rows(desk, 'A second line').click();
  expect(JSON.parse(await downloadGame(desk))).toEqual(other.toSave());
  await phone.goto(address);
  expect(JSON.parse(await downloadGame(phone))).toEqual(match.toSave());
});

test('a shared phone shows and copies each person’s games for that person alone', async ({ visitor }) => {
  const { desk, account, address } = await twoDevices(visitor);
  const phone = await visitor({ viewport: PHONE });
  await enterAs(phone, 'Ben');
  const bens = newMatch({ title: '1830', players: ['Ben', 'Di'] });
  await importMatch(phone, bens);
  await move(phone, bens, bidIn(bens.game));

  await signIn(phone, account);
  await phone.goto('/');
  await expect(rows(phone)).toHaveText([/Ada, Ben, Cy/]);
  await expect(listOf(phone)).toContainText('Other people’s games in this browser are hidden');
  expect(await copied(phone)).toEqual([0]);

  await signOut(phone);
  await phone.goto(address);
  await phone.getByRole('heading', { name: 'This game is somebody else’s' }).waitFor();
  await phone.goto('/');
  await expect(rows(phone, COPIED)).toHaveText([/Ben, Di/]);
  expect(await copied(phone)).toEqual([1]);

  await signIn(phone, account, { bringGuest: true });
  await phone.goto('/');
  await expect(rows(phone, COPIED)).toHaveCount(2);
  expect(await copied(desk)).toEqual([0, 1]);
});

test.describe('at full length', LONG_RUN, () => {
  test('the games are there when the server comes back on another port', async ({ visitor }, { outputDir }) => {
    const first = await serve({ data: outputDir });
    const page = await visitor({ baseURL: first.address });
    await begin(page);
    await expectCopied(page, 0);
    const { pathname } = new URL(page.url());
    await page.goto('about:blank');
    await first.stop();
    const second = await serve({ data: outputDir });
    try {
      await page.goto(second.address + pathname);
      await caughtUp(page, newMatch({ title: '1830' }));
    } finally {
      await page.close();
      await second.stop();
    }
  });

  test('a reply that is lost makes no second game', async ({ visitor }) => {
    const page = await visitor();
    const match = await begin(page);
    await expectCopied(page, 0);
    await page.route('**/api/copies/*', (route) => route.fetch().then(() => route.abort()), { times: 1 });
    await move(page, match, bidIn(match.game));
    await expectCopied(page, 1);
    await move(page, match, passIn(match.game));
    await expectCopied(page, 2);
    await page.goto('/');
    await expect(rows(page)).toHaveText([new RegExp(COPIED)]);
  });

  test('deleting a game deletes its copy, and other devices follow, also when it is restored', async ({ visitor }) => {
    const { desk, phone } = await twoDevices(visitor);
    await phone.goto('/');
    await phone.getByRole('button', { name: 'Delete 1830' }).click();
    await expectCopied(desk);
    await desk.reload();
    await desk.getByRole('heading', { name: 'This game has been deleted' }).waitFor();
    await button(desk, 'Restore').click();
    await expectCopied(desk, 0);
    await phone.reload();
    await expect(rows(phone, COPIED)).toHaveCount(1);

    // Erased while the server is out of reach, it does not come back.
    await phone.route('**/api/copies**', (route) => route.abort());
    await phone.getByRole('button', { name: 'Delete 1830' }).click();
    await phone.getByText('Deleted games (1)').click();
    await phone.getByRole('button', { name: 'Erase 1830' }).click();
    await button(phone, 'Erase').click();
    await expect(phone.getByText('Deleted games (1)')).toBeHidden();
    await phone.unroute('**/api/copies**');
    await phone.reload();
    await expectCopied(desk);
    await expect(rows(phone)).toHaveCount(0);
  });

  test('a deletion does not take the moves that another device has made since', async ({ visitor }) => {
    const { desk, phone, match } = await twoDevices(visitor);
    await phone.goto('/');
    await expect(rows(phone, COPIED)).toHaveCount(1);
    await phone.route('**/api/copies**', (route) => route.abort());
    await phone.getByRole('button', { name: 'Delete 1830' }).click();
    await move(desk, match, bidIn(match.game));
    await expectCopied(desk, 1);
    await phone.unroute('**/api/copies**');
    await phone.reload();
    await rows(phone, COPIED).click();
    await caughtUp(phone, match);
    expect(await copied(desk)).toEqual([1]);
  });

  test('copies can be turned off and on, and go with a deleted account', async ({ visitor }) => {
    const page = await visitor({ viewport: PHONE });
    await enterAs(page, 'Ada');
    await begin(page);
    await page.goto('/');
    const choice = page.getByRole('switch', { name: 'Keep private copies' });
    await choice.click();
    await button(page, 'Delete the copies').click();
    await expect(rows(page, 'In this browser only')).toHaveCount(1);
    await expect(listOf(page)).toContainText('has not promised to keep your games');
    await expectSound(page);
    expect(await copied(page)).toEqual([]);
    await choice.click();
    await expect(rows(page, COPIED)).toHaveCount(1);

    await page.goto('/online/account');
    await button(page, 'Delete my account').click();
    await button(page, 'Delete for good').click();
    await page.getByText('You need no account to play').waitFor();
    await page.goto('/');
    await expect(listOf(page)).toContainText('Games that you start or import');
    expect(await api(page, 'GET /copies')).toMatchObject({ owner: null });
  });

  test('the games of a guest who has lost the cookie are neither lost nor handed on unasked', async ({ visitor }) => {
    const page = await visitor();
    await enterAs(page, 'Ada');
    await begin(page);
    await expectCopied(page, 0);
    await page.context().clearCookies();
    await enterAs(page, 'Ben');
    await page.goto('/');
    await button(page, 'It is mine').waitFor();
    expect([await rows(page).count(), await copied(page)]).toEqual([0, []]);
    await button(page, 'It is mine').click();
    await expect(rows(page, COPIED)).toHaveCount(1);
  });

  for (const granted of [false, true]) {
    test(`a static host asks for lasting storage, which is ${granted ? 'granted' : 'refused'}`, async ({ visitor }) => {
      const host = fastify({ forceCloseConnections: true });
      host.register(files, { root: fileURLToPath(new URL('../../dist/web', import.meta.url)) });
      try {
        const page = await visitor({ baseURL: await host.listen({ host: '127.0.0.1', port: 0 }) });
        await page.addInitScript((answer) => {
          StorageManager.prototype.persist = async () => {
            globalThis.asked = true;
            return answer;
          };
        }, granted);
        const file = formatSave(newMatch({ title: '1830' }).toSave());
        await page.goto('/');
        await chooseFile(page, file);
        await saved(page);
        await page.goto('/');
        await rows(page, 'In this browser only').waitFor();
        await page.waitForFunction('globalThis.asked');
        await expect(listOf(page).getByText('has not promised to keep your games')).toHaveCount(granted ? 0 : 1);
        if (!granted)
          expect(await downloadOf(page, () => page.getByText('Download', { exact: true }).click())).toBe(file);
      } finally {
        await host.close();
      }
    });
  }
});
