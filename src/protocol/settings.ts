import type { Settings } from './games.ts';
import { LIMITS } from './limits.ts';

/** How often a table expects its players to move, the quickest first. */
export const PACES = ['live', 'fast', 'daily', 'relaxed'] as const;

/** What a new game has unless its host says otherwise. */
export const STANDARD_SETTINGS: Settings = {
  name: '',
  visibility: 'invitation',
  help: { routes: true, hints: false },
  rated: false,
  pace: 'daily',
  clock: null,
  absenceMinutes: LIMITS.absenceMinutes.standard,
  shuffle: false,
  startWhenFull: true,
};
