import type { ReadableAtom } from 'nanostores';
import { useCallback, useSyncExternalStore } from 'react';

/** One part of a store's value, for a component that is too costly to draw again at every change. */
export function usePicked<Value, Part>(store: ReadableAtom<Value>, pick: (value: Value) => Part): Part {
  const listen = useCallback((listener: () => void) => store.listen(listener), [store]);
  const part = () => pick(store.get());
  return useSyncExternalStore(listen, part, part);
}
