import type { Match } from './match.ts';
import type { GameSource, Snapshot } from './source.ts';

const snapshotOf = ({ game, history, log, canUndo, canRedo }: Match): Snapshot => ({
  game,
  history,
  entry: log.at(-1)?.number ?? 0,
  canUndo,
  canRedo,
});

/** Feeds a table from a match that is played at one screen. */
export function matchSource(match: Match): GameSource {
  const listeners = new Set<() => void>();
  let snapshot = snapshotOf(match);
  const announce = () => {
    snapshot = snapshotOf(match);
    for (const listener of listeners) listener();
  };
  return {
    snapshot: () => snapshot,
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    submit(actions, options) {
      const refusal = match.submit(actions, options);
      if (!refusal) announce();
      return Promise.resolve(refusal);
    },
    undo() {
      if (match.undo()) announce();
    },
    redo() {
      if (match.redo()) announce();
    },
    toSave: () => match.toSave(),
  };
}
