import type { Remote } from 'comlink';
import type { Hint } from '../../../../bots/hints.ts';
import type { Game, PlayerId } from '../../../../engine/index.ts';
import { asking, type Ask } from '../../worker.ts';
import type { Adviser } from './adviser.worker.ts';

let ask: Ask<Adviser> | undefined;

function giveUp(): null {
  ask = undefined;
  return null;
}

/** The answer is `null` if it cannot be had. The next request then tries afresh. */
function consult<Answer>(question: (adviser: Remote<Adviser>) => Promise<Answer>): Promise<Answer | null> {
  ask ??= asking(new Worker(new URL('./adviser.worker.ts', import.meta.url), { type: 'module' }));
  return ask<Answer | null>(question, giveUp).catch((error: unknown) => {
    console.error(error);
    return null;
  });
}

/** The bots' best few moves. */
export const findHints = (game: Game, player: PlayerId): Promise<Hint[] | null> =>
  consult((adviser) => adviser.hints(game, player));

export const findChances = (game: Game): Promise<number[] | null> => consult((adviser) => adviser.chances(game));
