import type { Match } from './match.ts';
import type { GameSource, Snapshot } from './source.ts';

const latestEntry = ({ log }: Match): number => log.at(-1)?.number ?? 0;

function snapshotOf(match: Match): Snapshot {
  const { game, history, canUndo, canRedo } = match;
  return { game, history, entry: latestEntry(match), canUndo, canRedo };
}

/** Feeds a table from a match that is played at one screen. */
export function matchSource(match: Match): GameSource {
  const listeners = new Set<() => void>();
  let snapshot = snapshotOf(match);
  const announce = () => {
    if (latestEntry(match) === snapshot.entry) return;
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
      try {
        return Promise.resolve(match.submit(actions, options));
      } finally {
        // A move stands even if a fault stops the automatic ones after it.
        announce();
      }
    },
    undo() {
      match.undo();
      announce();
    },
    redo() {
      match.redo();
      announce();
    },
    toSave: () => match.toSave(),
  };
}
