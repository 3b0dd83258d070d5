import { call } from '../net/api.ts';

/** `insecure`: a browser offers push only over HTTPS or on its own machine. */
export type PushState = 'on' | 'off' | 'blocked' | 'insecure' | 'unsupported';

const WORKER_MS = 30_000;

const canPush = () => 'serviceWorker' in navigator && 'PushManager' in window && 'Notification' in window;

async function subscription(): Promise<PushSubscription | undefined> {
  if (!canPush()) return undefined;
  const registration = await navigator.serviceWorker.getRegistration();
  return (await registration?.pushManager.getSubscription()) ?? undefined;
}

async function register(subscribed: PushSubscription): Promise<void> {
  const { p256dh = '', auth = '' } = subscribed.toJSON().keys ?? {};
  await call('addPush', { body: { endpoint: subscribed.endpoint, keys: { p256dh, auth } } });
}

export async function pushState(): Promise<PushState> {
  if (!isSecureContext) return 'insecure';
  if (!canPush()) return 'unsupported';
  if (Notification.permission === 'denied') return 'blocked';
  return (await subscription()) ? 'on' : 'off';
}

/** Says whether the browser's push service could be reached, or was not needed because the person said no. */
export async function startPush(applicationServerKey: string): Promise<boolean> {
  if ((await Notification.requestPermission()) !== 'granted') return true;
  // On a first visit the service worker may still be fetching the app.
  const giveUp = new Promise<undefined>((resolve) => setTimeout(resolve, WORKER_MS));
  const registration = await Promise.race([navigator.serviceWorker.ready, giveUp]);
  const subscribed = await registration?.pushManager
    .subscribe({ userVisibleOnly: true, applicationServerKey })
    .catch(() => undefined);
  if (!subscribed) return false;
  try {
    await register(subscribed);
  } catch (failure) {
    await subscribed.unsubscribe();
    throw failure;
  }
  return true;
}

export async function stopPush(): Promise<void> {
  const subscribed = await subscription();
  if (!subscribed) return;
  await call('dropPush', { body: { endpoint: subscribed.endpoint } });
  await subscribed.unsubscribe();
}

/** A browser may change its endpoint at any time, and another person may have signed in here. */
export async function renewPush(): Promise<void> {
  const subscribed = await subscription();
  if (subscribed) await register(subscribed);
}
