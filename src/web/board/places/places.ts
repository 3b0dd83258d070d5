import { cardOf, charterOf, stationsOf, titleOf, type Game, type HexId } from '../../../engine/index.ts';
import type { Subject } from '../../../ui/pointing.ts';

/** Where something is on the map: a corporation's home, stations and destination, or the hexes that a private blocks or serves. */
export function placesOf(game: Game, subject: Subject): readonly HexId[] {
  const { cardById, corporationIndex, powers } = titleOf(game);
  if ('hex' in subject) return [subject.hex];
  if ('company' in subject && cardById.has(subject.company)) {
    const hex = powers[subject.company]?.hex;
    const { corporation, blocks = hex ? [hex] : [] } = cardOf(game, subject.company);
    return corporation ? placesOf(game, { corporation }) : blocks;
  }
  if (!('corporation' in subject) || !corporationIndex.has(subject.corporation)) return [];
  const { home, destination } = charterOf(game, subject.corporation);
  const stations = stationsOf(game, subject.corporation).map(({ hex }) => hex.id);
  return [home.hex, ...stations, ...(destination ? [destination.hex] : [])];
}
