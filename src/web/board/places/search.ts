import type { GameMap, Hex } from '../../../engine/index.ts';

const plain = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').trim().toLowerCase();

/** The hex that a player means by an id or by part of a name, whatever the case and accents. */
export function searchMap(map: GameMap, query: string): Hex | undefined {
  const text = plain(query);
  if (text === '') return undefined;
  const named = (test: (name: string) => boolean) => map.hexes.find(({ design }) => test(plain(design.name ?? '')));
  return (
    map.findHex(text.toUpperCase()) ??
    map.findHex(text) ??
    named((name) => name === text) ??
    named((name) => name.startsWith(text)) ??
    named((name) => name.includes(text))
  );
}
