import { atom } from 'nanostores';
import { remembered } from '../../../ui/remembered.ts';
import { call, RequestError } from '../net/api.ts';
import { asDevice, subscribe } from './subscription.ts';

const WORKER_MS = 30_000;

/** Set for as long as push is wanted here, since a browser may drop its subscription without a word. */
const lastEndpoint = remembered('push');

/** The id by which the server knows this device, or `lapsed` where push is wanted and cannot be had. */
export const thisDevice = atom<{ readonly id: string } | 'lapsed' | undefined>(undefined);

const canPush = () => 'serviceWorker' in navigator && 'PushManager' in window && 'Notification' in window;

/** A browser offers push only over HTTPS or on its own machine. */
export function whyNoPush(): 'insecure' | 'unsupported' | 'blocked' | undefined {
  if (!isSecureContext) return 'insecure';
  if (!canPush()) return 'unsupported';
  return Notification.permission === 'denied' ? 'blocked' : undefined;
}

async function held(): Promise<PushSubscription | undefined> {
  const registration = canPush() ? await navigator.serviceWorker.getRegistration() : undefined;
  return (await registration?.pushManager.getSubscription()) ?? undefined;
}

/** Subscribes and tells the server, anew if the push service has refused the subscription that the browser holds. */
async function connect(): Promise<void> {
  // On a first visit the service worker may still be fetching the app.
  const giveUp = new Promise<never>((_, reject) => setTimeout(reject, WORKER_MS));
  const { pushManager } = await Promise.race([navigator.serviceWorker.ready, giveUp]);
  const { pushKey } = await call('info', {});
  async function register(replaces?: string) {
    const subscription = await subscribe(pushManager, pushKey);
    const { device } = await call('addPush', { body: asDevice(subscription, replaces) });
    lastEndpoint.set(subscription.endpoint);
    return { subscription, device };
  }
  const before = (await held())?.endpoint ?? lastEndpoint.get();
  lastEndpoint.set(before);
  const { subscription, device } = await register(before);
  const isRefused = device.lastDelivery?.broken;
  if (isRefused) await subscription.unsubscribe();
  thisDevice.set(isRefused ? (await register(subscription.endpoint)).device : device);
}

/** The server's errors are the caller's to show. Any other means that the browser could not subscribe. */
function lapse(error: unknown): void {
  if (error instanceof RequestError) throw error;
  thisDevice.set('lapsed');
}

export async function startPush(): Promise<void> {
  if ((await Notification.requestPermission()) === 'granted') await connect().catch(lapse);
}

export async function stopPush(): Promise<void> {
  const subscription = await held();
  const endpoint = subscription?.endpoint ?? lastEndpoint.get();
  await subscription?.unsubscribe();
  lastEndpoint.set(undefined);
  thisDevice.set(undefined);
  if (endpoint) await call('dropPush', { body: { endpoint } });
}

/** A browser may change or lose its subscription at any time, and another person may have signed in here. Says whether push is wanted. */
export async function renewPush(): Promise<boolean> {
  if (!lastEndpoint.get() && !(await held())) return false;
  if (canPush() && Notification.permission === 'granted') await connect().catch(lapse);
  else thisDevice.set('lapsed');
  return true;
}
