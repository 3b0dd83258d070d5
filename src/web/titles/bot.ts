import { loadTitle } from './load.ts';

const BOT = import.meta.glob('../../{titles,families}/*/bot/index.ts');
/** A scenario's room lies within its game's, and is fetched apart for the sake of its weights. */
const SCENARIOS = Object.entries(import.meta.glob('../../titles/*/bot/*/index.ts'));

/** What a bot needs to play a title, or to give hints. */
export function loadBot(id: string): Promise<void> {
  const own = SCENARIOS.filter(([path]) => path.endsWith(`/${id.toLowerCase()}/index.ts`));
  return loadTitle(id, BOT, Object.fromEntries(own));
}
