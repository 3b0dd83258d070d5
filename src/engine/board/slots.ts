import type { CorporationId } from '../game/ids.ts';
import type { HexContents } from './board.ts';
import type { Face } from './face.ts';

/** A city's printed slots and those added to it. */
export function slotsOf(face: Face, contents: HexContents, city: number): number {
  let slots = face.stops[city]?.slots ?? 0;
  for (const added of contents.addedSlots) if (added === city) slots++;
  return slots;
}

export function filledSlots(contents: HexContents, city: number): number {
  let filled = 0;
  for (const station of contents.stations) if (station.city === city && station.kind !== 'slotless') filled++;
  return filled;
}

export function reservedSlots(contents: HexContents, city: number): number {
  let reserved = 0;
  for (const reservation of contents.reservations) if (reservation.city === city) reserved++;
  return reserved;
}

/** The slots that hold no station and are kept for nobody. */
export const freeSlots = (face: Face, contents: HexContents, city: number): number =>
  slotsOf(face, contents, city) - filledSlots(contents, city) - reservedSlots(contents, city);

export function hasStation(contents: HexContents, corporation: CorporationId, city: number): boolean {
  for (const station of contents.stations)
    if (station.city === city && station.corporation === corporation) return true;
  return false;
}

/** C2.5, C2.6: whether anybody's train may go on from a stop at which it arrives. */
export function isOpenToAll(face: Face, contents: HexContents, index: number): boolean {
  const stop = face.stops[index];
  if (stop?.kind !== 'city') return stop?.kind === 'town';
  return !stop.terminal && filledSlots(contents, index) < slotsOf(face, contents, index);
}

/** Whether this corporation's train may: its own station opens a full city. */
export const mayPass = (face: Face, contents: HexContents, index: number, corporation: CorporationId): boolean =>
  isOpenToAll(face, contents, index) || (hasStation(contents, corporation, index) && !face.stops[index]?.terminal);
