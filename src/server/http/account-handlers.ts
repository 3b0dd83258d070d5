import type { accountRoutes } from '../../protocol/account-routes.ts';
import { links, rulesVersion, type Person } from '../../protocol/index.ts';
import { addPush, channelsOf, dropPush, dropWebhook, setWebhook } from '../notices/channels.ts';
import { testMessage } from '../notices/wording.ts';
import * as accounts from '../people/accounts.ts';
import { absorbGuest, deletePerson } from '../people/departure.ts';
import { closeOtherSessions, closeSession, openSession, type Caller } from '../people/sessions.ts';
import type { Services } from '../services.ts';
import type { Call, Handlers } from './call.ts';

type Entrance = Call<'enter' | 'signIn' | 'signInByLink'>;

export function accountHandlers(services: Services): Handlers<keyof typeof accountRoutes> {
  const { sql, live, courier, now, pushKey } = services;
  const aboutMe = async ({ id }: Person) => ({ me: await accounts.readMe(sql, id) });

  async function admit({ body, setCookie }: Entrance, person: string) {
    const token = await openSession(sql, person, now());
    const me = await accounts.readMe(sql, person);
    if (body.bearer) return { me, token };
    setCookie(token);
    return { me };
  }

  /** A guest has no other way back to their games, so they bring them along. */
  async function switchTo(call: Entrance, person: string) {
    const { caller, body } = call;
    if (caller && !body.bearer) {
      const { username } = await accounts.readMe(sql, caller.id);
      const isOtherGuest = username === null && caller.id !== person;
      if (isOtherGuest) await absorbGuest(services, caller.id, await accounts.readMe(sql, person));
      await closeSession(sql, caller);
      live.signOut(caller.id);
    }
    return admit(call, person);
  }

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
    info: ({ publicUrl = null }) => Promise.resolve({ now: now(), rules: rulesVersion(), publicUrl, pushKey }),
    async me({ caller, renewCookie }) {
      if (!caller) return { me: null };
      renewCookie();
      return aboutMe(caller);
    },
    async enter(call) {
      const { caller, body, locale } = call;
      // A second tab must not replace the cookie, which may be a guest's only key.
      if (caller && !body.bearer) return aboutMe(caller);
      return admit(call, await accounts.addGuest(sql, body.name, body.locale ?? locale, now()));
    },
    signIn: async (call) => switchTo(call, await accounts.ownerOfAccount(sql, call.body.username, call.body.password)),
    signInByLink: async (call) => switchTo(call, await accounts.ownerOfLink(sql, call.body.token)),
    async signOut({ caller, setCookie }) {
      await closeSession(sql, caller);
      setCookie(undefined);
      live.signOut(caller.id);
      return {};
    },
    signOutElsewhere: ({ caller }) => signOutElsewhere(caller),
    async setProfile({ caller, body: { name = caller.name, locale = caller.locale } }) {
      await sql.updateTable('people').set({ name, locale }).where('id', '=', caller.id).execute();
      return aboutMe(caller);
    },
    async deleteMe({ caller, body, setCookie }) {
      await accounts.confirmPassword(sql, caller.id, body.password);
      await deletePerson(services, caller.id);
      setCookie(undefined);
      live.signOut(caller.id);
      return {};
    },
    async setAccount({ caller, body }) {
      const wasAccount = await accounts.confirmPassword(sql, caller.id, body.current);
      await accounts.setAccount(sql, caller.id, body);
      if (wasAccount) await signOutElsewhere(caller);
      return aboutMe(caller);
    },
    async makePersonalLink({ caller, origin, publicUrl = origin }) {
      const token = await accounts.makePersonalLink(sql, caller.id);
      return { token, url: publicUrl + links.personal(token) };
    },
    dropPersonalLink: ({ caller }) => accounts.dropPersonalLink(sql, caller.id).then(() => aboutMe(caller)),
    makeToken: async ({ caller }) => ({ token: await openSession(sql, caller.id, now()) }),
    setWebhook: ({ caller, body }) => setWebhook(services, caller.id, body).then(() => aboutMe(caller)),
    dropWebhook: ({ caller }) => dropWebhook(sql, caller.id).then(() => aboutMe(caller)),
    addPush: ({ caller, body }) => addPush(services, caller, body).then(() => ({})),
    dropPush: ({ caller, body }) => dropPush(sql, caller.id, body.endpoint).then(() => ({})),
    async testNotice({ caller, body }) {
      const channels = await channelsOf(sql, caller.id, body.channel);
      const outcomes = await Promise.all(channels.map((channel) => courier.send(channel, testMessage(caller.locale))));
      const failures = outcomes.flatMap((failure) => failure?.why ?? []);
      return { delivered: channels.length - failures.length, failures };
    },
  };
}
