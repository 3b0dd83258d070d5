import type { Action, PlayerId } from '../../../engine/index.ts';
import { everybody, lastMoveOf, matchSource } from '../../../play/index.ts';
import type { Denial, GameSource, Match, SendOptions } from '../../../play/index.ts';

interface Guidance {
  /** The seats for which the reader may move just now. */
  readonly held: () => readonly PlayerId[];
  /** No undo goes back beyond this moment. */
  readonly floor: number;
  /** Whether the table must not put forward the best run just now. */
  readonly hidesBest?: () => boolean;
  readonly move: (actions: readonly Action[], options?: SendOptions) => Denial | undefined;
  /** The reader has asked for something that only a real game has, such as a standing order. */
  readonly onOther: () => void;
}

/** Feeds the table from a match that the guide is in charge of. Nothing of it is stored. */
export function guidedSource(match: Match, { held, floor, hidesBest, move, onOther }: Guidance): GameSource {
  const undoTo = () => lastMoveOf(match.history, match.state, held());
  return matchSource(match, {
    held,
    send(command, options) {
      if (command.type === 'move') return Promise.resolve(move(command.actions, options));
      if (command.type !== 'undo') onOther();
      else
        match.perform({ type: 'undo', to: Math.max(floor, command.to ?? undoTo()) }, { held: everybody(match.state) });
      return Promise.resolve(undefined);
    },
    override: ({ help }) => ({
      help: hidesBest?.() ? { ...help, routes: false } : help,
      canUndo: undoTo() >= floor,
      canRedo: false,
    }),
  });
}
