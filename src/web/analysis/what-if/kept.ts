import { openDB, type DBSchema } from 'idb';
import { storyOf, type Story } from '../../../analysis/index.ts';
import type { Arrangements } from '../../../play/index.ts';
import type { Save } from '../../../records/index.ts';
import { addressOf, admitGame } from '../../local/admit.ts';
import { listGames, readGame } from '../../local/database.ts';
import type { Subject } from '../subject.ts';

/** Where a game that is kept in this browser branched from another. */
export interface Branch {
  readonly address: string;
  readonly origin: string;
  readonly moment: number;
  /** A copy, since the original may be online, or deleted by now. */
  readonly actual: Story;
}

interface Schema extends DBSchema {
  branches: { key: string; value: Branch; indexes: { origin: string } };
}

const database = () =>
  openDB<Schema>('binario-branches', 1, {
    upgrade(db) {
      db.createObjectStore('branches', { keyPath: 'address' }).createIndex('origin', 'origin');
    },
    // A newer Binario in another tab must be able to upgrade it.
    blocking(_version, _wanted, { target }) {
      (target as IDBDatabase).close();
    },
  });

/** The ids of the stored games, by their addresses. */
const storedIds = async () => new Map((await listGames()).map(({ id }) => [addressOf(id), id]));

async function remember(branch: Branch): Promise<void> {
  const [db, stored] = await Promise.all([database(), storedIds()]);
  const deleted = (await db.getAllKeys('branches')).filter((address) => !stored.has(address));
  await Promise.all([...deleted.map((address) => db.delete('branches', address)), db.put('branches', branch)]);
}

/** Starts a game from a branch of the one that is being studied, and returns its address. */
export async function admitBranch(from: Subject, moment: number, save: Save, arrangements?: Arrangements) {
  const address = admitGame(save, arrangements);
  // Without storage it can still be played, and its table says that nothing is kept.
  await remember({ address, origin: from.address, moment, actual: storyOf(from.save) }).catch(() => undefined);
  return address;
}

export const branchAtAddress = async (address: string): Promise<Branch | undefined> =>
  (await database()).get('branches', address);

/** The branches of a game as they now stand, the latest played first. */
export async function branchesOf(origin: string): Promise<(Branch & { readonly story: Story })[]> {
  const [db, stored] = await Promise.all([database(), storedIds()]);
  const branches = await db.getAllFromIndex('branches', 'origin', origin);
  const read = [...stored].map(async ([address, id]) => {
    const branch = branches.find((each) => each.address === address);
    const save = branch && (await readGame(id));
    return branch && save ? [{ ...branch, story: storyOf(save) }] : [];
  });
  return (await Promise.all(read)).flat();
}
