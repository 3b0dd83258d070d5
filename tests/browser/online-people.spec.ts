// Two people's screens, one a phone, each in either language, on a server that sends mail.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { guest, holderOf } from '../server/kit/people.ts';
import { serve } from '../server/kit/process.ts';
import { startSmtp } from '../server/kit/smtp.ts';
import { LONG_RUN } from './kit/long.ts';
import { api, expect, expectSound, LANGUAGE_PAIRS, screens, test } from './kit/online.ts';
import { button } from './kit/table.ts';

const data = mkdtempSync(join(tmpdir(), 'binario-'));
let [smtp, server] = [];
test.beforeAll(async () => {
  smtp = await startSmtp();
  server = await serve({ data, smtp: smtp.url });
});
test.afterAll(async () => {
  await Promise.all([server.stop(), smtp.stop()]);
  rmSync(data, { recursive: true });
});

const field = (within, label) => within.getByLabel(label, { exact: true });
const link = (page, name) => page.getByRole('link', { name, exact: true });
const shows = (page, text) => expect(page.getByText(text, { exact: true })).toBeVisible();

for (const locales of LANGUAGE_PAIRS) {
  test(`the way back into an account, by code and by mail: ${locales.join(', ')}`, LONG_RUN, async ({ visitor }) => {
    const [laptop, phone] = await screens(visitor, locales, { baseURL: server.address });
    const [username, address] = [`ada-${locales[0]}`, `ada-${locales[0]}@example.org`];
    const [l, p] = [laptop.says, phone.says];
    async function nthLink(count) {
      await expect.poll(() => smtp.sentTo(address)).toHaveLength(count);
      return smtp.sentTo(address).at(-1).link;
    }
    async function setPassword(page, password) {
      await field(page, page.says.account.change.new).fill(password);
      await expectSound(page);
      await button(page, page.says.people.recover.submit).click();
      await shows(page, l.people.code.keepHeading);
    }

    await laptop.goto('/online/account');
    const form = laptop.getByRole('form', { name: l.account.register.submit });
    await field(form, l.account.username).fill(username);
    await field(form, l.account.password).fill('the first one');
    await button(form, l.account.register.submit).click();
    const code = await laptop.getByRole('textbox', { name: l.people.code.label }).inputValue();
    await expectSound(laptop);

    await phone.goto('/online/account');
    await link(phone, p.people.recover.link).click();
    await field(phone, p.people.code.label).fill(code);
    await field(phone, p.account.username).fill(username);
    await setPassword(phone, 'the second one');
    // The account has brought its language along.
    await expect(phone.getByRole('textbox', { name: l.people.code.label })).toBeInViewport();
    await button(phone, l.people.code.kept).click();
    await phone.getByText(l.people.mail.add).click();
    await field(phone, l.people.mail.address).fill(address);
    await field(phone, l.account.change.current).fill('the second one');
    await button(phone, l.people.mail.send).click();
    await phone.goto(await nthLink(1));
    await button(phone, l.people.address.submit).click();
    await link(phone, l.account.heading).click();
    await phone.getByRole('switch', { name: l.people.mail.notices }).click();
    await button(phone, l.account.turn.test.mail).click();
    await nthLink(2);
    await expectSound(phone);
    await phone.goto(smtp.sentTo(address)[1].headers['list-unsubscribe'].slice(1, -1));
    await button(phone, l.people.unsubscribe.submit).click();
    await shows(phone, l.people.unsubscribe.done);
    expect((await api(phone, 'GET /me')).me.mail.notices).toBe(false);

    await link(laptop, l.people.recover.link).click();
    await field(laptop, l.people.mail.address).fill(address);
    await button(laptop, l.people.recover.ask).click();
    await shows(laptop, l.people.recover.asked);
    await laptop.goto(await nthLink(3));
    await setPassword(laptop, 'the third');
    expect(laptop.url()).not.toContain('#');
  });

  test(
    `a season, a rated table found in the lobby, and its results: ${locales.join(', ')}`,
    LONG_RUN,
    async ({ visitor }) => {
      const [laptop, phone] = await screens(visitor, locales, { baseURL: server.address });
      const [l, p, name] = [laptop.says, phone.says, `Winter ${locales[0]}`];
      await laptop.goto('/online');
      await link(laptop, l.people.seasons.heading).click();
      await field(laptop, l.account.name).fill('Ada');
      await field(laptop, l.people.seasons.name).fill(name);
      await button(laptop, l.people.seasons.begin).click();
      await phone.goto(await field(laptop, l.people.seasons.link).inputValue());
      await field(phone, p.account.name).fill('Benedetta');
      await expectSound(phone);
      await button(phone, p.people.seasons.join).click();
      await shows(phone, p.people.seasons.standings);
      const season = phone.url();

      await laptop.goto('/online/new');
      await field(laptop, l.lobby.settings.name).fill(name);
      await laptop.getByRole('radio', { name: l.lobby.settings.public }).check();
      await field(laptop, l.people.table.pace).selectOption('live');
      await laptop.getByRole('switch', { name: l.lobby.rated }).check();
      await expect(laptop.getByRole('switch', { name: l.seats.help.hints, exact: true })).toBeDisabled();
      await expectSound(laptop);
      await button(laptop, l.lobby.create.submit).click();
      await shows(laptop, l.people.table.ratedTerms);

      await phone.goto('/online');
      await field(phone, p.people.table.pace).selectOption('relaxed');
      await shows(phone, p.people.table.noMatch);
      await field(phone, p.people.table.pace).selectOption('live');
      await field(phone, p.people.columns.title).selectOption('1830');
      const row = phone.getByRole('link', { name });
      await expect(row).toContainText(p.lobby.paces.live);
      await expectSound(phone);
      await row.click();
      await shows(phone, p.people.table.ratedTerms);
      await expectSound(phone);

      const params = { id: phone.url().split('/').at(-1) };
      const scriptOf = async (page) => holderOf(server, (await api(page, 'POST /me/tokens')).token);
      const people = [await scriptOf(laptop), await scriptOf(phone), await guest(server, 'Cy')];
      for (const person of people.slice(1)) await person.call('takeSeat', { params, body: {} });
      await people[0].call('start', { params });
      const seats = await Promise.all(people.map(async (person) => (await person.view(params.id)).you.seats[0]));
      const buy = { type: 'buy-company', by: 0, company: 'SV', price: 20 };
      await people[seats.indexOf(0)].send(params.id, { type: 'move', actions: [buy] });
      const [{ id: proposal }] = (await people[0].send(params.id, { type: 'end' })).view.play.proposals;
      for (const each of [1, 2])
        await people[each].send(params.id, { type: 'answer', proposal, player: seats[each], agree: true });

      for (const page of [laptop, phone]) {
        await page.goto(season);
        await expect(page.getByRole('row', { name: 'Ada' }).getByRole('cell')).toHaveText(['1', '1', '1', '1']);
        await expectSound(page);
      }
      const [download] = await Promise.all([
        laptop.waitForEvent('download'),
        button(laptop, l.people.seasons.export).click(),
      ]);
      expect(readFileSync(await download.path(), 'utf8')).toMatch(/^\uFEFF"[^]*"Benedetta",1,1,1,1\r\n/);

      await link(phone, 'Ada').click();
      await shows(phone, p.people.profile.hidden);
      await link(laptop, 'Ada').click();
      for (const part of ['games', 'headToHead', 'turnTime', 'ratings']) {
        const choice = laptop.getByRole('switch', { name: l.people.showing[part] });
        await choice.click();
        await expect(choice).toBeChecked();
      }
      await expectSound(laptop);
      await phone.reload();
      await expect(link(phone, `1830: ${name}`)).toBeVisible();
      await expectSound(phone);
      await phone.goto('/online/ratings');
      await expect(phone.getByRole('row', { name: p.people.ratings.you })).toContainText('1500?');
      await expectSound(phone);
    },
  );

  test(`a season is run from a phone: ${locales.join(', ')}`, LONG_RUN, async ({ visitor }) => {
    const [laptop, phone] = await screens(visitor, locales, { baseURL: server.address });
    const [l, p] = [laptop.says.people.seasons, phone.says.people.seasons];
    const invitation = () => field(phone, p.link).inputValue();
    async function confirm(page, label) {
      await button(page, label).click();
      await expectSound(page);
      await button(page.getByRole('dialog'), label).click();
      await expect(page.getByRole('dialog')).toHaveCount(0);
    }
    async function join() {
      await laptop.goto(await invitation());
      await button(laptop, l.join).click();
      await shows(laptop, l.standings);
      await phone.reload();
      await expect(link(phone, 'Ben')).toBeVisible();
    }
    async function leadsNowhere(address) {
      await laptop.goto(address);
      await shows(laptop, laptop.says.server.errors['no-such-season']);
    }

    await api(phone, 'POST /guests', { name: 'Ada', locale: locales[1] });
    await api(laptop, 'POST /guests', { name: 'Ben', locale: locales[0] });
    await phone.goto('/online/seasons');
    await field(phone, p.name).fill('Spring');
    await button(phone, p.begin).click();
    const first = await invitation();
    await button(phone, p.renew).click();
    await expect(field(phone, p.link)).not.toHaveValue(first);
    await leadsNowhere(first);
    await join();
    for (const label of [l.renew, l.rename, l.remove, l.delete]) await expect(button(laptop, label)).toHaveCount(0);

    await field(phone, p.name).fill('Summer');
    await button(phone, p.rename).click();
    await expect(phone.getByRole('heading', { name: 'Summer' })).toBeVisible();
    await phone.getByText(p.share, { exact: true }).click();
    await expect(phone.getByRole('radio', { name: p.share })).toBeChecked();
    await expectSound(phone);
    await laptop.reload();
    await expect(laptop.getByRole('heading', { name: 'Summer' })).toBeVisible();
    await expect(laptop.getByText(l.shareHint)).toBeVisible();
    await confirm(laptop, l.leave);
    await shows(laptop, l.none);

    await join();
    const second = await invitation();
    await confirm(phone, p.remove);
    await expect(link(phone, 'Ben')).toHaveCount(0);
    await leadsNowhere(second);

    const third = await invitation();
    await phone.getByRole('switch', { name: p.close }).click();
    await shows(phone, p.closed);
    await laptop.goto(third);
    await shows(laptop, l.isOver);
    await expectSound(laptop);
    await confirm(phone, p.delete);
    await shows(phone, p.none);
    await leadsNowhere(third);
    await expectSound(laptop);
  });
}
