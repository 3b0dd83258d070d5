import { buffer } from 'node:stream/consumers';
import PostalMime from 'postal-mime';
import { SMTPServer } from 'smtp-server';
import { PASSWORD } from './browser.ts';

/** A real mail server on loopback, which wants a password and refuses the mailbox `nobody`. */
export async function startSmtp() {
  const received = [];
  const server = new SMTPServer({
    allowInsecureAuth: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 100,
    onAuth: ({ username, password }, _session, done) =>
      password === 'p@ss' ? done(null, { user: username }) : done(new Error('Wrong password')),
    onRcptTo: ({ address }, _session, done) => done(address.startsWith('nobody@') ? new Error(address) : undefined),
    onData(stream, { envelope }, done) {
      void buffer(stream)
        .then((raw) => PostalMime.parse(raw))
        .then(({ subject, text, from, headers }) => {
          const to = envelope.rcptTo.map(({ address }) => address).join();
          const named = Object.fromEntries(headers.map(({ key, value }) => [key, value]));
          received.push({ to, from: from.address, subject, text, headers: named, link: /http\S+/.exec(text)[0] });
          done();
        });
    },
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    url: `smtp://binario:p%40ss@127.0.0.1:${server.server.address().port}`,
    sentTo: (address) => received.filter(({ to }) => to === address),
    stop: () => new Promise<void>((resolve) => server.close(resolve)),
  };
}

export const tokenOf = ({ link }) => new URL(link).hash.slice(1);

/** Gives an account a confirmed address. */
export async function giveAddress(person, smtp, address) {
  await person.call('setAddress', { body: { address, password: PASSWORD } });
  await person.call('confirmAddress', { body: { token: tokenOf(smtp.sentTo(address).at(-1)) } });
}
