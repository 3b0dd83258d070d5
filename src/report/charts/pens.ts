import { lch } from 'd3-color';
import type { Charter, PlayerId } from '../../engine/index.ts';
import { seriesColor } from '../../ui/theme.ts';

/** How a series is drawn. Its shape and dash tell it apart without its colour. */
export interface Pen {
  readonly color: string;
  /** A path about the origin, some 8 pixels across. */
  readonly shape: string;
  readonly dash?: string | undefined;
}

const SHAPES = [
  'M-3.6 0a3.6 3.6 0 1 0 7.2 0a3.6 3.6 0 1 0-7.2 0',
  'M-3.2-3.2h6.4v6.4h-6.4z',
  'M0-4.4 4.3 3.2h-8.6z',
  'M0-4.6 4.2 0 0 4.6-4.2 0z',
  'M0 4.4 4.3-3.2h-8.6z',
  'M-1.4-4.2h2.8v2.8h2.8v2.8h-2.8v2.8h-2.8v-2.8h-2.8v-2.8h2.8z',
  'M-4-2-2-4 0-2 2-4 4-2 2 0 4 2 2 4 0 2-2 4-4 2-2 0z',
] as const;
const DASHES = [undefined, '6 3', '2 3', '8 3 2 3', '12 4'];

const nthPen = (index: number, color: string): Pen => ({
  color,
  shape: SHAPES[index % SHAPES.length] ?? SHAPES[0],
  dash: DASHES[Math.floor(index / SHAPES.length) % DASHES.length],
});

export const playerPen = (player: PlayerId): Pen => nthPen(player, seriesColor(player));

/** The same hue, at a lightness that shows on a light ground and on a dark one. */
function midTone(color: string): string {
  const { l, c, h } = lch(color);
  return lch(Math.min(60, Math.max(48, l)), c, h).formatHex();
}

/** A major keeps its hue. Other corporations are all printed alike, and so get a series' colour. */
export const corporationPen = ({ kind, color }: Charter, index: number): Pen =>
  nthPen(index, kind === 'major' ? midTone(color) : seriesColor(index));

/** For what belongs to nobody, or is shown only for comparison. */
export const plainPen: Pen = { color: 'var(--series-8)', shape: SHAPES[0] };
