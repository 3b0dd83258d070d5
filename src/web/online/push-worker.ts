import { apiClient } from '../../protocol/client.ts';
import type { PushPayload } from '../../protocol/links.ts';
import { asDevice, subscribe } from './turn/subscription.ts';

// Part of the service worker. The project is typed for a window, so what is used of a worker's scope is declared here.

interface Extendable {
  waitUntil(work: Promise<unknown>): void;
}

interface WorkerEvents {
  push: Extendable & { readonly data: { json(): unknown } | null };
  pushsubscriptionchange: Extendable & { readonly oldSubscription?: PushSubscription | null };
  notificationclick: Extendable & { readonly notification: Notification };
}

interface Tab {
  readonly url: string;
  focus(): Promise<unknown>;
}

declare const self: {
  readonly registration: ServiceWorkerRegistration;
  readonly clients: {
    matchAll(options: { type: 'window'; includeUncontrolled: boolean }): Promise<readonly Tab[]>;
    openWindow(url: string): Promise<unknown>;
  };
  addEventListener<Type extends keyof WorkerEvents>(type: Type, listener: (event: WorkerEvents[Type]) => void): void;
};

/** Whatever a message says, it leads nowhere but into the app. */
const inApp = (path: string) => new URL(`./${path.replace(/^\/+/, '')}`, self.registration.scope).href;

/** Every push is shown: Safari ends the subscription of a worker that keeps some to itself. */
function show({ title, body, url, tag }: PushPayload): Promise<void> {
  const options = { body, tag, renotify: true, icon: inApp('icon-192.png'), data: inApp(url) };
  return self.registration.showNotification(title, options);
}

async function open(url: string): Promise<unknown> {
  const tabs = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const { pathname } = new URL(url);
  return tabs.find((tab) => new URL(tab.url).pathname === pathname)?.focus() ?? self.clients.openWindow(url);
}

/** Should this fail, the page mends it at the next visit. */
async function resubscribe(replaces: string | undefined): Promise<void> {
  const call = apiClient();
  const info = await call('info', {});
  if (!info.ok) return;
  await call('addPush', {
    body: asDevice(await subscribe(self.registration.pushManager, info.reply.pushKey), replaces),
  });
}

self.addEventListener('pushsubscriptionchange', (event) =>
  event.waitUntil(resubscribe(event.oldSubscription?.endpoint)),
);

self.addEventListener('push', (event) => {
  if (event.data) event.waitUntil(show(event.data.json() as PushPayload));
});

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(open(event.notification.data as string));
});
