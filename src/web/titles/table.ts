import { loadTitle } from './load.ts';

const TABLE = import.meta.glob('../../{titles,families}/*/table/index.ts');

/** What the page needs to show a game of a title. */
export const loadTable = (id: string): Promise<void> => loadTitle(id, TABLE);
