import { useSyncExternalStore } from 'react';

const KEY = 'binario.learned';

/** By address, how much of each exercise has been achieved at best: 1 is all of it. */
export type Progress = Readonly<Record<string, number>>;

const listeners = new Set<() => void>();
let held: Progress | undefined;

function read(): Progress {
  try {
    const entries = Object.entries(JSON.parse(localStorage.getItem(KEY) ?? '{}') as object);
    return Object.fromEntries(entries.filter((entry): entry is [string, number] => typeof entry[1] === 'number'));
  } catch {
    return {};
  }
}

export function recordProgress(address: string, score: number): void {
  // Another tab may have recorded something meanwhile.
  const before = { ...held, ...read() };
  held = { ...before, [address]: Math.max(score, before[address] ?? 0) };
  try {
    localStorage.setItem(KEY, JSON.stringify(held));
  } catch {
    // With storage blocked, progress lasts as long as the page.
  }
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const useProgress = (): Progress => useSyncExternalStore(subscribe, () => (held ??= read()));
