import {
  cardOf,
  charterOf,
  roomOf,
  stationsOf,
  powerOf,
  titleOf,
  type Charter,
  type Game,
  type HexId,
  type Title,
} from '../../../engine/index.ts';
import type { Subject } from '../../../ui/pointing.ts';

/** A corporation's home, and whatever other hexes its charter names. */
export const placesOfCharter = (title: Title, charter: Charter): HexId[] => [
  charter.home.hex,
  ...(roomOf(title, 'table').places?.(charter) ?? []),
];

/** Where something is on the map: a corporation's places and stations, or the hexes that a private blocks or serves. */
export function placesOf(game: Game, subject: Subject): readonly HexId[] {
  const { cardById, corporationIndex } = titleOf(game);
  if ('hex' in subject) return [subject.hex];
  if ('company' in subject && cardById.has(subject.company)) {
    const hex = powerOf(game, subject.company)?.hex;
    const { corporation, blocks = hex ? [hex] : [] } = cardOf(game, subject.company);
    return corporation ? placesOf(game, { corporation }) : blocks;
  }
  if (!('corporation' in subject) || !corporationIndex.has(subject.corporation)) return [];
  const stations = stationsOf(game, subject.corporation).map(({ hex }) => hex.id);
  return [...placesOfCharter(titleOf(game), charterOf(game, subject.corporation)), ...stations];
}
