import { colorRank, EDGES, edgesOf, fitsOn, hasEdge, revenueAt } from '../../engine/index.ts';
import type { EdgeSet, Face, GameMap, Hex } from '../../engine/index.ts';

type Fit = ReturnType<typeof fitsOn>[number];

/** A way through a hex that one more tile would give, or two. Where `to` is `from`, it ends at the stop. */
export interface Link {
  readonly from: number;
  readonly to: number;
  readonly tiles: number;
  /** What the hex would show in the end, and the rank of its colour. */
  readonly face: Face;
  readonly color: number;
  /** What the stop on the way pays; 0 for plain track. */
  readonly revenue: number;
  readonly cost: number;
  /** The tiles with which it can be begun. */
  readonly starts: readonly Face[];
  /** Where its first and its last tile stand in the title's list. */
  readonly firstTile: number;
  readonly lastTile: number;
  /** The same way by other tiles, for when these have run out. */
  readonly fallback: Link | undefined;
}

/** What new tiles could do for a train that comes to one edge of a hex. */
export interface Opening {
  readonly links: readonly Link[];
  /** The link of one tile that ends at a stop, and the edges to which one tile could lead on. */
  readonly arrival: Link | undefined;
  readonly exits: EdgeSet;
}

/** The edges by which a train could leave, and its own if it comes to a stop. */
export const waysFrom = (face: Face, from: number): EdgeSet =>
  (face.through[from] ?? 0) | (face.stopExits[face.stopAt[from] ?? -1] ?? 0);

const revenueFrom = ({ face, design }: Fit, from: number): number =>
  revenueAt(face.stops[face.stopAt[from] ?? -1]?.revenue ?? 0, design.color);

/** The ways to retile a hex, each as its first fit and its last. */
type Retiling = readonly [Fit, Fit];

function linkOf(retilings: readonly Retiling[], from: number, to: number): Link | undefined {
  const merit = ([, last]: Retiling) => revenueFrom(last, from) + edgesOf(last.face.exits).length;
  const fitting = retilings.filter(([, { face }]) => hasEdge(waysFrom(face, from), to));
  const starts = [...new Set(fitting.map(([first]) => first.face))];
  const byTiles = new Map(fitting.map((each) => [each.map(({ tileIndex }) => tileIndex).join(), each]));
  let link: Link | undefined;
  for (const [first, last] of [...byTiles.values()].sort((a, b) => merit(a) - merit(b))) {
    link = {
      from,
      to,
      tiles: first === last ? 1 : 2,
      face: last.face,
      color: colorRank(last.face.color),
      revenue: revenueFrom(last, from),
      cost: first.offer.cost + (first === last ? 0 : last.offer.cost),
      starts,
      firstTile: first.tileIndex,
      lastTile: last.tileIndex,
      fallback: link,
    };
  }
  return link;
}

function openingsOf(map: GameMap, hex: Hex, old: Face): Opening[] {
  const fits = fitsOn(map, hex, old);
  const once = fits.map((fit): Retiling => [fit, fit]);
  // A second tile is only worth the wait at a city.
  const twice = (old.cities.length > 0 ? fits : []).flatMap((first) =>
    fitsOn(map, hex, first.face).map((last): Retiling => [first, last]),
  );
  return EDGES.map((from) => {
    const links = EDGES.flatMap((to) => linkOf(once, from, to) ?? linkOf(twice, from, to) ?? []);
    const single = links.filter(({ tiles }) => tiles === 1);
    const exits = single.reduce((edges, { to }) => edges | (1 << to), 0) & ~(1 << from);
    return { links, arrival: single.find(({ to }) => to === from), exits };
  });
}

/** A map's openings. They depend on the components alone, so they are kept, and hexes that are alike share them. */
export class Openings {
  private readonly map: GameMap;
  private readonly known = new Map<Face, Map<Hex | EdgeSet, readonly Opening[]>>();
  /** By hex, those of the face that was last asked about. */
  private readonly latest: ({ face: Face; byEdge: readonly Opening[] } | undefined)[];

  constructor(map: GameMap) {
    this.map = map;
    this.latest = map.hexes.map(() => undefined);
  }

  at(port: number, face: Face): Opening | undefined {
    let latest = this.latest[port >> 3];
    if (latest?.face !== face) this.latest[port >> 3] = latest = { face, byEdge: this.on(port >> 3, face) };
    return latest.byEdge[port & 7];
  }

  private on(index: number, face: Face): readonly Opening[] {
    const hex = this.map.hexes[index];
    if (!hex) return [];
    const kind = hex.design.rivers || hex.design.futureLabel || hex.design.losesTown ? hex : hex.closed;
    let byKind = this.known.get(face);
    if (!byKind) this.known.set(face, (byKind = new Map<Hex | EdgeSet, readonly Opening[]>()));
    let openings = byKind.get(kind);
    if (!openings) byKind.set(kind, (openings = openingsOf(this.map, hex, face)));
    return openings;
  }
}

const byMap = new WeakMap<GameMap, Openings>();

export function openingsOn(map: GameMap): Openings {
  let openings = byMap.get(map);
  if (!openings) byMap.set(map, (openings = new Openings(map)));
  return openings;
}
