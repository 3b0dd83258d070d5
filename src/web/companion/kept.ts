import type { WritableAtom } from 'nanostores';
import type { Title } from '../../engine/index.ts';
import { stored } from '../../ui/preference.ts';

/** What a tool keeps in this browser, apart for each title. */
export function keptByTitle<Value>(
  tool: string,
  read: (title: Title, text: string | undefined) => Value,
  write: (value: Value) => string,
): (title: Title) => WritableAtom<Value> {
  const stores = new Map<Title, WritableAtom<Value>>();
  return (title) => {
    const store = stores.get(title) ?? stored(`tools.${tool}.${title.id}`, (text) => read(title, text), write);
    stores.set(title, store);
    return store;
  };
}
