import { memo } from 'react';
import { useTranslations } from 'use-intl';
import { EDGES, hasEdge, opposite, takesTiles, type GameMap, type Hex } from '../../../engine/index.ts';
import {
  centreOf,
  corners,
  edgeEnds,
  formatPoint,
  outline,
  RADIUS,
  translate,
  type Layout,
  type Point,
} from '../geometry/plane.ts';
import { RIVER_COST_RADIUS, riverCostPoint } from '../scene/labels.ts';
import type { Scene } from '../scene/scene.ts';
import { PAPER, WARNING, WATER } from './palette.ts';
import { Text } from './Text.tsx';

interface Border {
  readonly hex: Hex;
  readonly edge: number;
  readonly ends: readonly [Point, Point];
}

/** Every edge of these hexes, once each. */
function bordersOf(layout: Layout, hexes: readonly Hex[]): Border[] {
  return hexes.flatMap((hex) => {
    const centre = centreOf(layout, hex);
    return EDGES.filter((edge) => edge < 3 || !hex.neighbors[edge]).map((edge) => ({
      hex,
      edge,
      ends: edgeEnds(layout, edge, centre),
    }));
  });
}

/** In rows and columns of hexes. */
const DISTRICT = 6;

/** A browser works through a whole path for each patch of screen that it touches, so none may span the map. */
function districtsOf(hexes: readonly Hex[]): Hex[][] {
  const districts = new Map<string, Hex[]>();
  for (const hex of hexes) {
    const key = [hex.x, hex.y].map((at) => Math.floor(at / DISTRICT)).join();
    districts.set(key, [...(districts.get(key) ?? []), hex]);
  }
  return [...districts.values()];
}

const drawPaths = (paths: readonly string[]) => paths.map((path, index) => path && <path key={index} d={path} />);

/** How far from the land each line of the water lies. */
const WATER_LINES = [44, 27, 13];

/** Lines that follow the coast, as on an engraved chart. Each is the rim that shows between two sizes of the land. */
export const Shore = memo(function Shore({ map }: { readonly map: GameMap }) {
  const coasts = districtsOf(map.hexes.filter(({ neighbors }) => EDGES.some((edge) => !neighbors[edge])));
  const grown = (hex: Hex, margin: number) => outline(corners(map.layout, RADIUS + margin, centreOf(map.layout, hex)));
  const land = (margin: number) => drawPaths(coasts.map((coast) => coast.map((hex) => grown(hex, margin)).join('')));
  return WATER_LINES.map((away, index) => (
    <g key={away} pointerEvents="none">
      <g fill="var(--sea-line)">{land(away)}</g>
      <g fill="var(--sea)">{land(away - 2.5 - 1.5 * index)}</g>
    </g>
  ));
});

const lineOf = ({ ends }: Border): string => `M${ends.map(formatPoint).join('L')}`;

export const Borders = memo(function Borders({ map }: { readonly map: GameMap }) {
  const districts = districtsOf(map.hexes).map((hexes) => bordersOf(map.layout, hexes));
  const where = (test: (border: Border) => unknown) =>
    drawPaths(districts.map((borders) => borders.filter(test).map(lineOf).join('')));
  return (
    <g fill="none" strokeLinecap="round" pointerEvents="none">
      <g stroke="var(--hex-line)" strokeWidth={1.6} strokeLinecap="butt">
        {where(({ hex, edge }) => !hex.design.joined?.includes(edge))}
      </g>
      <g stroke="var(--coast)" strokeWidth={3.5}>
        {where(({ hex, edge }) => !hex.neighbors[edge])}
      </g>
      <g stroke={WATER} strokeWidth={8}>
        {where(({ hex, edge }) => hex.design.rivers?.[edge])}
      </g>
      <g stroke={WARNING} strokeWidth={9}>
        {where(({ hex, edge }) => hex.design.impassable?.includes(edge))}
      </g>
    </g>
  );
});

/** A river shows its cost until track has reached it from both banks. */
export function RiverCosts({ layout, scenes }: { readonly layout: Layout; readonly scenes: readonly Scene[] }) {
  const t = useTranslations('board');
  const unpaid = (hex: Hex | undefined, edge: number) =>
    hex && takesTiles(hex) && !hasEdge(scenes[hex.index]?.face.exits ?? 0, edge);
  const banks = scenes.map(({ hex }) => hex).filter(({ design }) => design.rivers);
  return bordersOf(layout, banks).map(({ hex, edge }) => {
    const amount = hex.design.rivers?.[edge];
    if (amount === undefined || !(unpaid(hex, edge) || unpaid(hex.neighbors[edge], opposite(edge)))) return null;
    return (
      <g
        key={`${hex.id} ${edge}`}
        transform={`${translate(centreOf(layout, hex))} ${translate(riverCostPoint(layout, hex, edge))}`}
      >
        <rect x={-RIVER_COST_RADIUS} y={-10} width={2 * RIVER_COST_RADIUS} height={20} rx={10} fill={WATER} />
        <Text size={15} fill={PAPER} fontWeight={700}>
          {t('money', { amount })}
        </Text>
      </g>
    );
  });
}
