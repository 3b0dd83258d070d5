import type { PlayerId } from '../../engine/index.ts';
import type { Match } from './match.ts';
import type { GameSource, Snapshot } from './source.ts';
import { everybody, movesFor } from './state.ts';

export interface SourceOptions extends Partial<Pick<GameSource, 'send' | 'pacing'>> {
  /** The seats of this screen; without it, all. It is asked again whenever the match changes. */
  readonly held?: () => readonly PlayerId[];
}

function snapshotOf(match: Match, held: readonly PlayerId[]): Snapshot {
  const { game, history, entry, state } = match;
  const [canUndo, canRedo] = [match.canUndoFor(held), match.canRedoFor(held)];
  return { ...state, game, history, entry, held, movesFor: movesFor(state, held), canUndo, canRedo };
}

/** Feeds a table from a match. The match carries out the commands, unless `send` takes them elsewhere. */
export function matchSource(match: Match, options: SourceOptions = {}): GameSource {
  const { held = () => everybody(match.state), pacing } = options;
  const send: GameSource['send'] =
    options.send ??
    ((command, known) => new Promise((resolve) => resolve(match.perform(command, { held: held(), ...known }))));
  let seen = { state: match.state, snapshot: snapshotOf(match, held()) };
  return {
    snapshot() {
      if (seen.state !== match.state || seen.snapshot.entry !== match.entry) {
        seen = { state: match.state, snapshot: snapshotOf(match, held()) };
      }
      return seen.snapshot;
    },
    subscribe: match.subscribe,
    send,
    fork: () => match.fork(),
    toSave: () => match.toSave(),
    pacing,
  };
}
