import type { Face, GameMap, HexContents, TileId, TileOffer } from '../../../engine/index.ts';

/** One way to turn a tile, standing for every rotation that looks and plays the same. */
export interface Turning {
  readonly offer: TileOffer;
  readonly rotations: readonly number[];
  /** The hex as it would be. */
  readonly contents: HexContents;
}

export interface TileOption {
  readonly tile: TileId;
  readonly turnings: readonly [Turning, ...Turning[]];
}

/** Equal for two lays that leave the same track, with the same stations on it. */
function appearance(face: Face, contents: HexContents): string {
  const inCity = (city: number) =>
    [...contents.stations, ...contents.reservations]
      .filter((each) => each.city === city)
      .map((each) => each.corporation);
  const stops = face.stops.map(({ kind, revenue, slots, exits }, index) =>
    JSON.stringify([kind, revenue, slots, exits.toSorted(), inCity(index).sort()]),
  );
  return JSON.stringify([face.through, stops.sort()]);
}

/** The offers for one hex, by tile in the title's order, each clockwise from its first rotation. */
export function tileOptions(
  map: GameMap,
  offers: readonly TileOffer[],
  preview: (offer: TileOffer) => HexContents,
): TileOption[] {
  return map.tiles.flatMap(({ id: tile }) => {
    const byLook = new Map<string, Turning>();
    for (const offer of offers.filter((each) => each.tile === tile).sort((a, b) => a.rotation - b.rotation)) {
      const contents = preview(offer);
      const look = `${offer.cost} ${appearance(map.face(tile, offer.rotation), contents)}`;
      const alike = byLook.get(look) ?? { offer, contents, rotations: [] };
      byLook.set(look, { ...alike, rotations: [...alike.rotations, offer.rotation] });
    }
    const [first, ...rest] = byLook.values();
    return first ? [{ tile, turnings: [first, ...rest] as const }] : [];
  });
}
