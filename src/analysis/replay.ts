import {
  copyGame,
  isPlayer,
  play,
  startGame,
  type Action,
  type Corporation,
  type Game,
  type Setup,
} from '../engine/index.ts';
import { liveMoves, type Save } from '../records/index.ts';

/** All that an analysis needs of a game. Moment `n` is the position after `n` of its moves. */
export interface Story {
  readonly setup: Setup;
  readonly moves: readonly Action[];
}

export const storyOf = ({ setup, log }: Save): Story => ({ setup, moves: liveMoves(log).map(({ action }) => action) });

/** A move with the positions around it. `moment` is the one that it leads to. */
export interface Transition {
  readonly moment: number;
  readonly action: Action;
  readonly before: Game;
  readonly after: Game;
}

/** The corporation that a move merged into the one that made it, as it stood before. */
export const mergedIn = ({ action, before, after }: Transition): Corporation | undefined =>
  isPlayer(action.by)
    ? undefined
    : before.corporations.find(({ closed }, index) => !closed && after.corporations[index]?.closed);

function make(draft: Game, action: Action): Game {
  const refusal = play(draft, action, true);
  if (refusal) throw new Error(`A move of the game is illegal: ${refusal.code}`);
  return draft;
}

/** The position after a move that is known to be legal. */
export const positionAfter = (before: Game, action: Action): Game => make(copyGame(before), action);

export function* transitionsOf({ setup, moves }: Story): Generator<Transition> {
  let before = startGame(setup);
  for (const [index, action] of moves.entries()) {
    const after = positionAfter(before, action);
    yield { moment: index + 1, action, before, after };
    before = after;
  }
}

export const positionAt = ({ setup, moves }: Story, moment: number): Game =>
  moves.slice(0, moment).reduce(make, startGame(setup));
