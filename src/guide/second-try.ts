import { isWholeMove, type Mistake, type Story } from '../analysis/index.ts';
import type { Action } from '../engine/index.ts';
import { newSave, type Save } from '../records/index.ts';
import type { Assignment } from './lessons/exercise.ts';
import type { Attempt } from './lessons/lesson.ts';

/** A game up to a mistake, and then some other actions. */
export const saveBefore = ({ setup, moves }: Story, { moment }: Mistake, more: readonly Action[] = []): Save => ({
  ...newSave(setup),
  log: [...moves.slice(0, moment), ...more].map((action, index) => ({ number: index + 1, action })),
});

/** The move that was tried, once it is whole. A match also makes the automatic moves of later steps, which are no part of it. */
export const wholeMoveIn = ({ start, actions }: Attempt): Action[] | undefined =>
  actions.map((_, index) => actions.slice(0, index + 1)).find((first) => isWholeMove(start, first));

/** It is over with any whole move, since judging that takes a search. */
export const secondTry = ({ player, kind, played, better }: Mistake): Assignment => ({
  hero: player,
  solution: [],
  deals: [...played, ...better],
  ...(kind === 'runs' && { byHand: true }),
  judge: (attempt) => wholeMoveIn(attempt) && 'made',
});
