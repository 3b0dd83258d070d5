import type { Charter, Face, HexDesign } from '../../../engine/index.ts';

// Track, cities and stations look the same in either theme. What does not is in ui/board-colors.css.

export const INK = '#1e2422';
export const PAPER = '#ffffff';
export const WATER = 'var(--river)';
export const WARNING = '#b3261e';

export const FILLS: Readonly<Record<Face['color'], string>> = {
  white: 'var(--land)',
  yellow: 'var(--tile-yellow)',
  green: 'var(--tile-green)',
  brown: 'var(--tile-brown)',
  gray: 'var(--tile-gray)',
  red: 'var(--tile-red)',
  blue: 'var(--tile-blue)',
};

/** Open land hints at its terrain even when the map is too small to read. */
export const TERRAIN_FILLS: Readonly<Record<NonNullable<HexDesign['terrain']>, string>> = {
  water: 'var(--land-water)',
  mountain: 'var(--land-mountain)',
  waterAndMountain: 'var(--land-mountain)',
  hill: 'var(--land-hill)',
  swamp: 'var(--land-swamp)',
};

/** All are dark enough to carry white text, and none is a tile's colour. */
const ROUTE_COLORS = ['#d4145a', '#1461e0', '#007a6c', '#8a2be2', '#c94f00', '#4d7a00', '#a3208f', '#5a4fcf'] as const;

export const routeColor = (index: number): string => ROUTE_COLORS[index % ROUTE_COLORS.length] ?? INK;

/** The white line along the middle of each route, which tells them apart without their colours. The first has none. */
const ROUTE_DASHES = [
  undefined,
  '0 14',
  '16 15',
  '1000',
  '16 12 0 12',
  '0 10 0 26',
  '38 14',
  '16 11 0 11 0 11',
] as const;

export const routeDash = (index: number): string | undefined => ROUTE_DASHES[index % ROUTE_DASHES.length];

/** The relative luminance of `#rrggbb`, near enough. */
function luminance(color: string): number {
  const channel = (at: number) => (Number.parseInt(color.slice(at, at + 2), 16) / 255) ** 2.2;
  return 0.2126 * channel(1) + 0.7152 * channel(3) + 0.0722 * channel(5);
}

/** Above this, white letters have a contrast of less than 4.5 to 1. */
const TOO_LIGHT_FOR_WHITE = 0.18;

/** The charter's own letters, except that white gives way on a light colour. */
export const lettersOn = ({ color, textColor }: Charter): string =>
  luminance(color) > TOO_LIGHT_FOR_WHITE ? '#000000' : textColor;
