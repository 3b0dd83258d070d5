import { preference } from '../../ui/preference.ts';

/** What the map can show beside the board itself. Each has a switch, which this browser remembers. */
export const LAYERS = {
  coordinates: preference('map.coordinates', [false, true]),
  tileNumbers: preference('map.tileNumbers', [false, true]),
  presidents: preference('map.presidents', [false, true]),
  changes: preference('map.changes', [true, false]),
};
