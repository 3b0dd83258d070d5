import { useStore } from '@nanostores/react';
import { atom } from 'nanostores';
import type { Me } from '../../../protocol/index.ts';
import { chooseLanguage, language } from '../../app/language.ts';
import { signedIn } from '../../local/database.ts';
import { call, insist, signsOfLife, turnedAway } from '../net/api.ts';
import { sendUnsent } from '../net/unsent.ts';

/** Null for a stranger, and undefined until the server has said. */
export const session = atom<Me | null | undefined>(undefined);

export const useMe = (): Me | null | undefined => useStore(session);

/** The cookie is shared by all tabs, so the others must hear when it changes. */
const tabs = new BroadcastChannel('binario/session');
tabs.onmessage = () => void askWhoIAm();

/** Counts the times that somebody has ceased to be signed in here. */
export const departures = atom(0);

function take(me: Me | null): void {
  const before = session.get();
  signedIn.set(me?.id ?? '');
  if (JSON.stringify(me) !== JSON.stringify(before)) session.set(me);
  if (me?.id === before?.id) return;
  if (before) departures.set(departures.get() + 1);
  void sendUnsent();
}

let asking: Promise<void> | undefined;

export function askWhoIAm(): Promise<void> {
  const before = session.get();
  return (asking ??= insist(() => call('me', {}))
    .then(({ me }) => (session.get() === before ? take(me) : undefined), console.error)
    .finally(() => (asking = undefined)));
}

// Another device may have signed this one out, whose sockets are then cut, and come back as a stranger's.
for (const news of [signsOfLife, turnedAway]) news.listen(() => void askWhoIAm());

export function become({ me }: { me: Me | null }): void {
  take(me);
  tabs.postMessage(null);
}

/** Makes a stranger a guest. Somebody who is known stays who they are. */
export async function introduce(name: string, at?: { id: string; invitation?: string }): Promise<void> {
  const invitedTo = at?.invitation === undefined ? undefined : { id: at.id, invitation: at.invitation };
  become(await call('enter', { body: { name, locale: language.get().locale, invitedTo } }));
}

/** A person brings their language to a new device. */
export async function arrive({ me }: { me: Me }): Promise<void> {
  await chooseLanguage(me.locale).catch(console.error);
  become({ me });
}
