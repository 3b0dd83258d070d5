import { remembered } from '../../ui/remembered.ts';
import { findListing, USUAL_TITLE } from '../titles/listings.ts';
import { loadTable } from '../titles/table.ts';

const lastTitle = remembered('tools.title');

/** Fetches the title that the address names, or else the one that a tool last had, and gives its id. */
export async function loadTool(named: string | undefined): Promise<string> {
  const id = named ?? (findListing(lastTitle.get() ?? '') ?? USUAL_TITLE).id;
  if (findListing(id)) {
    await loadTable(id);
    lastTitle.set(id);
  }
  return id;
}
