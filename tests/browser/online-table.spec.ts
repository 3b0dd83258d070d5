import { decision } from '../../src/engine/index.ts';
import { en } from '../../src/i18n/en/index.ts';
import { panelOf, perform } from './kit/controls.ts';
import { NAMES, newMatch, playUntil } from './kit/games.ts';
import { LONG_RUN } from './kit/long.ts';
import { api, expect, expectSound, fromMenu, pass, reached, seatAt, stored, tableOf, test } from './kit/online.ts';
import { button, caughtUp, downloadGame, importMatch, logOf } from './kit/table.ts';

const close = (page) => button(page.getByRole('dialog').last(), 'Close').click();

async function twoAtTable(visitor, settings, match = newMatch({ title: '1830', players: ['Ada', 'Ben'] })) {
  const pages = [await visitor(), await visitor()];
  const game = await seatAt(match, pages, settings);
  await Promise.all(pages.map((page) => page.goto(game.address)));
  return { ...game, pages };
}

test('leave to move, hints and the end by agreement, and a rematch', async ({ visitor }) => {
  const { pages } = await twoAtTable(visitor);
  const [ada, ben] = pages;

  await fromMenu(ada, 'Seats, bots and help');
  await ada.getByLabel('Ben may move for Ada').click();
  await expect(panelOf(ben)).toBeVisible();
  await expect(button(ben, 'Hint')).toHaveCount(0);
  await ada.getByLabel('Hints', { exact: true }).click();
  await button(ben, 'Agree').click();
  await expect(button(ben, 'Hint')).toBeVisible();
  await close(ada);
  await fromMenu(ben, 'Coach');
  await ben.keyboard.press('Escape');
  await expect(ben.getByRole('region', { name: 'Coach' })).toContainText('Privates give you income');
  await pass(ben);
  await expect(logOf(ada)).toContainText('by Ben for Ada');

  await fromMenu(ben, 'End the game by agreement');
  await button(ben, 'Ask to end it').click();
  await button(ada, 'Agree').click();
  await expect(ben.getByRole('region', { name: 'Final scores' })).toBeVisible();
  await button(ada, 'Rematch').click();
  await expect(ada.getByText('Kept for Ben')).toBeVisible();
  await button(ben, 'Go to the rematch').click();
  await button(ben, 'Take a seat').click();
  await Promise.all(pages.map((page) => reached(page, 0)));

  await ada.goto('/online');
  const mine = ada.getByRole('region', { name: 'Your games' });
  await mine.getByRole('tab', { name: 'Finished' }).click();
  await expect(mine.getByRole('listitem')).toContainText([/Finished.*Ada \$1,200.*Ben \$1,200/]);
});

test.describe('at full length', LONG_RUN, () => {
  test('a local game goes online and comes back, and its analysis keeps to the table’s setting for help', async ({
    visitor,
  }) => {
    const [ada, ben, stranger] = [await visitor(), await visitor(), await visitor()];
    const { match } = playUntil('1830', ({ step }) => step === 'track');
    await importMatch(ada, match);
    const idle = NAMES[decision(match.game).awaited === 2 ? 0 : 2];
    await fromMenu(ada, 'Seats, bots and help');
    await ada.getByLabel(`Who plays for ${idle}`).selectOption('Novice bot');
    await close(ada);
    await fromMenu(ada, 'Move online');
    await expect(ada.getByLabel(idle, { exact: true })).toHaveValue('novice');
    for (const name of NAMES)
      await ada.getByLabel(name, { exact: true }).selectOption(name === 'Ben' ? 'open' : 'mine');
    await expectSound(ada);
    await button(ada, 'Move it online').click();
    const link = await ada.getByLabel('Invitation link').inputValue();

    await stranger.goto(link.split('?')[0]);
    await expect(stranger.getByText('you need an invitation to see it')).toBeVisible();
    await expectSound(stranger);
    await ben.goto(link);
    await button(ben.getByRole('listitem', { name: 'Ben' }), 'Sit here').click();
    await button(ben, 'Take a seat').click();
    await Promise.all([caughtUp(ada, match), caughtUp(ben, match)]);
    await expectSound(ben);

    await stranger.goto(link);
    await fromMenu(stranger, 'Analyse the game');
    await stranger.waitForURL(/analysis/);
    await stranger.reload();
    await stranger.getByRole('tab', { name: 'Review' }).click();
    await expect(stranger.getByText(en.analysis.withheld)).toBeVisible();

    await fromMenu(ben, 'Continue on this device');
    await button(ben, 'Make the copy').click();
    await ben.waitForURL(/\/games\//);
    await ben.getByText('Saved', { exact: true }).waitFor({ state: 'attached' });
    expect(JSON.parse(await downloadGame(ben)).log).toEqual(match.log);
  });

  test('a standing order runs on the server while its owner is away', async ({ visitor }) => {
    const { match } = playUntil('1830', ({ step }) => step === 'stock', { players: ['Ada', 'Ben'] });
    const { id, pages } = await twoAtTable(visitor, {}, match);
    const { awaited } = decision(match.game);
    const [mover, sleeper] = [pages[awaited], pages[1 - awaited]];
    await button(sleeper, 'Standing orders').click();
    await button(sleeper, 'Give the order').click();
    await button(sleeper, 'Standing orders: 1 active').waitFor();
    await sleeper.close();
    await perform(mover, match.game, { type: 'pass', by: awaited, step: 'stock' });
    await expect(tableOf(mover)).not.toHaveAttribute('data-entry', String(match.entry));
    const { log } = await stored(mover, id);
    expect(log[match.log.length + 1]).toMatchObject({ action: { type: 'pass', by: 1 - awaited }, via: 'order' });
  });

  test('the clocks can be paused, and the seat of an absent host goes to a newcomer', async ({ visitor }) => {
    const settings = { absenceMinutes: 1, clock: { minutes: 30, incrementSeconds: 0 } };
    const { invitation, pages } = await twoAtTable(visitor, settings);
    const [ada, ben] = pages;
    await fromMenu(ben, 'Players and clocks');
    const seat = ben.getByRole('dialog').getByRole('listitem', { name: 'Ada' });
    await expect(seat).toContainText(/left: 29:\d\d/);
    await expect(seat.getByRole('img', { name: 'At the table', exact: true })).toBeVisible();
    await expect(button(seat, 'Hand on')).toHaveCount(0);
    await expectSound(ben);
    await button(ben, 'Pause the clocks').click();
    await expect(ada.getByText('The clocks are paused.')).toBeVisible();
    await button(ada, 'Restart the clocks').click();
    await expect(ada.getByText('The clocks are paused.')).toHaveCount(0);
    await ada.close();
    await expect(seat.getByRole('img', { name: 'Not at the table' })).toBeVisible();

    await button(seat, 'Hand on').click({ timeout: 120_000 });
    await button(ben, 'Give the seat').click();
    const newcomer = await visitor();
    await newcomer.goto(invitation);
    await button(newcomer, 'Seats').click();
    await button(newcomer, 'Sit here').click();
    await newcomer.getByRole('textbox', { name: 'Your name' }).fill('Dora');
    await button(newcomer, 'Take a seat').click();
    await expect(logOf(ben)).toContainText('Dora takes seat 1');
    await close(newcomer);
    await pass(newcomer);
    await reached(ben, 1);
  });

  test('the host changes the settings and the link, seats a bot and starts early, or calls a game off', async ({
    visitor,
  }) => {
    const [host, guest] = [await visitor(), await visitor()];
    await api(host, 'POST /guests', { name: 'Ada' });
    const seats = [{ kind: 'mine' }, { kind: 'open' }, { kind: 'open' }];
    const open = async () => {
      const { view } = await api(host, 'POST /games', { title: '1822CA-WRS', seats });
      await host.goto(`/online/${view.id}`);
      await guest.goto(await host.getByLabel('Invitation link').inputValue());
      await button(guest, 'Take a seat').waitFor();
    };
    await open();
    await button(host, 'Call the game off').click();
    await button(host.getByRole('dialog'), 'Call the game off').click();
    await expect(guest.getByText('There is no such game')).toBeVisible();
    await host.waitForURL(/online$/);

    await open();
    await button(host, 'Change the settings').click();
    await host.getByLabel('Clock', { exact: true }).selectOption('90 minutes');
    await expectSound(host);
    await button(host, 'Save').click();
    await expect(guest.getByText('Each player has 90 minutes.')).toBeVisible();
    await button(host, 'Replace the link').click();
    await expect(guest.getByText('you need an invitation')).toBeVisible();
    await expect(button(host, 'Start the game')).toBeDisabled();
    await button(host, 'Add a bot').first().click();
    await button(host, 'Give the seat').click();
    await button(host, 'Start with 2 players').click();
    await expect(panelOf(host)).toBeVisible();
  });
});
