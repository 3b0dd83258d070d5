import type { Face } from '../../../engine/board/face.ts';
import type { HexDesign } from '../../../engine/board/notation.ts';

// The board keeps its own colours whatever the theme, as a printed one would.

export const INK = '#1e2422';
export const PAPER = '#ffffff';
export const WATER = '#2f7fc1';
export const WARNING = '#b3261e';

export const FILLS: Readonly<Record<Face['color'], string>> = {
  white: '#e9e8cf',
  yellow: '#f9dc5c',
  green: '#7fc47f',
  brown: '#cf9868',
  gray: '#bfc3c6',
  red: '#e98a7c',
  blue: '#a9d0ea',
};

/** Open land hints at its terrain even when the map is too small to read. */
export const TERRAIN_FILLS: Readonly<Record<NonNullable<HexDesign['terrain']>, string>> = {
  water: '#d8e6e2',
  mountain: '#dfd3b8',
  hill: '#e4ddc2',
  swamp: '#d6e0c6',
};

/** All are dark enough to carry white text, and none is a tile's colour. */
const ROUTE_COLORS = ['#d4145a', '#1461e0', '#8a2be2', '#c94f00', '#007d80', '#4d7a00', '#a3208f', '#5a4fcf'] as const;

export const routeColor = (index: number): string => ROUTE_COLORS[index % ROUTE_COLORS.length] ?? INK;
