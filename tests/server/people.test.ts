// What the operator can do for people, and what the database keeps of them.
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { gunzipSync } from 'node:zlib';
import { describe, expect, onTestFinished, test } from 'vitest';
import { COMMAND } from '../../scripts/lib/build.js';
import { smtpUrl } from '../../src/server/mail/mailer.ts';
import { backUp, restore } from '../../src/server/storage/backup.ts';
import { withDatabase } from '../../src/server/storage/open.ts';
import { PASSWORD, register } from './kit/browser.ts';
import { BOT, client, endGame, guest, until } from './kit/people.ts';
import { KINDS, usePlaces } from './kit/places.ts';
import { flagsOf, serve } from './kit/process.ts';
import { lostByThird, seated } from './kit/results.ts';
import { giveAddress, startSmtp } from './kit/smtp.ts';

const places = usePlaces();
const binario = async (location, ...args) =>
  (await promisify(execFile)(process.execPath, [COMMAND, ...args, ...flagsOf(location)])).stdout;

async function running(options) {
  const site = await serve(options);
  onTestFinished(() => site.stop());
  return site;
}

async function withMail(kind) {
  const [location, smtp] = [await places.location(kind), await startSmtp()];
  onTestFinished(smtp.stop);
  return { location, smtp, site: await running({ ...location, smtp: smtp.url }) };
}

async function backupOf(location) {
  const file = places.path('backup.gz');
  await backUp(location, file);
  return { file, text: String(gunzipSync(readFileSync(file))) };
}

test('mail leaves the machine only over TLS, unless the operator says otherwise', () => {
  const needsTls = (url) => new URL(smtpUrl(url)).searchParams.get('requireTLS');
  const urls = ['smtp://mail.example.org', 'smtp://mail.example.org?requireTLS=false', 'smtp://localhost'];
  expect(urls.map(needsTls)).toEqual(['true', 'false', null]);
});

describe.each(process.env.BINARIO_LONG ? KINDS : ['SQLite'])('%s', (kind) => {
  test('the operator prints a link that sets a password once, and drops an address that may be a thief’s', async () => {
    const { location, site, smtp } = await withMail(kind);
    const ada = await guest(site, 'Ada');
    await expect(binario(location, 'recover', ada.id)).rejects.toThrow('Ada is a guest');
    await register(ada, 'Ada.L');
    await giveAddress(ada, smtp, 'thief@example.org');

    const [link] = (await binario(location, 'recover', 'ada.l')).split('\n');
    const [page, token] = link.split('#');
    expect(page).toBe(`${kind === 'SQLite' ? site.address : ''}/online/recover`);
    const body = { token, password: 'another long phrase' };
    expect((await client(site).call('recover', { body })).me).toMatchObject({ id: ada.id, mail: { address: null } });
    expect(await client(site).refusal('recover', { body })).toBe('spent-link');
    expect(site.said.stderr).not.toContain(token);
  });

  test('a backup holds every table, and nothing of somebody who has deleted their account', async () => {
    const { location, site, smtp } = await withMail(kind);
    const people = await Promise.all(['Adalberta', 'Ben', 'Cy'].map((name) => guest(site, name)));
    const [ada, ben] = people;
    const { recoveryCode } = await ada.call('setAccount', { body: { username: 'adalberta', password: PASSWORD } });
    await giveAddress(ada, smtp, 'adalberta@example.org');
    await ada.call('setAddress', { body: { address: 'adalberta@example.com', password: PASSWORD } });
    await ada.call('createSeason', { body: { name: 'Adalberta alone' } });
    const { season } = await ben.call('createSeason', { body: { name: 'Winter' } });
    await ada.call('joinSeason', { params: { id: season.id }, body: { invitation: season.invitation } });
    await endGame(await lostByThird(people, { rated: true }));
    await ada.call('wantMail', { body: { notices: true } });

    const { file, text } = await backupOf(location);
    expect(text).not.toContain(recoveryCode);
    const copy = await places.location(kind);
    await restore(copy, file);
    const contents = (place) =>
      withDatabase(place, 'read', async ({ sql }) => {
        const names = (await sql.introspection.getTables()).map(({ name }) => name).sort();
        const count = async (name) => [name, (await sql.selectFrom(name).selectAll().execute()).length];
        return Object.fromEntries(await Promise.all(names.map(count)));
      });
    const counts = await contents(copy);
    expect(counts).toEqual(await contents(location));
    expect(counts).toMatchObject({ addresses: 1, tickets: 1, results: 3, seasons: 2, season_games: 1 });

    await ada.call('deleteMe', { body: { password: PASSWORD } });
    expect((await backupOf(location)).text).not.toMatch(new RegExp(`adalberta|${ada.id}`, 'i'));
  });

  test.runIf(process.env.BINARIO_LONG)(
    'a game that is played out against bots is rated, and tells the operator how their level did',
    async () => {
      const location = await places.location(kind);
      const ada = await guest(await running(location), 'Ada');
      const { id } = await seated([ada], { rated: true }, [BOT, BOT]);
      await ada.send(id, { type: 'seat', player: 0, bot: 'novice' });
      const profile = () => ada.call('person', { params: { id: ada.id } });
      const [{ place }] = await until(async () => {
        const { games } = await profile();
        return games.length > 0 && games;
      });
      // A bot has played for her, so she can only lose points.
      const [{ rating }] = (await profile()).ratings;
      expect(Math.sign(rating - 1500)).toBe(place === 1 ? 0 : -1);
      const [{ tied, behind, ...level }] = JSON.parse(await binario(location, 'admin', 'levels', '--json'));
      expect(level).toMatchObject({ title: '1830', level: 'novice', games: 1, ahead: place - 1 });
      expect(tied + behind).toBe(3 - place);
    },
  );
});
