import type { FastifyInstance } from 'fastify';
import * as z from 'zod';
import { links, type Person } from '../../protocol/index.ts';
import type { recoveryRoutes } from '../../protocol/recovery-routes.ts';
import { RequestError } from '../errors.ts';
import * as addresses from '../mail/addresses.ts';
import { confirmPassword, readMe } from '../people/accounts.ts';
import { makeRecoveryCode, recoverAccount } from '../people/recovery.ts';
import type { Services } from '../services.ts';
import type { Handlers } from './call.ts';
import { switchTo } from './entrance.ts';

export function recoveryHandlers(services: Services): Handlers<keyof typeof recoveryRoutes> {
  const { sql, live, now } = services;
  const aboutMe = async ({ id }: Person) => ({ me: await readMe(sql, id) });

  /** A way back in outlasts a session, so a session alone cannot make one. */
  async function requirePassword({ id }: Person, password: string) {
    if (!(await confirmPassword(sql, id, password))) throw new RequestError('account-needed');
  }

  return {
    async recover(call) {
      const { person, recoveryCode } = await recoverAccount(sql, call.body, now());
      live.signOut(person);
      return { ...(await switchTo(services, call, person)), recoveryCode };
    },
    async renewRecoveryCode({ caller, body }) {
      await requirePassword(caller, body.password);
      return { recoveryCode: await makeRecoveryCode(sql, caller.id), ...(await aboutMe(caller)) };
    },
    askForReset({ body }) {
      addresses.askForReset(services, body.address);
      return Promise.resolve({});
    },
    async setAddress({ caller, body }) {
      await requirePassword(caller, body.password);
      await addresses.proposeAddress(services, await readMe(sql, caller.id), body.address);
      return aboutMe(caller);
    },
    confirmAddress: ({ body }) => addresses.confirmAddress(sql, body.token, now()).then(() => ({})),
    dropAddress: ({ caller }) => addresses.dropAddress(sql, caller.id).then(() => aboutMe(caller)),
    wantMail: ({ caller, body }) => addresses.wantMail(sql, caller.id, body.notices, now()).then(() => aboutMe(caller)),
    unsubscribe: ({ body }) => addresses.unsubscribe(sql, body.token).then(() => ({})),
  };
}

/** A mail program posts a form of its own to a notice's link (RFC 8058). Merely fetching the link, as scanners do, shows a page. */
export async function serveOneClick(app: FastifyInstance, { sql }: Services): Promise<void> {
  const [path = ''] = links.unsubscribe('').split('?');
  const schema = { hide: true, querystring: z.object({ token: z.string().max(100) }) };
  await app.register((scope, _options, done) => {
    scope.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, _body, parsed) => parsed(null));
    scope.post<{ Querystring: { token: string } }>(path, { schema }, async ({ query }) => {
      await addresses.unsubscribe(sql, query.token);
      return {};
    });
    done();
  });
}
