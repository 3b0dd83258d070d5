import { atom } from 'nanostores';
import type { Workbox } from 'workbox-window';

const HOUR = 3_600_000;

let worker: Workbox | undefined;

/** Whether a newer release has been fetched, and waits for the page to be reloaded. */
export const updateWaits = atom(false);

/** Keeps the app for use offline. A page on plain HTTP has no service worker, and works without. */
export async function keepOffline(): Promise<void> {
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
  worker = new (await import('workbox-window')).Workbox('service-worker.js');
  worker.addEventListener('waiting', () => updateWaits.set(true));
  const registration = await worker.register();
  // A game lasts weeks, and so may its tab.
  if (registration) setInterval(() => void registration.update().catch(() => undefined), HOUR);
}

/** Settles once a worker that is being installed has been, or has failed. */
const installed = (fresh: ServiceWorker) =>
  new Promise<void>((resolve) => fresh.addEventListener('statechange', () => resolve(), { once: true }));

/** Reloads the page as the newest release has it. */
export async function reloadIntoUpdate(): Promise<void> {
  const registration = worker && (await navigator.serviceWorker.getRegistration());
  await registration?.update().catch(() => undefined);
  if (registration?.installing) await installed(registration.installing);
  if (!registration?.waiting) {
    location.reload();
    return;
  }
  navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
  registration.waiting.postMessage({ type: 'SKIP_WAITING' });
}
