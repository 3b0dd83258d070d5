import { preference } from '../../../ui/preference.ts';

export const showsHandOvers = preference('handOvers', [false, true]);
