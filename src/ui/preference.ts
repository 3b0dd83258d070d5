import { useSyncExternalStore } from 'react';
import { remembered } from './remembered.ts';

export interface Preference<Value> {
  readonly get: () => Value;
  readonly set: (value: Value) => void;
  readonly subscribe: (listener: () => void) => () => void;
}

/** A value that this browser remembers and its tabs share. With storage blocked, it lasts as long as the page. */
export function stored<Value>(
  name: string,
  read: (text: string | undefined) => Value,
  write: (value: Value) => string,
): Preference<Value> {
  const kept = remembered(name);
  const listeners = new Set<() => void>();
  let held: { readonly text: string | undefined; readonly value: Value } | undefined;
  const notify = () => {
    for (const listener of listeners) listener();
  };
  const followOtherTabs = () => {
    if (held?.text === kept.get()) return;
    held = undefined;
    notify();
  };
  return {
    get() {
      if (!held) {
        const text = kept.get();
        held = { text, value: read(text) };
      }
      return held.value;
    },
    set(value) {
      kept.set(write(value));
      held = { text: kept.get(), value };
      notify();
    },
    subscribe(listener) {
      // A second call adds no second listener.
      addEventListener('storage', followOtherTabs);
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

/** A setting that is one of `values`, and the first until it is changed. */
export const preference = <const Value extends string | boolean>(
  name: string,
  values: readonly [Value, ...Value[]],
): Preference<Value> =>
  stored<Value>(name, (text) => values.find((value) => String(value) === text) ?? values[0], String);

export function usePreference<Value>({ get, set, subscribe }: Preference<Value>): [Value, (value: Value) => void] {
  return [useSyncExternalStore(subscribe, get, get), set];
}
