import { loadTitle } from './load.ts';
import { loadText } from './text.ts';

const TABLE = import.meta.glob('../../{titles,families}/*/table/index.ts');

/** What the page needs to show a game of a title. */
export async function loadTable(id: string): Promise<void> {
  await Promise.all([loadTitle(id, TABLE), loadText(id)]);
}
