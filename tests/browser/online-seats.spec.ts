import { newMatch } from './kit/games.ts';
import { LONG_RUN } from './kit/long.ts';
import { api, expect, expectSound, fromMenu, join, pass, reached, seatAt, test } from './kit/online.ts';
import { button, logOf } from './kit/table.ts';

const PHONE = { viewport: { width: 390, height: 760 } };
const close = (page) => button(page.getByRole('dialog').last(), 'Close').click();
const seatOf = (page, name) => page.getByRole('listitem', { name, exact: true });

test('a lost reply makes no second game, and a refused name does not stick', async ({ visitor }) => {
  const [ada, ben] = [await visitor(), await visitor(PHONE)];
  await ada.goto('/online/new');
  await ada.getByRole('textbox', { name: 'Your name' }).fill('Ada');
  await ada.route('**/api/games', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await button(ada, 'Open the table').click();
  await expect(ada.getByText('The server did not answer')).toBeVisible();
  //shot ada create
  await button(ada, 'Open the table').click();
  const link = await ada.getByLabel('Invitation link').inputValue();
  expect((await api(ada, 'GET /lobby')).mine.games).toHaveLength(1);

  await join(ben, link, 'ada');
  await expect(ben.getByText('already called ada')).toBeVisible();
  await ben.getByRole('textbox', { name: 'Your name' }).fill('Ben');
  await button(ben, 'Take a seat').click();
  await seatOf(ada, 'Ben').waitFor();
  expect((await api(ben, 'GET /me')).me.name).toBe('Ben');
});

test.describe('at full length', LONG_RUN, () => {
  async function threeAtTable(visitor) {
    const pages = [await visitor(), await visitor(PHONE), await visitor()];
    const game = await seatAt(newMatch({ title: '1830', players: ['Ada', 'Ben', 'Cy'] }), pages);
    return { ...game, pages };
  }

  test('a guest without a cookie is seated again, and the old holder takes the seat back', async ({ visitor }) => {
    const { address, invitation, pages } = await threeAtTable(visitor);
    const [ada, ben] = pages;
    const again = await visitor(PHONE);
    await Promise.all([ben.goto(address), again.goto(invitation)]);
    await button(again, 'Seats').waitFor();
    //shot again stranger
    await button(again, 'Seats').click();
    await expect(button(seatOf(again, 'Ben'), 'This is my seat')).toHaveCount(0);
    //shot again seats
    await button(seatOf(again, 'Ada'), 'This is my seat').click();
    await expectSound(again);
    //shot again claim
    await button(again, 'Ask the table').click();
    await expect(again.getByRole('dialog').getByText('Waiting for Ben to agree')).toBeVisible();
    await expect(again.getByRole('dialog')).toHaveCount(1);
    //shot again waiting
    await close(again);
    const request = ben.getByRole('status').filter({ hasText: 'claims the seat of Ada' });
    await expect(request.getByRole('button')).toHaveText(['Decline', 'Agree']);
    await expectSound(ben);
    //shot ben asked
    await button(ben, 'Agree').click();
    await pass(again);

    await ada.goto(address);
    await expect(logOf(ada)).toContainText('Ada claims seat 1, and the table agrees');
    //shot ada displaced
    await button(ada, 'Take my seat back').click();
    await expect(again.getByText('You no longer have a seat')).toBeVisible();
    //shot again unseated
    await again.goto('/online');
    await expect(again.getByText('You have no seat')).toBeVisible();
    //shot again lobby
  });

  test('open pages call a substitute by name, and lose a deleted player’s name and chat', async ({ visitor }) => {
    const { id, address, invitation, pages } = await threeAtTable(visitor);
    const [ada, ben] = pages;
    await ada.goto(address);
    await pass(ada);
    await reached(ada, 1);
    await api(ben, `POST /games/${id}/chat`, { text: 'My street is a secret' });
    await api(ben, `DELETE /games/${id}/seats/1`);
    const di = await visitor(PHONE);
    await di.goto(invitation);
    await button(di, 'Seats').click();
    await button(di, 'Sit here').click();
    await di.getByRole('textbox', { name: 'Your name' }).fill('Di');
    //shot di sit
    await button(di, 'Take a seat').click();
    await expect(seatOf(di, 'Di')).toBeVisible();
    await close(di);
    await pass(di);
    await expect(logOf(ada)).toContainText(/Ben gives up seat 2.*Di takes seat 2.*Di passes/);
    //shot ada substitute

    await ada.getByRole('tab', { name: 'Chat' }).click();
    await expect(ada.getByText('My street is a secret')).toBeVisible();
    await api(ben, 'POST /me/deletion', {});
    await expect(ada.getByText('This message has been deleted.')).toBeVisible();
    await expect(ada.locator('body')).not.toContainText(/Ben|My street/);
  });

  test('going public is put to the players, and answers keep their places', async ({ visitor }) => {
    const { address, pages } = await threeAtTable(visitor);
    const [ada, ben, cy] = pages;
    await Promise.all(pages.map((page) => page.goto(address)));
    await fromMenu(ada, 'Name and visibility');
    await ada.getByText('Public', { exact: true }).click();
    //shot ada public
    await button(ada, 'Save').click();
    await button(ben, 'Agree').click();
    await expect(ada.getByText('Waiting for Cy to agree')).toBeVisible();
    //shot cy vote
    await button(cy, 'Decline').click();
    await expect(ada.getByText('Cy did not agree')).toBeVisible();
    await fromMenu(ada, 'End the game by agreement');
    await button(ada, 'Ask to end it').click();
    await expect(cy.getByRole('button', { name: /^(Agree|Decline)$/ })).toHaveText(['Decline', 'Agree']);
  });

  test('the host of a table of bots can restart it and delete it', async ({ visitor }) => {
    const ada = await visitor();
    await api(ada, 'POST /guests', { name: 'Ada' });
    const { view } = await api(ada, 'POST /games', {
      title: '1830',
      seats: Array(3).fill({ kind: 'bot', level: 'novice' }),
    });
    await api(ada, `PUT /games/${view.id}/pause`, { paused: true });
    await ada.goto(`/online/${view.id}`);
    await expect(button(ada, 'Let the game go on')).toBeVisible();
    await fromMenu(ada, 'Delete the game');
    //shot ada delete
    await button(ada.getByRole('dialog'), 'Delete the game').click();
    await expect(ada.getByText('You have no game in progress')).toBeVisible();
  });
});
