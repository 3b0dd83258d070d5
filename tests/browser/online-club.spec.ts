import config from '../../playwright.config.ts';
import { LONG_RUN, THOROUGH } from './kit/long.ts';
import { expect, expectSound, join, pass, reached, tableOf, test } from './kit/online.ts';
import { button, PHONE, showView } from './kit/table.ts';

// Under another name than localhost, the browser treats the tests' own server as it would one across the room.
const { launchOptions } = config.use;
const ROOM = ['--host-resolver-rules=MAP club.test 127.0.0.1', '--no-proxy-server'];
test.use({ launchOptions: { ...launchOptions, args: [...launchOptions.args, ...ROOM] } });

const MARKUP = '<img src=x onerror=alert(1)>';

test(
  'a club night over plain HTTP: two seats on one phone, a bot, an onlooker, chat and notes',
  LONG_RUN,
  async ({ visitor, baseURL }) => {
    const club = baseURL.replace('127.0.0.1', 'club.test');
    const name = `Club night ${test.info().repeatEachIndex}`;
    const [host, guest] = [await visitor({ viewport: PHONE }), await visitor()];

    await host.goto(`${club}/online/new`);
    expect(await host.evaluate(() => [isSecureContext, 'randomUUID' in crypto])).toEqual([false, false]);
    await host.getByRole('textbox', { name: 'Your name' }).fill('Ada');
    await host.getByLabel('Seat 2', { exact: true }).selectOption('On this device');
    await host.getByLabel('Name for seat 2').fill('Ben');
    await host.getByLabel('Seat 3', { exact: true }).selectOption('Novice bot');
    await host.getByLabel('Name of the game').fill(name);
    await host.getByLabel('Public').check();
    await host.getByLabel('Draw the seats at random').uncheck();
    if (THOROUGH) await expectSound(host);
    await button(host, 'Open the table').click();
    await expect(host.getByLabel('Invitation link')).toHaveValue(new RegExp(`^${club}/online/\\w+\\?invitation=`));
    await button(host, 'Copy').click();
    await expect(host.getByText('Copied.')).toBeVisible();
    await expect(host.getByLabel('Notify this device')).toBeDisabled();
    await expectSound(host);

    await guest.goto(`${club}/online`);
    const row = guest.getByRole('link', { name });
    await expect(row).toContainText('1 free seat');
    const address = club + (await row.getAttribute('href'));
    await join(guest, address, 'ada');
    await expect(guest.getByRole('alert')).toContainText('Somebody at this table is already called ada');
    await guest.getByRole('textbox', { name: 'Your name' }).fill(MARKUP);
    await button(guest, 'Take a seat').click();

    await pass(host);
    await reached(host, 1);
    await pass(host);
    await expect(guest).toHaveTitle(/^● Your turn/);
    await expect(guest.locator('link[rel="icon"]').first()).toHaveAttribute('href', /turn/);

    await guest.getByRole('tab', { name: 'Notes' }).click();
    await guest.getByLabel('Your private notes').fill('Dump the PRR');
    await guest.getByRole('tab', { name: 'Chat' }).click();
    await guest.getByRole('textbox', { name: 'Message' }).fill(`${MARKUP} hello`);
    await button(guest, 'Send').click();
    await host.getByRole('button', { name: /Chat.*1|1.*Chat/ }).click();
    await expect(host.getByRole('log', { name: 'Messages' })).toContainText(`${MARKUP} hello`);
    await expect(host.locator('img[src="x"]')).toHaveCount(0);
    await showView(host, 'Notes');
    await expect(host.getByLabel('Your private notes')).toBeEnabled();
    await expect(host.getByLabel('Your private notes')).toHaveValue('');

    await guest.getByRole('tab', { name: 'Notes' }).click();
    await expect(guest.getByText('Saved. No other player')).toBeVisible();
    await guest.goto(`${club}/online`);
    await expect(guest.getByRole('region', { name: 'Your games' }).getByRole('link', { name })).toContainText(
      'Your turn',
    );
    await expectSound(guest);
    await guest.getByRole('link', { name }).click();
    await guest.getByRole('tab', { name: 'Notes' }).click();
    await expect(guest.getByLabel('Your private notes')).toHaveValue('Dump the PRR');

    const onlooker = await visitor({ locale: 'it' });
    await onlooker.goto(address);
    await expect(onlooker.getByText('Spettatore', { exact: true })).toBeVisible();
    await expect(onlooker.getByRole('tab', { name: 'Appunti' })).toHaveCount(0);
    const entry = await tableOf(onlooker).getAttribute('data-entry');
    await pass(guest);
    await expect(tableOf(onlooker)).not.toHaveAttribute('data-entry', entry);
  },
);
