import type { accountRoutes } from '../../protocol/account-routes.ts';
import { links, rulesVersion, type Person } from '../../protocol/index.ts';
import { addPush, channelsOf, dropPush, dropWebhook, setWebhook } from '../notices/channels.ts';
import { describeFailure } from '../notices/responses.ts';
import { testMessage } from '../notices/wording.ts';
import * as accounts from '../people/accounts.ts';
import { deletePerson } from '../people/departure.ts';
import { makeRecoveryCode } from '../people/recovery.ts';
import { closeOtherSessions, closeSession, openSession, type Caller } from '../people/sessions.ts';
import { voidTickets } from '../people/tickets.ts';
import type { Services } from '../services.ts';
import type { Handlers } from './call.ts';
import { admit, switchTo } from './entrance.ts';

export function accountHandlers(services: Services): Handlers<keyof typeof accountRoutes> {
  const { sql, live, courier, now, pushKey } = services;
  const sendsMail = services.mailer !== undefined;
  const aboutMe = async ({ id }: Person) => ({ me: await accounts.readMe(sql, id) });

  async function signOutElsewhere(caller: Caller) {
    await closeOtherSessions(sql, caller);
    live.signOut(caller.id);
    return {};
  }

  return {
    async health() {
      await sql.selectFrom('schema_version').select('version').execute();
      return { status: 'ok' };
    },
    info: ({ publicUrl = null }) =>
      Promise.resolve({ now: now(), rules: rulesVersion(), publicUrl, pushKey, sendsMail }),
    async me({ caller, tokens, setTokens }) {
      if (tokens.length > 0) setTokens(tokens);
      return caller?.name ? aboutMe(caller) : { me: null };
    },
    async enter(call) {
      const { caller, body } = call;
      const { name, locale = call.locale } = body;
      if (!caller || body.bearer) return admit(services, call, await accounts.addGuest(sql, name, locale, now()));
      // The cookie stays, since it may be a guest's only key: to copies, or to what another tab has begun.
      if (!caller.name) await accounts.setProfile(sql, caller.id, { name, locale });
      if (call.tokens.length > 0) call.setTokens(call.tokens);
      return aboutMe(caller);
    },
    signIn: async (call) =>
      switchTo(services, call, await accounts.ownerOfAccount(sql, call.body.username, call.body.password)),
    signInByLink: async (call) => switchTo(services, call, await accounts.ownerOfLink(sql, call.body.token)),
    async signOut({ caller, tokens, setTokens }) {
      await closeSession(sql, caller);
      setTokens(tokens.slice(1));
      live.signOut(caller.id);
      return {};
    },
    signOutElsewhere: ({ caller }) => signOutElsewhere(caller),
    async setProfile({ caller, body: { name = caller.name, locale = caller.locale } }) {
      await accounts.setProfile(sql, caller.id, { name, locale });
      return aboutMe(caller);
    },
    async deleteMe({ caller, body, tokens, setTokens }) {
      await accounts.confirmPassword(sql, caller.id, body.password);
      await deletePerson(services, caller.id);
      setTokens(tokens.slice(1));
      live.signOut(caller.id);
      return {};
    },
    async setAccount({ caller, body }) {
      const wasAccount = await accounts.confirmPassword(sql, caller.id, body.current);
      await accounts.setAccount(sql, caller.id, body);
      if (wasAccount) await signOutElsewhere(caller);
      // Whoever knew the old password may have made a code or asked for a link.
      await voidTickets(sql, caller.id);
      return { recoveryCode: await makeRecoveryCode(sql, caller.id), ...(await aboutMe(caller)) };
    },
    async makePersonalLink({ caller, origin, publicUrl = origin }) {
      const token = await accounts.makePersonalLink(sql, caller.id);
      return { token, url: publicUrl + links.personal(token) };
    },
    dropPersonalLink: ({ caller }) => accounts.dropPersonalLink(sql, caller.id).then(() => aboutMe(caller)),
    makeToken: async ({ caller }) => ({ token: await openSession(sql, caller.id, now()) }),
    setWebhook: ({ caller, body }) => setWebhook(services, caller.id, body).then(() => aboutMe(caller)),
    dropWebhook: ({ caller }) => dropWebhook(sql, caller.id).then(() => aboutMe(caller)),
    addPush: async ({ caller, body, userAgent }) => ({ device: await addPush(services, caller, body, userAgent) }),
    dropPush: ({ caller, body }) => dropPush(sql, caller.id, body).then(() => ({})),
    async testNotice({ caller, body }) {
      const channels = await channelsOf(sql, caller.id, body.channel);
      const outcomes = await Promise.all(
        channels.map((channel) => courier.send(channel, testMessage(caller.locale), caller.locale)),
      );
      const failures = outcomes.flatMap((failure) => (failure ? describeFailure(failure) : []));
      return { delivered: channels.length - failures.length, failures };
    },
  };
}
