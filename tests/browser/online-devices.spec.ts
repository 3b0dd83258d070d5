import { register } from './kit/accounts.ts';
import { newMatch } from './kit/games.ts';
import { LONG_RUN } from './kit/long.ts';
import { api, expect, pass, reached, seatAt, stored, test } from './kit/online.ts';
import { button } from './kit/table.ts';

const notesOf = (page) => page.getByLabel('Your private notes');
const typesIn = async (page, id) => (await stored(page, id)).log.map(({ action }) => action.type);

async function aloneAt(visitor) {
  const page = await visitor();
  const game = await seatAt(newMatch({ title: '1830' }), [page, page, page]);
  await page.goto(game.address);
  return { page, ...game };
}

/** The page goes as a phone closes it, with no question asked, while nothing reaches the server. */
async function cutOff(page, pattern, work) {
  const context = page.context();
  await page.route(pattern, (route) => route.abort());
  await Promise.all([page.waitForEvent('requestfailed'), work()]);
  await page.close();
  return context.newPage();
}

test('an unconfirmed move outlasts its page, and is sent from the lobby unless the game has moved on', async ({
  visitor,
}) => {
  const { page, id, address } = await aloneAt(visitor);
  const next = await cutOff(page, '**/commands', () => pass(page));
  await next.goto('/online');
  await expect.poll(() => typesIn(next, id)).toEqual(['pass']);

  await next.goto(address);
  await reached(next, 1);
  const last = await cutOff(next, '**/commands', () => pass(next));
  const command = { type: 'move', actions: [{ type: 'bid', by: 1, company: 'CA', price: 165 }] };
  await api(last, `POST /games/${id}/commands`, { id: 'first', after: 1, command });
  await Promise.all([last.waitForResponse('**/commands'), last.goto('/online')]);
  await last.goto(address);
  await expect(last.getByRole('alert')).toContainText('The game moved on before your move arrived');
  expect(await typesIn(last, id)).toEqual(['pass', 'bid']);
});

test('notes from two devices are both kept, and one that is signed out from the other knows it', async ({
  visitor,
}) => {
  const { page, id } = await aloneAt(visitor);
  const kept = async () => (await api(page, `GET /games/${id}/notes`)).text;
  const other = await visitor();
  await api(other, 'POST /sessions', await register(page));
  await page.getByRole('tab', { name: 'Notes' }).click();
  await notesOf(page).fill('Float the PRR');
  await expect.poll(kept).toBe('Float the PRR');
  await api(other, `PUT /games/${id}/notes`, { text: 'Float the PRR\nSell NYC' });
  await notesOf(page).pressSequentially('\nWatch Ben');
  await expect.poll(kept).toBe('Float the PRR\nSell NYC\nWatch Ben');
  await expect(notesOf(page)).toHaveValue(await kept());

  await other.goto('/online');
  await other.getByRole('link', { name: 'Ada', exact: true }).waitFor();
  await page.goto('/online/account');
  await button(page, 'Sign out everywhere else').click();
  await other.getByRole('link', { name: 'Sign in' }).waitFor();
});

test('unsaved notes and an unsent line of chat outlast their page too', LONG_RUN, async ({ visitor }) => {
  const { page, id, address } = await aloneAt(visitor);
  await page.getByRole('tab', { name: 'Notes' }).click();
  await expect(notesOf(page)).toBeEnabled();
  const next = await cutOff(page, /\/(notes|chat)$/, async () => {
    await notesOf(page).fill('Dump the B&O');
    await page.getByRole('tab', { name: 'Chat' }).click();
    await page.getByRole('textbox').last().fill('Back soon');
    await page.keyboard.press('Enter');
  });
  await next.goto(address);
  await expect.poll(async () => (await api(next, `GET /games/${id}/notes`)).text).toBe('Dump the B&O');
  await expect
    .poll(async () => (await api(next, `GET /games/${id}/chat`)).lines)
    .toMatchObject([{ text: 'Back soon' }]);
});
