import { newMatch } from './kit/games.ts';
import { LONG_RUN } from './kit/long.ts';
import { api, expect, expectSound, fromMenu, LANGUAGE_PAIRS, screens, seatAt, test } from './kit/online.ts';
import { button } from './kit/table.ts';

const PLAYERS = ['Ada', 'Ben'];
const SLOW = { timeout: 120_000 };

const shows = (page, key, values, options) => expect(page.getByText(page.t(key, values)).first()).toBeVisible(options);

async function proposeEnd(page, player, other, index, kind) {
  const { close } = page.says.time;
  await fromMenu(page, close.open);
  await page.getByLabel(close.label).selectOption({ index });
  await expectSound(page);
  await button(page, close.ask).click();
  const [proposal] = other.t(`time.close.proposed.${kind}`, { player, set: 1, time: '|' }).split('|');
  await expect(other.getByText(proposal)).toBeVisible();
  await expectSound(other);
  await button(other, other.says.seats.request.agree).click();
}

async function resign(page) {
  await fromMenu(page, page.says.time.resign.open);
  await expectSound(page);
  await button(page.getByRole('dialog').last(), page.says.time.resign.confirm).click();
}

for (const locales of LANGUAGE_PAIRS) {
  test.describe(`a laptop and a phone: ${locales.join(', ')}`, LONG_RUN, () => {
    test('a table agrees on a closing time and a last round, and whoever resigns is last', async ({ visitor }) => {
      const [ada, ben] = await screens(visitor, locales);
      const { address } = await seatAt(newMatch({ title: '1830', players: PLAYERS }), [ada, ben]);
      await Promise.all([ada.goto(address), ben.goto(address)]);
      await proposeEnd(ada, 'Ada', ben, 8, 'at');
      await expect(ada.getByText(ada.says.time.close.agreed.at.split('{time}')[0]).first()).toBeVisible();
      await proposeEnd(ben, 'Ben', ada, 0, 'set');
      await shows(ada, 'time.close.agreed.set', { set: 1 });

      await resign(ben);
      await shows(ben, 'online.aside.unseated');
      await shows(ada, 'online.seatLog.resigned', { name: 'Ben' });
      await resign(ada);
      await shows(ada, 'table.scores.winner', { count: 1, names: 'Ada' }, SLOW);
      await expect(
        ben.getByRole('row', { name: `2 ${ben.t('table.scores.resigned', { player: 'Ben' })}` }),
      ).toBeVisible();
      await expectSound(ben);
    });

    test('a bot steps in for a player whose time has run out', async ({ visitor }) => {
      const [ben, ada] = await screens(visitor, locales);
      const { settings, create } = ben.says.lobby;
      await ben.goto('/online/new');
      await ben.getByLabel(ben.says.account.name, { exact: true }).fill('Ben');
      await ben.getByLabel(settings.clock, { exact: true }).selectOption({ index: 1 });
      await ben.getByLabel(settings.timeUp).selectOption(settings.standIn.novice);
      await expectSound(ben);
      await button(ben, create.submit).click();
      await ben.waitForURL((url) => !url.pathname.endsWith('/new'));
      const chosen = (await api(ben, `GET /games/${new URL(ben.url()).pathname.split('/').at(-1)}`)).view.settings;

      // The form's shortest clock is half an hour.
      const clock = { ...chosen.clock, minutes: 1 };
      const { id, address } = await seatAt(newMatch({ title: '1830', players: PLAYERS }), [ada, ben], { clock });
      await Promise.all([ada.goto(address), ben.goto(address)]);
      await shows(ben, 'online.aside.timedOut', { count: 1, names: 'Ada' }, SLOW);
      await shows(ada, 'online.aside.youTimedOut');
      await expectSound(ada);
      await button(ada, ada.says.online.aside.back).click();
      await shows(ben, 'online.seatLog.returned', { name: 'Ada' });
      expect((await api(ada, `GET /games/${id}`)).view.seats[0].bot).toBeNull();
    });
  });
}
