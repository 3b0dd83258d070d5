import { atom, onMount } from 'nanostores';

/** What a database holds, read while somebody listens and again whenever a tab says that it has changed. */
export function watched<Value>(name: string, read: () => Promise<readonly Value[]>) {
  /** Nothing until it has been read. A browser without storage holds none. */
  const all = atom<readonly Value[] | undefined>();
  const refresh = async () => all.set(await read().catch(() => []));
  onMount(all, () => {
    const tabs = new BroadcastChannel(name);
    tabs.onmessage = refresh;
    void refresh();
    return () => {
      tabs.close();
      all.set(undefined);
    };
  });
  function changed(): void {
    const tabs = new BroadcastChannel(name);
    tabs.postMessage(null);
    tabs.close();
  }
  return { all, changed };
}
