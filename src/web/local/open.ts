import { loadTable } from '../titles/table.ts';
import { titleArriving } from './admit.ts';
import { syncCopies } from './copies/report.ts';
import { readSummary } from './database.ts';

async function fetchTitleOf(id: string): Promise<void> {
  const title = titleArriving(id) ?? (await readSummary(id))?.header.setup.title;
  if (title !== undefined) await loadTable(title);
}

/** The table, the title and the server's copy are asked for at once, and not one after another. */
export async function openGame(id: string) {
  // If it fails, it does so again in `loadGame`.
  fetchTitleOf(id).catch(() => undefined);
  const synced = syncCopies();
  return (await import('./load.ts')).loadGame(id, synced);
}
