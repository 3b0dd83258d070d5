import { expect, test } from 'vitest';
import { PASSWORD, register } from '../kit/browser.ts';
import { client, guest, holderOf, MINUTE, pass, table, until } from '../kit/people.ts';
import { giveAddress, tokenOf } from '../kit/smtp.ts';

const NEW = 'another long phrase';

export function recovery(site) {
  const stranger = () => client(site);
  const signsIn = async (username, password) => (await stranger().ask('signIn', { body: { username, password } })).ok;
  const nthMail = (address, count) => until(() => site.smtp.sentTo(address)[count - 1]);

  test('an account comes with a code, which sets a new password once and closes every other way in', async () => {
    const ada = await guest(site, 'Ada');
    const { recoveryCode: code, me } = await ada.call('setAccount', { body: { username: 'lost', password: PASSWORD } });
    expect([code, me.hasRecoveryCode]).toEqual([expect.stringMatching(/^(\w{4}-){4}\w{4}$/), true]);
    const link = await ada.call('makePersonalLink');
    await register(await guest(site, 'Ben'), 'not-lost');
    const attempt = (username, code) => ({ body: { username, code, password: NEW, bearer: true } });
    for (const wrong of [attempt('lost', ''), attempt('not-lost', code), attempt('nobody-at-all', code)]) {
      expect(await stranger().refusal('recover', wrong)).toBe('wrong-code');
    }

    const typed = attempt('LOST', code.toUpperCase().replaceAll('-', ' ').replaceAll('0', 'O'));
    const answers = await Promise.all([stranger().ask('recover', typed), stranger().ask('recover', typed)]);
    expect(answers.filter(({ ok }) => ok)).toHaveLength(1);
    const { token, recoveryCode: next } = answers.find(({ ok }) => ok).reply;
    expect([await signsIn('lost', PASSWORD), await signsIn('lost', NEW)]).toEqual([false, true]);
    expect(await ada.call('me')).toEqual({ me: null });
    expect(await stranger().refusal('signInByLink', { body: { token: link.token } })).toBe('bad-link');

    const back = holderOf(site, token);
    expect(await back.refusal('renewRecoveryCode', { body: { password: PASSWORD } })).toBe('wrong-password');
    const renewed = await back.call('renewRecoveryCode', { body: { password: NEW } });
    expect(await stranger().refusal('recover', attempt('lost', next))).toBe('wrong-code');
    expect((await stranger().call('recover', attempt('lost', renewed.recoveryCode))).me.id).toBe(ada.id);
  });

  test('an address counts once it is confirmed, and then brings a link that works once, for an hour', async () => {
    const [ada, address] = [await guest(site, 'Ada', 'it'), 'Ada@example.org'];
    const body = { address, password: PASSWORD };
    expect(await ada.refusal('setAddress', { body })).toBe('account-needed');
    await register(ada, 'mailed');
    expect(await ada.refusal('setAddress', { body: { address, password: NEW } })).toBe('wrong-password');
    for (const bad of ['ada', 'a@example.org, b@example.org', 'a@example.org\r\nBcc: b@example.org']) {
      expect(await ada.refusal('setAddress', { body: { ...body, address: bad } })).toBe('bad-request');
    }
    expect(await ada.refusal('setAddress', { body: { ...body, address: 'nobody@example.org' } })).toBe('mail-failed');
    expect((await ada.call('setAddress', { body })).me.mail).toMatchObject({ address: null, unconfirmed: address });
    expect(await ada.refusal('wantMail', { body: { notices: true } })).toBe('no-address');

    const confirmation = await nthMail(address, 1);
    expect(confirmation.subject).toBe('Conferma il tuo indirizzo per Binario');
    const reset = (mail) => ({ body: { token: tokenOf(mail), password: NEW } });
    expect(await stranger().refusal('recover', reset(confirmation))).toBe('spent-link');
    await stranger().call('confirmAddress', { body: { token: tokenOf(confirmation) } });
    expect((await ada.call('me')).me.mail).toMatchObject({ address, unconfirmed: null, notices: false });

    const ask = () => stranger().call('askForReset', { body: { address: 'ada@EXAMPLE.org' } });
    const stale = await ask().then(() => nthMail(address, 2));
    await site.skip(61 * MINUTE);
    expect(await stranger().refusal('recover', reset(stale))).toBe('spent-link');
    const [first, second] = [await ask().then(() => nthMail(address, 3)), await ask().then(() => nthMail(address, 4))];
    expect((await stranger().call('recover', reset(first))).me.id).toBe(ada.id);
    for (const spent of [first, second]) expect(await stranger().refusal('recover', reset(spent))).toBe('spent-link');
    expect(await signsIn('mailed', NEW)).toBe(true);
  });

  test('nothing tells whether an address has an account, and nobody can read or change another’s', async () => {
    const [ada, ben] = (await table(site, { settings: { visibility: 'public' } })).players;
    await Promise.all([register(ada, 'has-mail'), register(ben, 'pries')]);
    await giveAddress(ada, site.smtp, 'known@example.org');
    await ada.call('setShowing', { body: { games: true, headToHead: true, turnTime: true, ratings: true } });
    const seen = [await ben.call('person', { params: { id: ada.id } }), await ben.call('lobby'), await ben.call('me')];
    expect(JSON.stringify(seen)).not.toContain('known@');

    for (const address of ['known@example.org', 'unknown@example.org']) {
      const { me } = await ben.call('setAddress', { body: { address, password: PASSWORD } });
      expect(me.mail).toEqual({ address: null, unconfirmed: address, notices: false, lastDelivery: null });
      const answers = [];
      while (answers.length <= 5 * site.servers.length) {
        answers.push((await stranger().refusal('askForReset', { body: { address } })) ?? 'sent');
      }
      expect(answers).toEqual([...answers.slice(1).fill('sent'), 'too-fast']);
    }
    await nthMail('known@example.org', 2 + 5 * site.servers.length);
    expect(site.smtp.sentTo('unknown@example.org')).toHaveLength(1);
    await ben.call('dropAddress');
    expect((await ada.call('me')).me.mail.address).toBe('known@example.org');

    // A link lapses with the address to which it was sent.
    await ada.call('dropAddress');
    const body = { token: tokenOf(site.smtp.sentTo('known@example.org').at(-1)), password: NEW };
    expect(await stranger().refusal('recover', { body })).toBe('spent-link');
  });

  test('a turn comes by mail, until one click stops it', async () => {
    const { id, players } = await table(site, { settings: { name: 'Friday <b>' } });
    const [ada, ben] = players;
    await register(ben, 'noticed');
    await giveAddress(ben, site.smtp, 'ben@example.org');
    await ben.call('wantMail', { body: { notices: true } });
    await ada.send(id, pass(0));
    const { subject, link, headers, text } = await nthMail('ben@example.org', 2);
    expect([subject, new URL(link).pathname]).toEqual(['1830: Friday <b>. Ben, it is your turn.', `/online/${id}`]);
    expect(headers['list-unsubscribe-post']).toBe('List-Unsubscribe=One-Click');
    const url = headers['list-unsubscribe'].slice(1, -1);
    expect(text).toContain(url);

    const notices = async () => (await ben.call('me')).me.mail.notices;
    const multipart = new FormData();
    multipart.set('List-Unsubscribe', 'One-Click');
    for (const body of [multipart, new URLSearchParams('List-Unsubscribe=One-Click')]) {
      await ben.call('wantMail', { body: { notices: true } });
      await fetch(url);
      await fetch(`${url}x`, { method: 'POST', body });
      expect(await notices()).toBe(true);
      expect((await fetch(url, { method: 'POST', body })).status).toBe(200);
      expect(await notices()).toBe(false);
    }
    expect(await ben.call('testNotice', { body: { channel: 'mail' } })).toEqual({ delivered: 0, failures: [] });
  });
}
