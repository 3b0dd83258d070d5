import { wrap } from 'comlink';
import type { Hint, hints } from '../../../bots/hints.ts';
import type { Game, PlayerId } from '../../../engine/index.ts';

function startAdviser() {
  const worker = new Worker(new URL('./adviser.worker.ts', import.meta.url), { type: 'module' });
  return {
    ask: wrap<typeof hints>(worker),
    broken: new Promise<null>((resolve) => worker.addEventListener('error', () => resolve(null))),
  };
}

let adviser: ReturnType<typeof startAdviser> | undefined;

/** The bots' best few moves, or `null` if they cannot be had. The next request then tries afresh. */
export async function findHints(game: Game, player: PlayerId): Promise<Hint[] | null> {
  const { ask, broken } = (adviser ??= startAdviser());
  const asked = ask(game, player).catch((error: unknown) => {
    console.error(error);
    return null;
  });
  void broken.then(() => (adviser = undefined));
  return Promise.race([asked, broken]);
}
