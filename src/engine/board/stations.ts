import { emit } from '../moves/events.ts';
import type { CityPick, Corporation, Game } from '../game/state.ts';
import { BANK, type CorporationId } from '../game/ids.ts';
import { charterOf, corporationOf } from '../game/lookup.ts';
import { pay } from '../game/money.ts';
import { must } from '../must.ts';
import { changeContents, faceOn, contentsAt, type Station } from './board.ts';
import type { Hex } from './map.ts';
import { freeSlots } from './slots.ts';

/** C4.1: what its next station costs. */
export function stationCost(game: Game, corporation: Corporation): number {
  const costs = charterOf(game, corporation.id).stationCosts;
  return must(costs[Math.min(costs.length - 1, Math.max(1, costs.length - corporation.stations))]);
}

export const citiesOf = (game: Game, hex: Hex): readonly number[] => faceOn(game, hex).cities;

export const hasFreeSlot = (game: Game, hex: Hex, city: number): boolean =>
  freeSlots(faceOn(game, hex), contentsAt(game.board, hex), city) > 0;

export const citiesWithRoom = (game: Game, hex: Hex): number[] =>
  citiesOf(game, hex).filter((city) => hasFreeSlot(game, hex, city));

/** The city in which a slot is kept for a corporation: none where it has only a claim on the hex. */
export const reservedCity = (game: Game, hex: Hex, corporation: CorporationId): number | null =>
  contentsAt(game.board, hex).reservations.find((kept) => kept.corporation === corporation)?.city ?? null;

export function endReservation(game: Game, hex: Hex, corporation: CorporationId): void {
  const { reservations } = contentsAt(game.board, hex);
  changeContents(game, hex, { reservations: reservations.filter((kept) => kept.corporation !== corporation) });
}

export function addSlot(game: Game, hex: Hex, city: number): void {
  changeContents(game, hex, { addedSlots: [...contentsAt(game.board, hex).addedSlots, city] });
}

/** Puts a station in a free slot of its city, or in a new one where there is none. */
export function seatStation(game: Game, hex: Hex, station: Station): void {
  if (station.kind !== 'slotless' && !hasFreeSlot(game, hex, station.city)) addSlot(game, hex, station.city);
  changeContents(game, hex, { stations: [...contentsAt(game.board, hex).stations, station] });
}

export function liftStation(game: Game, hex: Hex, station: Station): void {
  changeContents(game, hex, { stations: contentsAt(game.board, hex).stations.filter((other) => other !== station) });
}

/** Holds up the turn until a corporation has said in which city of a hex a station goes. */
export function awaitPick(
  game: Game,
  corporation: CorporationId,
  hex: Hex,
  reason: CityPick['reason'],
  chooser = corporation,
): void {
  game.pending = [...game.pending, { kind: 'pick-city', corporation, chooser, hex: hex.id, reason }];
}

/** Takes a station off the map and makes it available to its owner again. */
export function returnStation(game: Game, hex: Hex, station: Station): void {
  liftStation(game, hex, station);
  corporationOf(game, station.corporation).stations++;
  emit(game, { type: 'station-returned', corporation: station.corporation, hex: hex.id });
}

/** Places a station and pays for it. A home ends its reservation (C4.3). The caller takes it off the charter. */
export function placeStation(game: Game, hex: Hex, station: Station, cost = 0, chooser = station.corporation): void {
  const { corporation, city, kind } = station;
  if (kind === 'home') endReservation(game, hex, corporation);
  seatStation(game, hex, station);
  emit(game, { type: 'station-placed', corporation, chooser, hex: hex.id, city, kind, cost });
  pay(game, corporation, BANK, cost, 'station');
}
