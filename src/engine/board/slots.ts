import type { CorporationId } from '../game/ids.ts';
import type { Site } from './board.ts';
import type { Face } from './face.ts';

/** B8.1: a city's printed slots and those added to it. */
export function slotsOf(face: Face, site: Site, city: number): number {
  let slots = face.stops[city]?.slots ?? 0;
  for (const added of site.addedSlots) if (added === city) slots++;
  return slots;
}

export function filledSlots(site: Site, city: number): number {
  let filled = 0;
  for (const station of site.stations) if (station.city === city && station.kind !== 'slotless') filled++;
  return filled;
}

export function reservedSlots(site: Site, city: number): number {
  let reserved = 0;
  for (const reservation of site.reservations) if (reservation.city === city) reserved++;
  return reserved;
}

/** The slots that hold no station and are kept for nobody. */
export const freeSlots = (face: Face, site: Site, city: number): number =>
  slotsOf(face, site, city) - filledSlots(site, city) - reservedSlots(site, city);

export function hasStation(site: Site, corporation: CorporationId, city: number): boolean {
  for (const station of site.stations) if (station.city === city && station.corporation === corporation) return true;
  return false;
}

/** C2.5, C2.6: whether anybody's train may go on from a stop at which it arrives. */
export function isOpenToAll(face: Face, site: Site, index: number): boolean {
  const stop = face.stops[index];
  if (stop?.kind !== 'city') return stop?.kind === 'town';
  return !stop.terminal && filledSlots(site, index) < slotsOf(face, site, index);
}

/** Whether this corporation's train may: its own station opens a full city. */
export const mayPass = (face: Face, site: Site, index: number, corporation: CorporationId): boolean =>
  isOpenToAll(face, site, index) || (hasStation(site, corporation, index) && !face.stops[index]?.terminal);
