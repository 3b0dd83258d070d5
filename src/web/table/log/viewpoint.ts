import { useMemo } from 'react';
import type { CorporationId, Game, GameEvent } from '../../../engine/index.ts';
import { narrate, type Line } from '../../../i18n/narrate.ts';
import type { Words } from '../../../i18n/words.ts';
import type { Snapshot } from '../../../play/index.ts';
import { useStateFor } from '../state-for.ts';

/** The moment of the game that the table shows. */
export interface Viewpoint {
  readonly game: Game;
  readonly moment: number;
  readonly length: number;
  readonly live: boolean;
  /** What the move that led here caused. */
  readonly lines: readonly Line[];
  readonly lastDividend: (corporation: CorporationId) => GameEvent<'dividend'> | undefined;
  readonly goTo: (moment: number) => void;
  /** Goes to the nearest move of which the log has something to say. */
  readonly step: (direction: -1 | 1) => void;
}

/** Any change to the game brings the table back to the present. */
export function useViewpointOf(snapshot: Snapshot, words: Words): Viewpoint {
  const { history } = snapshot;
  const { length } = history;
  const [past, setPast] = useStateFor<number>(snapshot);
  const game = useMemo(
    () => (past === undefined ? snapshot.game : snapshot.history.positionAt(past)),
    [snapshot, past],
  );
  const moment = past ?? length;
  const goTo = (to: number) => setPast(to < length ? Math.max(0, to) : undefined);
  const isSilent = (at: number) => at > 0 && at < length && narrate(history.positionAt(at).events, words).length === 0;
  return {
    game,
    moment,
    length,
    live: past === undefined,
    lines: narrate(game.events, words),
    lastDividend: (corporation) => history.lastDividend(corporation, moment),
    goTo,
    step(direction) {
      let to = moment + direction;
      while (isSilent(to)) to += direction;
      goTo(to);
    },
  };
}
