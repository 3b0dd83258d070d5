import { useStore } from '@nanostores/react';
import { useMemo, useState } from 'react';
import type { CorporationId, Game, GameEvent } from '../../../engine/index.ts';
import { narrate, type Line } from '../../../i18n/narrate.ts';
import type { Words } from '../../../i18n/words.ts';
import { choiceBefore, Sandbox, stepFrom } from '../../../play/index.ts';
import type { GameSource, Snapshot, Stride } from '../../../play/index.ts';
import { useMoment } from '../time/moment.ts';

/** A sandbox that is open, and the moment of the real game at which it was. */
export interface Trial {
  readonly sandbox: Sandbox;
  /** To try moves out, or to find the one that is to replace a past move. */
  readonly purpose: 'try' | 'amend';
  readonly from: number | undefined;
}

/** The moment of the game that the table shows. */
export interface Viewpoint {
  /** What the table plays on: the sandbox while one is open, and otherwise the real game. */
  readonly source: GameSource;
  readonly snapshot: Snapshot;
  readonly real: { readonly source: GameSource; readonly snapshot: Snapshot };
  readonly trial: Trial | undefined;
  readonly game: Game;
  readonly moment: number;
  readonly length: number;
  readonly live: boolean;
  /** What the move that led here caused. */
  readonly lines: readonly Line[];
  readonly lastDividend: (corporation: CorporationId) => GameEvent<'dividend'> | undefined;
  readonly goTo: (moment: number) => void;
  /** A step of one move goes to the nearest of which the log has something to say. */
  readonly step: (direction: -1 | 1, stride?: Stride) => void;
  /** Opens a sandbox at the moment on show, or before the move that led to it. */
  readonly openTrial: (purpose: Trial['purpose']) => void;
  /** Throws the sandbox away, and returns to where it was opened unless a moment is given. */
  readonly closeTrial: (moment?: number) => void;
}

/** The table stays in the past while others move on. An undo brings it back to the present. */
export function useViewpointFor(realSource: GameSource, words: Words): Viewpoint {
  const real = { source: realSource, snapshot: useStore(realSource.snapshot) };
  const [trial, setTrial] = useState<Trial>();
  const source = trial?.sandbox.source ?? realSource;
  const snapshot = useStore(source.snapshot);
  const { history } = snapshot;
  const { length } = history;
  const [past, setPast] = useMoment(history);
  const pastGame = useMemo(() => (past === undefined ? undefined : history.positionAt(past)), [history, past]);
  const game = pastGame ?? snapshot.game;
  const lines = useMemo(() => narrate(game.events, words), [game, words]);
  const moment = past ?? length;
  const goTo = (to: number) => setPast(history, to);
  const isSilent = (at: number) => at > 0 && at < length && narrate(history.eventsAt(at), words).length === 0;
  return {
    source,
    snapshot,
    real,
    trial,
    game,
    moment,
    length,
    live: past === undefined,
    lines,
    lastDividend: (corporation) => history.lastDividend(corporation, moment),
    goTo,
    step(direction, stride = 'move') {
      let to = stepFrom(history, moment, stride, direction);
      while (stride === 'move' && isSilent(to)) to += direction;
      goTo(to);
    },
    openTrial(purpose) {
      const sandbox =
        purpose === 'try'
          ? new Sandbox(realSource, moment)
          : new Sandbox(realSource, choiceBefore(history, snapshot, moment - 1), snapshot.movesFor);
      setTrial({ sandbox, purpose, from: past });
    },
    closeTrial(to = trial?.from) {
      setTrial(undefined);
      setPast(real.snapshot.history, to);
    },
  };
}
