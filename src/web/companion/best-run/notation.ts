import { facesFor, markersOf, must, stationKindsFor } from '../../../engine/index.ts';
import type { Hex, Layout, HexLayout, Title } from '../../../engine/index.ts';

// A layout as text, for a link and for the browser to keep. Links outlive releases, so this notation only ever gains.
// Items are joined by `_`, and their fields by `.`:
//   p.PHASE   c.CORPORATION   r.CORPORATION.TRAIN…   t.HEX.TILE.ROTATION
//   s.HEX.CITY.CORPORATION.KIND   o.HEX.CITY (a spare slot)   m.HEX.PRIVATE.CORPORATION.OPTION

export const MOST_TRAINS = 8;
const MOST_CHARACTERS = 20_000;

export const BARE_HEX: HexLayout = { stations: [], spareSlots: [] };

export const emptyLayout = ({ phases, charters }: Title): Layout => ({
  phase: must(phases[0]).name,
  corporation: must(charters.find(({ kind }) => kind === 'major')).id,
  hexes: {},
  trains: {},
});

const itemsOf = (hex: string, { tile, stations, spareSlots, marker }: HexLayout) => [
  ...(tile ? [['t', hex, tile.id, tile.rotation]] : []),
  ...stations.map(({ city, corporation, kind }) => ['s', hex, city, corporation, kind]),
  ...spareSlots.map((city) => ['o', hex, city]),
  ...(marker ? [['m', hex, marker.company, marker.corporation, marker.option]] : []),
];

export const formatLayout = ({ phase, corporation, hexes, trains }: Layout): string =>
  [
    ['p', phase],
    ['c', corporation],
    ...Object.entries(trains).map(([owner, names]) => ['r', owner, ...names]),
    ...Object.entries(hexes).flatMap(([hex, contents]) => itemsOf(hex, contents)),
  ]
    .map((fields) => fields.join('.'))
    .join('_');

const isCorporation = ({ charters }: Title, id: string) => charters.some((charter) => charter.id === id);

function contentsWith(
  title: Title,
  hex: Hex,
  contents: HexLayout,
  kind: string,
  fields: readonly string[],
): HexLayout | undefined {
  const [first = '', second = '', third] = fields;
  const face = contents.tile ? title.map.face(contents.tile.id, contents.tile.rotation) : hex.printed;
  const city = face.cities.find((each) => String(each) === first);
  if (kind === 't') {
    const fit = facesFor(title, hex).find(({ tile, rotation }) => tile === first && String(rotation) === second);
    return fit && contents === BARE_HEX ? { ...contents, tile: { id: first, rotation: fit.rotation } } : undefined;
  }
  if (kind === 'o') return city === undefined ? undefined : { ...contents, spareSlots: [...contents.spareSlots, city] };
  if (!isCorporation(title, second)) return undefined;
  if (kind === 'm') {
    const marker = markersOf(title).find(({ company, option }) => company === first && option === third);
    return marker && { ...contents, marker: { ...marker, corporation: second } };
  }
  const stationKind = stationKindsFor(title, hex, second).find((each) => each === third);
  const doubled = contents.stations.some((other) => other.city === city && other.corporation === second);
  if (kind !== 's' || city === undefined || !stationKind || doubled) return undefined;
  return { ...contents, stations: [...contents.stations, { city, corporation: second, kind: stationKind }] };
}

function layoutWith(title: Title, layout: Layout, item: string): Layout | undefined {
  const [kind = '', subject = '', ...fields] = item.split('.');
  if (kind === 'p')
    return title.phases.some(({ name }) => name === subject) ? { ...layout, phase: subject } : undefined;
  if (kind === 'c') return isCorporation(title, subject) ? { ...layout, corporation: subject } : undefined;
  if (kind === 'r') {
    const sound = fields.length <= MOST_TRAINS && fields.every((name) => title.trainKinds.has(name));
    if (!sound || !isCorporation(title, subject)) return undefined;
    return { ...layout, trains: { ...layout.trains, [subject]: fields } };
  }
  const hex = title.map.findHex(subject);
  const contents = hex && contentsWith(title, hex, layout.hexes[subject] ?? BARE_HEX, kind, fields);
  return contents && { ...layout, hexes: { ...layout.hexes, [subject]: contents } };
}

/** The layout, or the first item that does not fit the title. */
export function parseLayout(title: Title, text: string): Layout | { readonly misfit: string } {
  if (text.length > MOST_CHARACTERS) return { misfit: text };
  let layout = emptyLayout(title);
  for (const item of text.split('_')) {
    const next = layoutWith(title, layout, item);
    if (!next) return { misfit: item };
    layout = next;
  }
  return layout;
}
