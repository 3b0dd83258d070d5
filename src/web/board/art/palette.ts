import type { Face } from '../../../engine/board/face.ts';
import type { HexDesign } from '../../../engine/board/notation.ts';
import type { Charter } from '../../../engine/components.ts';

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
const ROUTE_COLORS = ['#d4145a', '#1461e0', '#007a6c', '#8a2be2', '#c94f00', '#4d7a00', '#a3208f', '#5a4fcf'] as const;

export const routeColor = (index: number): string => ROUTE_COLORS[index % ROUTE_COLORS.length] ?? INK;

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
