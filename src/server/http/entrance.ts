import { readMe, refuseSameTable } from '../people/accounts.ts';
import { absorbGuest } from '../people/departure.ts';
import { closeSession, openSession } from '../people/sessions.ts';
import type { Services } from '../services.ts';
import type { Call } from './call.ts';

interface Entrance extends Pick<Call<'signIn'>, 'caller' | 'tokens' | 'setTokens'> {
  readonly body: Pick<Call<'signIn'>['body'], 'bearer' | 'bringGuest'>;
}

/** `earlier` are the tokens that the browser goes back to. */
export async function admit({ sql, now }: Services, call: Entrance, person: string, earlier: readonly string[] = []) {
  const token = await openSession(sql, person, now());
  const me = await readMe(sql, person);
  if (call.body.bearer) return { me, token };
  call.setTokens([token, ...earlier]);
  return { me };
}

/** The browser's guest may be somebody else, who has no other way back to their games than its cookie. */
export async function switchTo(services: Services, call: Entrance, person: string) {
  const { sql, live } = services;
  const { caller, body, tokens } = call;
  if (!caller || body.bearer) return admit(services, call, person);
  const isOtherGuest = caller.id !== person && (await readMe(sql, caller.id)).username === null;
  const stays = isOtherGuest && !body.bringGuest;
  if (isOtherGuest && !stays) {
    await refuseSameTable(sql, caller.id, person);
    await absorbGuest(services, caller.id, await readMe(sql, person));
  }
  if (!stays) await closeSession(sql, caller);
  live.signOut(caller.id);
  return admit(services, call, person, tokens.slice(stays ? 0 : 1));
}
