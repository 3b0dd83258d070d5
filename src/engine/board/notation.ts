import type { CompanyId, HexId, TileId } from '../game/ids.ts';

// The notation in which titles write their maps and tiles. Edges are numbered 0 to 5, clockwise (C1.2).

/** The colours of tiles, oldest first. */
export const COLORS = ['yellow', 'green', 'brown', 'gray'] as const;
export type Color = (typeof COLORS)[number];

/** A fixed amount, or one for each colour from which it changes. A train of unlimited length may have its own. */
export type Revenue = number | Readonly<Partial<Record<Color | 'diesel', number>>>;

export interface Stop {
  /** No train passes a barrier or ends there. */
  readonly kind: 'city' | 'town' | 'offboard' | 'barrier';
  readonly revenue: Revenue;
  /** The edges that its track reaches. One that is listed twice carries two lanes. */
  readonly exits: readonly number[];
  readonly slots: number;
  /** A route holds at most one stop of a group. */
  readonly group?: string;
  /** A route may end here but not pass through. */
  readonly terminal?: true;
  /** The exits by which a route may only begin or end here. No trail leaves by one. */
  readonly terminalExits?: readonly number[];
  /** Where to draw it: in the centre, or half-way to that edge (2.5 is the corner between edges 2 and 3). */
  readonly at?: number | 'center';
  /** The other hex of its area shows the revenue. */
  readonly hidden?: true;
}

/** What a tile or a printed hex shows. */
export interface Drawing {
  readonly label?: string;
  /** The price of laying a tile on top of it. */
  readonly cost?: number;
  readonly stops?: readonly Stop[];
  /** Track from edge to edge. Lines that cross do not join. */
  readonly lines?: readonly (readonly [number, number])[];
  /** The edges at which two lines stay apart, as lanes. */
  readonly lanes?: readonly number[];
  /** Edges that all meet in the centre, without a stop. */
  readonly junction?: readonly number[];
  /** Track that no train uses: it only lets a neighbour's track point here. */
  readonly stubs?: readonly number[];
  /** Track joins its two stops. */
  readonly linked?: true;
}

export interface TileDesign extends Drawing {
  readonly id: TileId;
  readonly color: Color;
  /** `Infinity` where unlimited; 0 for a tile that only a phase lays. */
  readonly count: number;
  /** The only rotations allowed. */
  readonly rotations?: readonly number[];
  /** Tiles that it may not replace, though it would fit. */
  readonly notOver?: readonly TileId[];
  /** It is in the supply only in a game with this option. */
  readonly onlyWithOption?: string;
  /** No corporation lays it, but only this private's power. */
  readonly onlyByPrivate?: CompanyId;
}

/** A title declares its own marks here, from its folder. */
export interface HexDesign extends Drawing {
  /** White unless given. */
  readonly color?: 'yellow' | 'green' | 'gray' | 'red' | 'blue';
  readonly name?: string;
  readonly terrain?: 'water' | 'mountain' | 'waterAndMountain' | 'hill' | 'swamp';
  readonly impassable?: readonly number[];
  /** By edge, the cost of first laying track up to a river. */
  readonly rivers?: Readonly<Record<number, number>>;
  /** Edges across which the same off-board area goes on. */
  readonly joined?: readonly number[];
  /** From tiles of that colour on, the hex takes only tiles with that label. */
  readonly futureLabel?: { readonly label: string; readonly color: Color };
  /** Its first tile replaces the printed town and keeps the city. */
  readonly losesTown?: true;
  /** The edge to an off-board area that a route visits together with this hex's city, as one stop, or not at all. */
  readonly gate?: number;
  /** One run may use track on only one of these edges. */
  readonly exclusiveEdges?: readonly number[];
  /** The tile that a phase lays here in place of the barrier. */
  readonly opensAs?: TileId;
}

export interface MapDesign {
  readonly layout: 'pointy' | 'flat';
  /** Hexes of open land with nothing on them, separated by white space. */
  readonly open: string;
  readonly hexes: Readonly<Record<HexId, HexDesign>>;
}

type StopDetails = Partial<Omit<Stop, 'kind' | 'revenue' | 'exits'>>;

const stopOf =
  (kind: Stop['kind'], slots: number) =>
  (revenue: Revenue = 0, exits: readonly number[] = [], details: StopDetails = {}): Stop => ({
    kind,
    revenue,
    exits,
    slots,
    ...details,
  });

export const city = stopOf('city', 1);
export const town = stopOf('town', 0);
export const offboard = stopOf('offboard', 0);
export const barrier = stopOf('barrier', 0);

/** C5.13: the amount of the latest colour that the phase allows and that the stop lists. */
export function revenueAt(revenue: Revenue, newest: Color): number {
  if (typeof revenue === 'number') return revenue;
  let amount = 0;
  for (const color of COLORS) {
    amount = revenue[color] ?? amount;
    if (color === newest) break;
  }
  return amount;
}
