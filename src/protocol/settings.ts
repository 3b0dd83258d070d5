import type { Settings } from './games.ts';
import { LIMITS } from './limits.ts';

/** What a new game has unless its host says otherwise. */
export const STANDARD_SETTINGS: Settings = {
  name: '',
  visibility: 'invitation',
  help: { routes: true, hints: false },
  clock: null,
  absenceMinutes: LIMITS.absenceMinutes.standard,
  shuffle: false,
  startWhenFull: true,
};
