import { findListing, LISTINGS } from './listings.ts';
import { loadTitle } from './load.ts';

const RECORD = import.meta.glob('../../{titles,families}/*/record/index.ts');

/** What it takes to check a save of a title, and to read or write a record of 18xx.games. */
export async function loadRecord(id: string): Promise<void> {
  if (findListing(id)) await loadTitle(id, RECORD);
  // The refusal of an unknown title names those that there are.
  else for (const known of LISTINGS) await loadTitle(known.id);
}
