import { useMemo } from 'react';
import { isPlayer, type Action, type Choice, type Game } from '../../../engine/index.ts';
import type { Prospect } from '../../../play/foresight/index.ts';
import { useStateFor } from '../state-for.ts';
import { useAnswer } from './answer.ts';
import { findProspect } from './finder.ts';

/** The best run as the map stands, and with the tile or station that is being considered. */
export interface Prospects {
  readonly now: Prospect | undefined;
  readonly considered: Action | undefined;
  readonly then: Prospect | undefined;
  readonly consider: (action: Action | undefined) => void;
}

/** With `null`, the run without any move. With `undefined`, nothing is searched. */
export function useProspect(game: Game, action: Action | null | undefined): Prospect | undefined {
  const spelt = action === undefined ? undefined : JSON.stringify(action);
  return useAnswer(
    useMemo(
      () =>
        spelt === undefined
          ? undefined
          : (signal: AbortSignal) => findProspect(game, (JSON.parse(spelt) as Action | null) ?? undefined, signal),
      [game, spelt],
    ),
  );
}

/** A tile that a player lays belongs to no corporation's turn, so there is no run to foresee. */
const changesMap = ({ type, by }: Choice | Action): boolean =>
  (type === 'lay-tile' || type === 'place-station') && !isPlayer(by);

export function useProspects(
  game: Game,
  choices: readonly Choice[],
  intended: Action | undefined,
  helped: boolean,
): Prospects | undefined {
  const due = helped && choices.some(changesMap);
  const [tried, consider] = useStateFor<Action>(choices);
  const considered = tried ?? (intended && changesMap(intended) ? intended : undefined);
  const now = useProspect(game, due ? null : undefined);
  const then = useProspect(game, due ? considered : undefined);
  return due ? { now, considered, then, consider } : undefined;
}
