import { loadTitle } from './load.ts';

const BOT = import.meta.glob('../../{titles,families}/*/bot/index.ts');

/** What a bot needs to play a title, or to give hints. */
export const loadBot = (id: string): Promise<void> => loadTitle(id, BOT);
