import { useSyncExternalStore } from 'react';

/** A small value that the browser remembers. Where it refuses to, the value lasts as long as the page. */
export function stored<T>(key: string, read: (text: string | null) => T, write: (value: T) => string) {
  const listeners = new Set<() => void>();
  let held: { value: T } | undefined;

  function get(): T {
    try {
      held ??= { value: read(localStorage.getItem(key)) };
    } catch {
      held = { value: read(null) };
    }
    return held.value;
  }

  function set(value: T): void {
    held = { value };
    try {
      localStorage.setItem(key, write(value));
    } catch {
      // Storage is full or forbidden.
    }
    for (const listener of listeners) listener();
  }

  function subscribe(listener: () => void) {
    listeners.add(listener);
    return () => listeners.delete(listener);
  }

  // Another tab has changed it.
  globalThis.addEventListener('storage', (event) => {
    if (event.key !== key && event.key !== null) return;
    held = undefined;
    for (const listener of listeners) listener();
  });

  return { get, set, useValue: () => useSyncExternalStore(subscribe, get, get) };
}
