import type { Hint, hints } from '../../../../bots/hints.ts';
import type { Game, PlayerId } from '../../../../engine/index.ts';
import { asking, type Ask } from '../../worker.ts';

let ask: Ask<typeof hints> | undefined;

function giveUp(): null {
  ask = undefined;
  return null;
}

/** The bots' best few moves, or `null` if they cannot be had. The next request then tries afresh. */
export function findHints(game: Game, player: PlayerId): Promise<Hint[] | null> {
  ask ??= asking(new Worker(new URL('./adviser.worker.ts', import.meta.url), { type: 'module' }));
  return ask<Hint[] | null>((remote) => remote(game, player), giveUp).catch((error: unknown) => {
    console.error(error);
    return null;
  });
}
