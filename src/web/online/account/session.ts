import { useStore } from '@nanostores/react';
import { atom } from 'nanostores';
import type { Me } from '../../../protocol/index.ts';
import { chooseLanguage, language } from '../../app/language.ts';
import { call, insist } from '../net/api.ts';
import { stopPush } from '../turn/push.ts';

/** Null for a stranger, and undefined until the server has said. */
export const session = atom<Me | null | undefined>(undefined);

export const useMe = (): Me | null | undefined => useStore(session);

/** The cookie is shared by all tabs, so the others must hear when it changes. */
const tabs = new BroadcastChannel('binario/session');
tabs.onmessage = () => void askWhoIAm();

let asking: Promise<void> | undefined;

export function askWhoIAm(): Promise<void> {
  return (asking ??= insist(() => call('me', {}))
    .then(({ me }) => session.set(me), console.error)
    .finally(() => (asking = undefined)));
}

export function become({ me }: { me: Me | null }): void {
  session.set(me);
  tabs.postMessage(null);
}

/** Makes a stranger a guest. Somebody who is known stays who they are. */
export async function introduce(name: string): Promise<void> {
  become(await call('enter', { body: { name, locale: language.get().locale } }));
}

/** A person brings their language to a new device. */
export async function arrive({ me }: { me: Me }): Promise<void> {
  await chooseLanguage(me.locale).catch(console.error);
  become({ me });
}

export async function signOut(): Promise<void> {
  await stopPush().catch(console.error);
  await call('signOut', {});
  become({ me: null });
}
