// Shared by the page and the service worker.
import type { BodyOf } from '../../../protocol/index.ts';

/** A subscription as the server takes it, in place of the one at `replaces`. */
export function asDevice(subscription: PushSubscription, replaces?: string): BodyOf<'addPush'> {
  const { p256dh = '', auth = '' } = subscription.toJSON().keys ?? {};
  return { endpoint: subscription.endpoint, keys: { p256dh, auth }, replaces };
}

function keyOf({ options }: PushSubscription): string {
  const bytes = new Uint8Array(options.applicationServerKey ?? new ArrayBuffer(0));
  return btoa(String.fromCharCode(...bytes))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
}

/** This browser's subscription under a key. One under another, as of an earlier server at this address, hears nothing. */
export async function subscribe(manager: PushManager, applicationServerKey: string): Promise<PushSubscription> {
  const held = await manager.getSubscription();
  if (held && keyOf(held) === applicationServerKey) return held;
  await held?.unsubscribe();
  return manager.subscribe({ userVisibleOnly: true, applicationServerKey });
}
