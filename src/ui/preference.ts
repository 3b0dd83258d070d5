import { useStore } from '@nanostores/react';
import { atom, onSet, type WritableAtom } from 'nanostores';
import { useCallback } from 'react';
import { remembered } from './remembered.ts';

const writesElsewhere = atom(0);

/** Lets what another tab chooses show in this one. Call it once. */
export function followOtherTabs(): void {
  addEventListener('storage', () => writesElsewhere.set(writesElsewhere.get() + 1));
}

/** A value that this browser remembers and its tabs share. With storage blocked, it lasts as long as the page. */
export function stored<Value>(
  name: string,
  read: (text: string | undefined) => Value,
  write: (value: Value) => string,
): WritableAtom<Value> {
  const kept = remembered(name);
  let text = kept.get();
  const store = atom(read(text));
  writesElsewhere.listen(() => {
    if (text !== kept.get()) store.set(read(kept.get()));
  });
  onSet(store, ({ newValue }) => {
    kept.set(write(newValue));
    text = kept.get();
  });
  return store;
}

/** A setting that is one of `values`, and the first until it is changed. */
export const preference = <const Value extends string | boolean>(
  name: string,
  values: readonly [Value, ...Value[]],
): WritableAtom<Value> =>
  stored<Value>(name, (text) => values.find((value) => String(value) === text) ?? values[0], String);

export function usePreference<Value>(store: WritableAtom<Value>): [Value, (value: Value) => void] {
  return [useStore(store), useCallback((value: Value) => store.set(value), [store])];
}
