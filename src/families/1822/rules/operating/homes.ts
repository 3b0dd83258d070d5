import { hexOf } from '../../../../engine/board/board.ts';
import type { Hex } from '../../../../engine/board/map.ts';
import {
  addSlot,
  awaitPick,
  citiesOf,
  citiesWithRoom,
  placeStation,
  reservedCity,
} from '../../../../engine/board/stations.ts';
import type { CityPick, Corporation, Game } from '../../../../engine/game/state.ts';
import { charterOf } from '../../../../engine/game/lookup.ts';
import { pickCityStep } from '../../../../engine/operating/pick-city.ts';
import { homeHex } from '../minors.ts';
import { citiesForTakeover } from './minor-station.ts';
import { grantLastingSlot, SLOT_FEE, isSlotless } from './lasting-slot.ts';

/** B6.1 to B6.3. A claim on a big city means a pick, and one on an ordinary city does not (B18.9). */
export function placeHome(game: Game, corporation: Corporation): void {
  const { id } = corporation;
  const hex = homeHex(game, corporation);
  const city = reservedCity(game, hex, id);
  if (city === null && hex.printed.stops.length > 1) awaitPick(game, id, hex, 'home');
  else placeStation(game, hex, { corporation: id, city: city ?? 0, kind: 'home' });
  const { destination } = charterOf(game, id);
  if (destination?.placedWithHome)
    placeStation(game, hexOf(game, destination.hex), { corporation: id, city: 0, kind: 'destination' });
}

/** The slotless minor's home, or the station that a major gets in its place. */
const bringsSlot = (game: Game, { corporation, reason }: CityPick): boolean =>
  isSlotless(game, corporation) || reason === 'takeover';

function cities(game: Game, pick: CityPick, hex: Hex): readonly number[] {
  if (pick.reason === 'takeover') return citiesForTakeover(game, hex);
  const roomy = citiesWithRoom(game, hex);
  return bringsSlot(game, pick) || roomy.length === 0 ? citiesOf(game, hex) : roomy;
}

const cost = (game: Game, pick: CityPick): number => (bringsSlot(game, pick) ? SLOT_FEE : 0);

/** The choice of a city for a home, or for the station that replaces a minor's. */
export const pickCity = pickCityStep({
  cities,
  cost,
  place(game, pick, hex, city) {
    const { corporation, reason } = pick;
    if (isSlotless(game, corporation)) addSlot(game, hex, city);
    if (bringsSlot(game, pick)) grantLastingSlot(game, hex, city);
    placeStation(game, hex, { corporation, city, kind: reason === 'takeover' ? 'ordinary' : 'home' }, cost(game, pick));
  },
});
