import { contentsAt } from '../../../../engine/board/board.ts';
import type { Hex } from '../../../../engine/board/map.ts';
import { reachesStop, reachOf } from '../../../../engine/board/reach.ts';
import { hasStation } from '../../../../engine/board/slots.ts';
import { awaitPick, citiesOf, endReservation, liftStation, placeStation } from '../../../../engine/board/stations.ts';
import type { Corporation, Game } from '../../../../engine/game/state.ts';
import { operating, operatingId } from '../../../../engine/game/lookup.ts';
import { forgetOpenCities } from '../../../../engine/operating/site-memory.ts';
import { isPhysical } from '../../../../engine/physical/option.ts';
import { homeHex } from '../minors.ts';
import { policiesOf } from '../policies.ts';
import type { StationFate } from '../vocabulary.ts';
import { findStation } from './destination.ts';
import { cityOfMinor, minorPrice } from './minor-terms.ts';
import { dropAddedSlot, SLOT_FEE } from './lasting-slot.ts';

/** B13.10: the cities of the slotless minor's hex that the operating major reaches, and in which it has no station. */
export function citiesForTakeover(game: Game, hex: Hex): number[] {
  if (isPhysical(game)) return [...citiesOf(game, hex)];
  const major = operatingId(game);
  return citiesOf(game, hex).filter(
    (city) => reachesStop(reachOf(game, major), hex, city) && !hasStation(contentsAt(game.board, hex), major, city),
  );
}

/** An exchange station may replace the minor's or become available. Without one, the station just goes. */
export function possibleFates(game: Game, minor: Corporation): StationFate[] {
  const major = operating(game);
  if (major.exchangeStations === 0) return ['remove'];
  const replaceable =
    cityOfMinor(game, minor) !== null ||
    (major.cash >= minorPrice(minor) + SLOT_FEE && citiesForTakeover(game, homeHex(game, minor)).length > 0);
  return replaceable ? ['replace', 'exchange'] : ['exchange'];
}

/** Takes the minor's station or reservation off the map, and carries out the major's choice. */
export function settleStation(game: Game, minor: Corporation, fate: StationFate): void {
  const major = operating(game);
  const hex = homeHex(game, minor);
  const city = cityOfMinor(game, minor);
  const placed = findStation(game, minor.id, 'home');
  if (placed) liftStation(game, hex, placed.station);
  else endReservation(game, hex, minor.id);
  if (fate === 'remove') return;

  major.exchangeStations--;
  if (fate === 'replace' || !policiesOf(game).siteOverlooksExchange) forgetOpenCities(game);
  const isThere = city !== null && !isPhysical(game) && hasStation(contentsAt(game.board, hex), major.id, city);
  if (fate === 'exchange' || isThere) {
    major.stations++;
    if (placed) dropAddedSlot(game, hex, placed.station.city);
  } else if (city === null) awaitPick(game, major.id, hex, 'takeover');
  else placeStation(game, hex, { corporation: major.id, city, kind: 'ordinary' });
}
