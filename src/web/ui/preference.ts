import { useSyncExternalStore } from 'react';

export interface Preference<Value> {
  readonly get: () => Value;
  readonly set: (value: Value) => void;
  readonly subscribe: (listener: () => void) => () => void;
}

/** A setting that this browser remembers: one of `values`, and the first until it is changed. */
export function preference<const Value extends string | boolean>(
  name: string,
  values: readonly [Value, ...Value[]],
): Preference<Value> {
  const key = `binario.${name}`;
  const listeners = new Set<() => void>();
  let held: Value | undefined;
  const stored = () => {
    try {
      return values.find((value) => String(value) === localStorage.getItem(key));
    } catch {
      return undefined;
    }
  };
  return {
    get: () => (held ??= stored() ?? values[0]),
    set(value) {
      held = value;
      try {
        localStorage.setItem(key, String(value));
      } catch {
        // With storage blocked, the setting lasts as long as the page.
      }
      for (const listener of listeners) listener();
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

export function usePreference<Value>({ get, set, subscribe }: Preference<Value>): [Value, (value: Value) => void] {
  return [useSyncExternalStore(subscribe, get, get), set];
}
