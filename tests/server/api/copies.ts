import { expect, test } from 'vitest';
import { LIMITS } from '../../../src/protocol/index.ts';
import { browser, PASSWORD, register } from '../kit/browser.ts';
import { client, guest } from '../kit/people.ts';
import { SAVE } from '../kit/saves.ts';

const { log: LOG, ...header } = SAVE;
const standing = { round: { round: 'stock' }, phase: '2', awaited: 0 };
const SUMMARY = { header, state: { seats: [{}, {}, {}] }, standing, updated: 1 };

const extension = (id, entries, over = null, summary = SUMMARY) => ({
  params: { id },
  body: { over, summary, entries },
});
const extend = async (person, ...rest) => (await person.call('extendCopy', extension(...rest))).version;
const idsOf = async (person) => (await person.call('copies')).copies.flatMap(({ id, deleted }) => (deleted ? [] : id));

export function copies(site) {
  test('a copy grows only from the version that its sender has seen, and comes back as it was sent', async () => {
    const ada = await guest(site, 'Ada');
    const first = await extend(ada, 'g', LOG.slice(0, 5));
    const odd = { kind: 'of a later release', text: '\0\ud800🚂' };
    const answers = await Promise.all(
      [1, 2].map(() => ada.ask('extendCopy', extension('g', [...LOG.slice(5), odd], first))),
    );
    expect(answers.map(({ error }) => error?.code).sort()).toEqual(['changed-elsewhere', undefined]);
    expect(await ada.refusal('extendCopy', extension('g', []))).toBe('changed-elsewhere');

    const { version, summary, entries } = await ada.call('copy', { params: { id: 'g' } });
    expect(JSON.stringify([summary, entries])).toBe(JSON.stringify([SUMMARY, [...LOG, odd]]));
    expect((await ada.call('copies')).copies).toEqual([{ id: 'g', version, entries: LOG.length + 1, deleted: false }]);
  });

  test('nobody else sees, changes or is sent a person’s copies', async () => {
    const [ada, ben] = [await guest(site, 'Ada'), await guest(site, 'Ben')];
    const params = { id: 'g' };
    const version = await extend(ada, 'g', LOG.slice(0, 5));
    expect(await idsOf(ben)).toEqual([]);
    expect(await ben.refusal('copy', { params })).toBe('not-found');
    expect(await client(site).refusal('copy', { params })).toBe('not-signed-in');
    expect(await ben.refusal('extendCopy', extension('g', [], version))).toBe('changed-elsewhere');
    expect(await ben.refusal('extendCopy', { ...extension('g', []), query: { owner: ada.id } })).toBe('not-signed-in');
    await ben.call('dropCopy', { params });
    expect(await idsOf(ada)).toEqual(['g']);
  });

  test('a deleted copy leaves only its id, turning copies off leaves nothing, and so does deleting the account', async () => {
    const ada = await guest(site, 'Ada');
    await extend(ada, 'g', LOG);
    await ada.call('dropCopy', { params: { id: 'g' } });
    const list = await ada.call('copies');
    expect(list).toMatchObject({ bytes: 0, copies: [{ id: 'g', entries: 0, deleted: true }] });
    expect(await ada.refusal('copy', { params: { id: 'g' } })).toBe('not-found');
    await extend(ada, 'g', LOG.slice(0, 1), list.copies[0].version);
    expect((await ada.call('copy', { params: { id: 'g' } })).entries).toEqual(LOG.slice(0, 1));

    await ada.call('wantCopies', { body: { wanted: false } });
    expect(await ada.call('copies')).toMatchObject({ wanted: false, bytes: 0, copies: [] });
    expect(await ada.refusal('extendCopy', extension('g', []))).toBe('copies-off');
    await ada.call('wantCopies', { body: { wanted: true } });
    await extend(ada, 'g', LOG);

    await register(ada, 'copier');
    const gone = async () => (await client(site).call('copies', { query: { others: ada.id } })).gone;
    expect(await gone()).toEqual([]);
    await ada.call('deleteMe', { body: { password: PASSWORD } });
    expect(await gone()).toEqual([ada.id]);
  });

  test('a stranger’s copies need no name, and are still theirs when they give one', async () => {
    const phone = browser(site);
    expect(await phone.call('copies')).toMatchObject({ owner: null, copies: [] });
    await phone.visit('wantCopies', { wanted: true });
    await extend(phone, 'g', LOG.slice(0, 5));
    const { owner } = await phone.call('copies');
    expect([owner.named, await phone.visit('me')]).toEqual([false, { me: null }]);
    expect(await phone.refusal('makeToken')).toBe('not-signed-in');
    expect((await phone.visit('enter', { name: 'Ada' })).me).toMatchObject({ id: owner.id, name: 'Ada' });
    expect(await idsOf(phone)).toEqual(['g']);
  });

  test('a guest’s copies go to an account only when asked', async () => {
    const account = await register(await guest(site, 'Ada'), 'heir');
    const phone = browser(site);
    const { me } = await phone.visit('enter', { name: 'Ben' });
    await extend(phone, 'g', LOG.slice(0, 5));
    await phone.visit('signIn', account);
    expect(await phone.call('copies', { query: { others: me.id } })).toMatchObject({ copies: [], gone: [] });
    await phone.visit('signOut');
    expect(await idsOf(phone)).toEqual(['g']);
    await phone.visit('signIn', { ...account, bringGuest: true });
    expect(await phone.call('copies', { query: { others: me.id } })).toMatchObject({
      copies: [{ id: 'g', entries: 5 }],
      gone: [me.id],
    });
  });

  test('the quota is named, what is kept stays, and deleting makes room', async () => {
    const ada = await guest(site, 'Ada');
    const heavy = [{ text: 'x'.repeat(LIMITS.copies.bytes / 6.5) }];
    for (const id of 'abcdef') await extend(ada, id, heavy);
    expect((await ada.error('extendCopy', extension('g', heavy))).message).toContain('500 games or 25 MB');
    expect(await idsOf(ada)).toHaveLength(6);
    await ada.call('dropCopy', { params: { id: 'a' } });
    await extend(ada, 'g', heavy);
    await ada.call('wantCopies', { body: { wanted: false } });
  });

  test('what no list could show, and what is nested without end, is refused', async () => {
    const ada = await guest(site, 'Ada');
    for (const summary of [null, 'game', { ...SUMMARY, header: {} }, { ...SUMMARY, updated: 9e15 }]) {
      expect((await ada.error('extendCopy', extension('g', [], null, summary))).figures.field).toBe('body.summary');
    }
    const nested = '['.repeat(50_000) + ']'.repeat(50_000);
    const response = await fetch(`${site.address}/api/copies/g`, {
      method: 'PUT',
      headers: { ...ada.headers, 'content-type': 'application/json' },
      body: JSON.stringify(extension('g', ['NESTED']).body).replace('"NESTED"', nested),
    });
    expect((await response.json()).error.figures.detail).toBe('is nested too deeply');
    expect(await idsOf(ada)).toEqual([]);
  });
}
