import { newMatch } from './kit/games.ts';
import { LONG_RUN } from './kit/long.ts';
import { api, expect, expectSound, fromMenu, seatAt, test } from './kit/online.ts';
import { button } from './kit/table.ts';

const PHONE = { viewport: { width: 390, height: 760 } };
const PLAYERS = ['Ada', 'Ben'];

test.describe('at full length', LONG_RUN, () => {
  test('a table agrees on a closing time and a last round, and whoever resigns is last', async ({ visitor }) => {
    const [ada, ben] = [await visitor(), await visitor({ ...PHONE, locale: 'it' })];
    const { address } = await seatAt(newMatch({ title: '1830', players: PLAYERS }), [ada, ben]);
    await Promise.all([ada.goto(address), ben.goto(address)]);
    await fromMenu(ada, 'Agree on a last round');
    await ada.getByLabel('The last set of operating rounds').selectOption({ index: 8 });
    await expectSound(ada);
    await button(ada, 'Propose it').click();
    await expect(ben.getByText('Ada propone')).toBeVisible();
    await button(ben, 'Accetta').click();
    await expect(ada.getByText('Closing time is').first()).toBeVisible();

    await button(ben, 'Menu della partita').click();
    await ben.getByRole('dialog').getByText('Concorda l’ultimo round', { exact: true }).click();
    await ben.getByLabel('L’ultima serie di round operativi').selectOption({ index: 0 });
    await expectSound(ben);
    await button(ben, 'Proponi').click();
    await expect(ada.getByText('Ben proposes')).toBeVisible();
    await button(ada, 'Agree').click();
    const agreed = 'As agreed, the game ends after the operating rounds that follow SR 1';
    await expect(ada.getByText(agreed).first()).toBeVisible();

    await button(ben, 'Menu della partita').click();
    await ben.getByRole('dialog').getByText('Abbandona', { exact: true }).click();
    await expectSound(ben);
    await button(ben.getByRole('dialog').last(), 'Abbandona').click();
    await expect(ben.getByText('Non hai più un posto')).toBeVisible();
    await expect(ada.getByText('Ben resigns')).toBeVisible();
    await fromMenu(ada, 'Resign');
    await button(ada.getByRole('dialog').last(), 'Resign').click();
    await expect(ada.getByRole('heading', { name: 'Ada wins' })).toBeVisible({ timeout: 120_000 });
    await expect(ben.getByRole('row', { name: /^2 Ben \(ha abbandonato\)/ })).toBeVisible();
  });

  test('a bot steps in for a player whose time has run out', async ({ visitor }) => {
    const [ada, ben] = [await visitor({ ...PHONE, locale: 'it' }), await visitor()];
    await ben.goto('/online/new');
    await ben.getByLabel('Clock', { exact: true }).selectOption({ index: 1 });
    await ben.getByLabel('When a player’s time runs out').selectOption('A novice bot steps in');
    const clock = { minutes: 1, incrementSeconds: 0, bot: 'novice' };
    const { id, address } = await seatAt(newMatch({ title: '1830', players: PLAYERS }), [ada, ben], { clock });
    await Promise.all([ada.goto(address), ben.goto(address)]);
    await expect(ben.getByText('Ada has run out of time, and a bot has stepped in')).toBeVisible({ timeout: 120_000 });
    await expect(ada.getByText('un bot muove per te')).toBeVisible();
    await button(ada, 'Eccomi').click();
    await expect(ben.getByText('Ada is back')).toBeVisible();
    expect((await api(ada, `GET /games/${id}`)).view.seats[0].bot).toBeNull();
  });
});
