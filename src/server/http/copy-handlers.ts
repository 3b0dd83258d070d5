import type { copyRoutes } from '../../protocol/copy-routes.ts';
import { RequestError } from '../errors.ts';
import { addGuest, whoIsGone } from '../people/accounts.ts';
import * as copies from '../people/copies.ts';
import { openSession, type Caller } from '../people/sessions.ts';
import type { Services } from '../services.ts';
import type { Handlers } from './call.ts';

/** Somebody else may have signed in, in another tab, while a browser was sending one person's games. */
function ownerOf({ caller, query }: { caller: Caller | undefined; query: { owner?: string } }): string {
  if (!caller || (query.owner ?? caller.id) !== caller.id) throw new RequestError('not-signed-in');
  return caller.id;
}

export function copyHandlers({ sql, now }: Services): Handlers<keyof typeof copyRoutes> {
  return {
    async copies({ caller, query, tokens }) {
      const gone = await whoIsGone(sql, query.others?.split(',').filter(Boolean) ?? [], tokens);
      if (!caller) return { owner: null, wanted: true, bytes: 0, copies: [], gone };
      return {
        owner: { id: caller.id, named: caller.name !== '' },
        ...(await copies.listCopies(sql, caller.id)),
        gone,
      };
    },
    async wantCopies(call) {
      const isStranger = !call.caller && call.query.owner === undefined;
      const person = isStranger ? await addGuest(sql, '', call.locale, now()) : ownerOf(call);
      if (isStranger) call.setTokens([await openSession(sql, person, now())]);
      await copies.wantCopies(sql, person, call.body.wanted);
      return {};
    },
    copy: (call) => copies.readCopy(sql, ownerOf(call), call.params.id),
    extendCopy: async (call) => ({
      version: await copies.extendCopy(sql, ownerOf(call), call.params.id, call.body, now()),
    }),
    dropCopy: (call) => copies.dropCopy(sql, ownerOf(call), call.params.id, now()).then(() => ({})),
  };
}
