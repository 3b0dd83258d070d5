import type { DBSchema } from 'idb';
import { storyOf, type Story } from '../../../analysis/index.ts';
import type { Arrangements } from '../../../play/index.ts';
import type { Save } from '../../../records/index.ts';
import { addressOf, admitGame } from '../../local/admit.ts';
import { listAllGames, readGame } from '../../local/database.ts';
import { indexedDatabase } from '../../local/indexed-db.ts';
import type { StudiedGame } from '../studied-game.ts';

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

const withDatabase = indexedDatabase<Schema>('binario-branches', 1, (db) => {
  db.createObjectStore('branches', { keyPath: 'address' }).createIndex('origin', 'origin');
});

/** The ids of the stored games, by their addresses. */
const storedIds = async () => new Map((await listAllGames()).map(({ id }) => [addressOf(id), id]));

async function remember(branch: Branch): Promise<void> {
  const stored = await storedIds();
  await withDatabase(async (db) => {
    const erased = (await db.getAllKeys('branches')).filter((address) => !stored.has(address));
    await Promise.all([...erased.map((address) => db.delete('branches', address)), db.put('branches', branch)]);
  });
}

/** Starts a game from a branch of the one that is being studied, and returns its address. */
export async function admitBranch(from: StudiedGame, moment: number, save: Save, arrangements?: Arrangements) {
  const address = admitGame(save, arrangements);
  // Without storage it can still be played, and its table says that nothing is kept.
  await remember({ address, origin: from.address, moment, actual: storyOf(from.save) }).catch(() => undefined);
  return address;
}

export const branchAtAddress = (address: string): Promise<Branch | undefined> =>
  withDatabase((db) => db.get('branches', address));

/** The branches of a game as they now stand, the latest played first. */
export async function branchesOf(origin: string): Promise<(Branch & { readonly story: Story })[]> {
  const stored = await storedIds();
  const branches = await withDatabase((db) => db.getAllFromIndex('branches', 'origin', origin));
  const read = [...stored].map(async ([address, id]) => {
    const branch = branches.find((each) => each.address === address);
    const save = branch && (await readGame(id));
    return branch && save ? [{ ...branch, story: storyOf(save) }] : [];
  });
  return (await Promise.all(read)).flat();
}
