import { edgesOf, hasEdge, opposite } from '../../../engine/index.ts';
import type { Charter, CompanyId, Face, Hex, HexDesign, Revenue } from '../../../engine/index.ts';
import { partOf, pointsAlong } from '../geometry/arcs.ts';
import type { Plan } from '../geometry/plan.ts';
import { APOTHEM, bearing, edgeAngle, midpoint, ORIGIN, polar, type Layout, type Point } from '../geometry/plane.ts';
import { box, disc, type Size } from '../geometry/shapes.ts';
import { findSpots, type Ground, type Spot, type Wish } from '../geometry/spots.ts';
import { textWidth, waysToSet, widestLine } from '../geometry/text.ts';
import { SPIKE, TRACK_WIDTH } from '../geometry/track.ts';
import type { Mark } from '../../titles/room.ts';

/** Whatever is written or stamped on a hex beside its track and stops. */
export type Label =
  | { readonly kind: 'name'; readonly lines: readonly string[] }
  | { readonly kind: 'revenues'; readonly revenue: Exclude<Revenue, number>; readonly columns: number }
  | { readonly kind: 'revenue'; readonly revenue: Revenue }
  | { readonly kind: 'letters'; readonly text: string }
  | ({ readonly kind: 'future' } & NonNullable<HexDesign['futureLabel']>)
  | { readonly kind: 'terrain'; readonly terrain: NonNullable<HexDesign['terrain']>; readonly cost: number }
  | { readonly kind: 'cost'; readonly cost: number }
  | { readonly kind: 'blocked'; readonly company: CompanyId }
  | { readonly kind: 'claim'; readonly charter: Charter }
  | { readonly kind: 'mark'; readonly mark: Mark };

/** What belongs to the place, whichever tile lies there. */
export interface Place {
  readonly hex: Hex;
  readonly blockedBy: CompanyId | undefined;
  readonly claims: readonly Charter[];
  /** What the title itself puts there. */
  readonly marks: readonly Mark[];
}

export const FONT = { name: 21, letters: 30, tag: 18 };
export const REVENUE_CELL = { width: 33, height: 27 };
const TAG_HEIGHT = 24;
/** The room for a tag's symbol and its margins. */
const TAG_EXTRA = 27;
export const RIVER_COST_RADIUS = 17;

export const tagSize = (text: string): Size => box(textWidth(text, FONT.tag) + TAG_EXTRA, TAG_HEIGHT, 6);

export function sizeOf(label: Label): Size {
  switch (label.kind) {
    case 'name':
      return box(widestLine(label.lines, FONT.name) + 2, label.lines.length * FONT.name);
    case 'revenue':
      return box(36, 27, 8);
    case 'revenues': {
      const rows = Math.ceil(Object.keys(label.revenue).length / label.columns);
      return box(label.columns * REVENUE_CELL.width + 2, rows * REVENUE_CELL.height + 2);
    }
    case 'letters':
      return box(textWidth(label.text, FONT.letters) + 2, 25);

    case 'terrain':
      return box(54, 50, 8);
    case 'cost':
      return box(40, 20);
    case 'blocked':
      return tagSize(label.company);
    case 'claim':
      return tagSize(label.charter.id);
    case 'mark':
      return label.mark.size;
    case 'future':
      return box(34, 34, 15);
  }
}

/** How far a label goes to keep off track. */
const DETOUR = { table: 35, name: 85, badge: 150 };

const SECOND_BEST = 10;
const LAST_RESORT = 250;

/** The best form comes first. One of another kind says less, and is the last resort. */
const wish = (near: Point, trackCost: number, ...labels: Label[]): Wish<Label> => ({
  forms: labels.map((content, rank) => ({
    content,
    size: sizeOf(content),
    cost: content.kind === labels[0]?.kind ? rank * SECOND_BEST : LAST_RESORT,
  })),
  near,
  trackCost,
});

function revenueWishes(face: Face, plan: Plan): Wish<Label>[] {
  // The parts of one big city show their common revenue once.
  const shared =
    face.stops.length > 1 && face.stops.every(({ group, revenue }) => group && revenue === face.stops[0]?.revenue);
  return (shared ? face.stops.slice(0, 1) : face.stops).flatMap(({ revenue, hidden, kind }, index) => {
    if (hidden || revenue === 0) return [];
    if (typeof revenue !== 'number') {
      const count = Object.keys(revenue).length;
      const forms = [...new Set([count, 2])].map((columns): Label => ({ kind: 'revenues', revenue, columns }));
      return [wish({ x: 0, y: kind === 'offboard' ? 12 : 48 }, DETOUR.table, ...forms, { kind: 'revenue', revenue })];
    }
    const centre = plan.stops[index]?.centre ?? ORIGIN;
    // Leaning away from the other stop shows whose revenue it is.
    const other = plan.stops[1 - index];
    const near = polar(14, other ? bearing(other.centre, centre) : 0.4, centre);
    return [wish(shared ? ORIGIN : near, DETOUR.badge, { kind: 'revenue', revenue })];
  });
}

function placeWishes(face: Face, place: Place): Wish<Label>[] {
  const {
    hex: { design },
    blockedBy,
    marks,
  } = place;
  const badge = (x: number, y: number, label: Label) => wish({ x, y }, DETOUR.badge, label);
  const future = design.futureLabel?.label === face.label ? undefined : design.futureLabel;
  return [
    ...place.claims.map((charter) => badge(0, 36, { kind: 'claim', charter })),
    ...(blockedBy === undefined ? [] : [badge(0, 44, { kind: 'blocked', company: blockedBy })]),
    ...(future ? [badge(-52, 0, { kind: 'future', ...future })] : []),
    ...marks.filter(({ city }) => !city).map((mark) => wish(mark.near, DETOUR.badge, { kind: 'mark', mark })),
  ];
}

function wishesOf(face: Face, plan: Plan, place: Place | undefined): Wish<Label>[] {
  const { name, terrain } = place?.hex.design ?? {};
  const { label, cost, tile } = face;
  const bare = face.stops.length === 0 && name === undefined;
  const costLabel: Label = terrain && tile === null ? { kind: 'terrain', terrain, cost } : { kind: 'cost', cost };
  const optional = (each: Wish<Label>): Wish<Label> => ({ ...each, optional: true });

  const names = name === undefined ? [] : waysToSet(name).map((lines): Label => ({ kind: 'name', lines }));
  const lone = face.stops.every((stop) => stop.kind !== 'city');
  const named = wish({ x: 0, y: lone ? -30 : -42 }, DETOUR.name, ...names);
  // The printed map names every place; a crowded tile need not.
  const naming = names.length === 0 ? [] : [tile === null ? named : optional(named)];
  const revenues = revenueWishes(face, plan);
  const ofCities = (place?.marks ?? []).flatMap((mark) => {
    if (!mark.city) return [];
    const centre = plan.stops[mark.city.stop]?.centre;
    return { ...wish(centre ?? mark.near, DETOUR.name, { kind: 'mark', mark }), pull: centre ? 5 : 1 };
  });
  const table = face.stops.some(({ kind, revenue }) => kind === 'city' && typeof revenue !== 'number');
  return [
    // The name has first pick, except that a table of revenues needs the room, and that among several stops
    // whatever belongs to one of them must stand next to it.
    ...(face.stops.length > 1
      ? [ofCities, revenues, naming]
      : table
        ? [revenues, naming, ofCities]
        : [naming, revenues, ofCities]
    ).flat(),
    ...(cost > 0 ? [wish({ x: 0, y: bare ? 0 : 36 }, DETOUR.badge, costLabel)] : []),
    ...(label === undefined ? [] : [wish({ x: -54, y: 8 }, DETOUR.badge, { kind: 'letters', text: label })]),
    ...(place ? placeWishes(face, place) : []),
  ];
}

/** The middle of the edge or, where printed track arrives there, a little along it. */
export function riverCostPoint(layout: Layout, hex: Hex, edge: number): Point {
  const angle = edgeAngle(layout, edge);
  const taken = hasEdge(hex.printed.exits, edge) || hasEdge(hex.neighbors[edge]?.printed.exits ?? 0, opposite(edge));
  return polar(taken ? 28 : 0, angle + (edge < 3 ? -Math.PI : Math.PI) / 2, polar(APOTHEM, angle));
}

function groundOf(layout: Layout, face: Face, plan: Plan, hex?: Hex): Ground {
  const stops = plan.stops.flatMap(({ seats, rim, centre, radius }, index) => {
    if (face.stops[index]?.kind === 'offboard') return [];
    const joints = rim.map((seat, place) => midpoint(seat, rim.at(place - 1) ?? centre));
    return [...seats, ...(rim.length > 1 ? joints : [])].map((point) => disc(point, radius + 2));
  });
  const rivers = hex
    ? Object.keys(hex.design.rivers ?? {}).map((edge) =>
        disc(riverCostPoint(layout, hex, Number(edge)), RIVER_COST_RADIUS),
      )
    : [];
  // A label may lie across track, but never hides that it reaches an edge.
  const mouths = edgesOf(face.exits).map((edge) => disc(polar(APOTHEM - 4, edgeAngle(layout, edge)), TRACK_WIDTH / 2));
  const solid = [...stops, ...rivers, ...mouths];
  // Of the track to a city that only ends routes, the spikes alone are drawn. They stay in sight, and the rest is free.
  if (face.stops.some(({ kind }) => kind === 'city') && plan.pieces.every(({ terminal }) => terminal)) {
    const spikes = plan.pieces.flatMap(({ arc }) => pointsAlong(partOf(arc, 0, 0.8 * SPIKE), 9));
    return { layout, solid: [...solid, ...spikes.map((point) => disc(point, 3))], track: [] };
  }
  const track = plan.pieces.flatMap(({ arc }) => pointsAlong(arc, 9)).map((point) => disc(point, TRACK_WIDTH / 2 + 3));
  return { layout, solid, track };
}

/** The labels of a face, each in a spot of its own. Without a place, those of a tile in the supply. */
export const labelsOf = (layout: Layout, face: Face, plan: Plan, place?: Place): Spot<Label>[] =>
  findSpots(groundOf(layout, face, plan, place?.hex), wishesOf(face, plan, place));
