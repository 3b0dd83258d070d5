import type { DBSchema } from 'idb';
import type { Story } from '../../analysis/index.ts';
import { addressOf } from './admit.ts';
import { listAllGames } from './database.ts';
import { indexedDatabase } from './indexed-db.ts';
import { watched } from './watched.ts';

/** Where a game that is kept in this browser branched from another. */
export interface Branch {
  readonly address: string;
  readonly origin: string;
  readonly moment: number;
  /** A copy, since the original may be online, or undone or deleted by now. */
  readonly actual: Story;
  /** Among the branches of its original, from 1. */
  readonly number: number;
  /** The one that its player gave it. */
  readonly name?: string | undefined;
}

/** It gets its number when it is first read, as do those of version 0.1. */
type NewBranch = Omit<Branch, 'number'> & Partial<Pick<Branch, 'number'>>;

interface Schema extends DBSchema {
  branches: { key: string; value: NewBranch; indexes: { origin: string } };
}

const NAME = 'binario-branches';

const withDatabase = indexedDatabase<Schema>(NAME, 1, (db) => {
  db.createObjectStore('branches', { keyPath: 'address' }).createIndex('origin', 'origin');
});

export const listBranches = (): Promise<Branch[]> =>
  withDatabase(async (db) => {
    const { store, done } = db.transaction('branches', 'readwrite');
    const all = await store.getAll();
    const highest = new Map<string, number>();
    for (const { origin, number = 0 } of all) highest.set(origin, Math.max(number, highest.get(origin) ?? 0));
    const numbered = all.map(async ({ number, ...rest }) => {
      const branch = { ...rest, number: number ?? (highest.get(rest.origin) ?? 0) + 1 };
      if (number) return branch;
      highest.set(rest.origin, branch.number);
      await store.put(branch);
      return branch;
    });
    return (await Promise.all([Promise.all(numbered), done]))[0];
  });

const { all, changed } = watched(NAME, listBranches);
export { all as branches };

/** Stores a branch, and forgets the others whose games have been erased. */
export async function keepBranch(branch: NewBranch): Promise<void> {
  const stored = new Set((await listAllGames()).map(({ id }) => addressOf(id)));
  await withDatabase(async (db) => {
    const erased = (await db.getAllKeys('branches')).filter((address) => !stored.has(address));
    await Promise.all([...erased.map((address) => db.delete('branches', address)), db.put('branches', branch)]);
  });
  changed();
}
