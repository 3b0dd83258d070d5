import { facesFor, markersOf, must, stationKindsFor } from '../../../engine/index.ts';
import type { Hex, Layout, Site, Title } from '../../../engine/index.ts';

// A layout as text, for a link and for the browser to keep. Links outlive releases, so this notation only ever gains.
// Items are joined by `_`, and their fields by `.`:
//   p.PHASE   c.CORPORATION   r.CORPORATION.TRAIN…   t.HEX.TILE.ROTATION
//   s.HEX.CITY.CORPORATION.KIND   o.HEX.CITY (a spare slot)   m.HEX.PRIVATE.CORPORATION.OPTION

export const MOST_TRAINS = 8;
const MOST_CHARACTERS = 20_000;

export const EMPTY_SITE: Site = { stations: [], spareSlots: [] };

export const emptyLayout = ({ phases, charters }: Title): Layout => ({
  phase: must(phases[0]).name,
  corporation: must(charters.find(({ kind }) => kind === 'major')).id,
  sites: {},
  trains: {},
});

const itemsOf = (hex: string, { tile, stations, spareSlots, marker }: Site) => [
  ...(tile ? [['t', hex, tile.id, tile.rotation]] : []),
  ...stations.map(({ city, corporation, kind }) => ['s', hex, city, corporation, kind]),
  ...spareSlots.map((city) => ['o', hex, city]),
  ...(marker ? [['m', hex, marker.company, marker.corporation, marker.option]] : []),
];

export const formatLayout = ({ phase, corporation, sites, trains }: Layout): string =>
  [
    ['p', phase],
    ['c', corporation],
    ...Object.entries(trains).map(([owner, names]) => ['r', owner, ...names]),
    ...Object.entries(sites).flatMap(([hex, site]) => itemsOf(hex, site)),
  ]
    .map((fields) => fields.join('.'))
    .join('_');

const isCorporation = ({ charters }: Title, id: string) => charters.some((charter) => charter.id === id);

function siteWith(title: Title, hex: Hex, site: Site, kind: string, fields: readonly string[]): Site | undefined {
  const [first = '', second = '', third] = fields;
  const face = site.tile ? title.map.face(site.tile.id, site.tile.rotation) : hex.printed;
  const city = face.cities.find((each) => String(each) === first);
  if (kind === 't') {
    const fit = facesFor(title, hex).find(({ tile, rotation }) => tile === first && String(rotation) === second);
    return fit && site === EMPTY_SITE ? { ...site, tile: { id: first, rotation: fit.rotation } } : undefined;
  }
  if (kind === 'o') return city === undefined ? undefined : { ...site, spareSlots: [...site.spareSlots, city] };
  if (!isCorporation(title, second)) return undefined;
  if (kind === 'm') {
    const marker = markersOf(title).find(({ company, option }) => company === first && option === third);
    return marker && { ...site, marker: { ...marker, corporation: second } };
  }
  const stationKind = stationKindsFor(title, hex, second).find((each) => each === third);
  const doubled = site.stations.some((other) => other.city === city && other.corporation === second);
  if (kind !== 's' || city === undefined || !stationKind || doubled) return undefined;
  return { ...site, stations: [...site.stations, { city, corporation: second, kind: stationKind }] };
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
  const site = hex && siteWith(title, hex, layout.sites[subject] ?? EMPTY_SITE, kind, fields);
  return site && { ...layout, sites: { ...layout.sites, [subject]: site } };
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
