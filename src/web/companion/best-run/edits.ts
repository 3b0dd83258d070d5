import { colorRank, edgesOf, faceOn, facesFor, hasEdge, opposite, retile, titleOf } from '../../../engine/index.ts';
import type { Face, Game, Hex, Layout, Phase, HexLayout, TileId, Title } from '../../../engine/index.ts';
import { BARE_HEX } from './notation.ts';

export const contentsIn = ({ hexes }: Layout, hex: Hex): HexLayout => hexes[hex.id] ?? BARE_HEX;

export const withContents = (layout: Layout, hex: Hex, changes: Partial<HexLayout>): Layout => ({
  ...layout,
  hexes: { ...layout.hexes, [hex.id]: { ...contentsIn(layout, hex), ...changes } },
});

/** A phase that has been forgotten would give a wrong revenue, so it keeps up with the tiles and trains. */
function reaching(title: Title, layout: Layout, suits: (phase: Phase) => boolean): Layout {
  const first = title.phases.findIndex(suits);
  const later = first > title.phases.findIndex(({ name }) => name === layout.phase);
  return { ...layout, phase: (later ? title.phases[first]?.name : undefined) ?? layout.phase };
}

/** The hex's printed face takes its tile off. */
export function withFace(title: Title, layout: Layout, hex: Hex, { tile, rotation, color }: Face): Layout {
  const contents = retile(title, hex, contentsIn(layout, hex), tile === null ? undefined : { id: tile, rotation });
  const laid = withContents(layout, hex, contents);
  return tile === null ? laid : reaching(title, laid, (phase) => colorRank(phase.color) >= colorRank(color));
}

export const trainsOf = ({ trains, corporation }: Layout): readonly string[] => trains[corporation] ?? [];

export const withTrains = (layout: Layout, names: readonly string[]): Layout => ({
  ...layout,
  trains: { ...layout.trains, [layout.corporation]: names },
});

export const withTrain = (title: Title, layout: Layout, name: string): Layout =>
  reaching(title, withTrains(layout, [...trainsOf(layout), name]), ({ startedBy }) => startedBy.includes(name));

/** There is one of each marker, so it leaves the hex where it was. */
export function withMarker(layout: Layout, hex: Hex, marker: HexLayout['marker']): Layout {
  const hexes = Object.entries(layout.hexes).map(
    ([id, contents]) =>
      [id, contents.marker?.company === marker?.company ? { ...contents, marker: undefined } : contents] as const,
  );
  return withContents({ ...layout, hexes: Object.fromEntries(hexes) }, hex, { marker });
}

const looksOf = ({ through, stops }: Face): string =>
  JSON.stringify([
    through,
    stops.map(({ kind, revenue, exits }) => JSON.stringify([kind, revenue, exits.toSorted()])).sort(),
  ]);

export const looksAlike = (one: Face, other: Face): boolean =>
  one.tile === other.tile && looksOf(one) === looksOf(other);

/** By tile, its different rotations on a hex. Those that meet the most track come first. */
export function turningsOn(game: Game, hex: Hex): Map<TileId, Face[]> {
  const title = titleOf(game);
  const meets = (edge: number) => {
    const neighbor = hex.neighbors[edge];
    return neighbor !== undefined && hasEdge(faceOn(game, neighbor).exits, opposite(edge));
  };
  const met = (face: Face) => edgesOf(face.exits).filter(meets).length;
  const faces = facesFor(title, hex).sort((a, b) => met(b) - met(a) || a.rotation - b.rotation);
  const byTile = title.map.tiles
    .toSorted((a, b) => colorRank(a.color) - colorRank(b.color))
    .map(({ id }) => {
      const own = faces.filter(({ tile }) => tile === id);
      return [id, own.filter((face) => own.find((other) => looksAlike(face, other)) === face)] as const;
    });
  return new Map(byTile.filter(([, turnings]) => turnings.length > 0));
}
