import type { Title } from './title/title.ts';

/** What a title or a family hands to the layers above the engine. Each layer declares its own room here. */
export interface Rooms {}

const ofTitles = new Map<string, Partial<Rooms>>();
const ofFamilies = new Map<string, Partial<Rooms>>();

export function registerRooms(title: string, rooms: Partial<Rooms>): void {
  ofTitles.set(title, { ...ofTitles.get(title), ...rooms });
}

export function registerFamilyRooms(family: string, rooms: Partial<Rooms>): void {
  ofFamilies.set(family, { ...ofFamilies.get(family), ...rooms });
}

/** The title's own room, or its family's where it has none. */
export const findRoom = <K extends keyof Rooms>({ id, family }: Title, kind: K): Rooms[K] | undefined =>
  ofTitles.get(id)?.[kind] ?? ofFamilies.get(family)?.[kind];

export function roomOf<K extends keyof Rooms>(title: Title, kind: K): Rooms[K] {
  const room = findRoom(title, kind);
  if (room === undefined) throw new Error(`The title ${title.id} has no ${kind} room, or it has not been loaded`);
  return room;
}
