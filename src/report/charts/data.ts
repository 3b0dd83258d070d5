import { scaleLinear } from 'd3-scale';
import type { Pen } from './pens.ts';

export interface Series {
  readonly name: string;
  readonly pen: Pen;
}

/** Every round is one unit of `x` wide, so the end of the first is at 1. */
export interface Point {
  readonly x: number;
  readonly label: string;
  /** By series. */
  readonly values: readonly (number | undefined)[];
  readonly moment: number;
  /** By series, where each has a moment of its own. */
  readonly moments?: readonly (number | undefined)[];
  /** Drawn without the series' shapes. */
  readonly plain?: boolean;
}

export interface Tick {
  readonly x: number;
  readonly label: string;
}

export interface ChartData {
  readonly series: readonly Series[];
  readonly points: readonly Point[];
  /** The number of rounds. */
  readonly width: number;
  readonly ticks: readonly Tick[];
  /** Where each phase began. */
  readonly phases: readonly Tick[];
  /** Upright lines through moments of note. */
  readonly flags?: readonly Tick[];
  readonly format: (value: number) => string;
}

const GRID_LINES = 4;

/** Round values that take in 0 and every point. */
export function levelsOf({ points }: ChartData): { levels: number[]; least: number; most: number } {
  const values = points.flatMap((point) => point.values.filter((value) => value !== undefined));
  const scale = scaleLinear([Math.min(0, ...values), Math.max(0, ...values) || GRID_LINES], [0, 1]).nice(
    GRID_LINES + 1,
  );
  const [least = 0, most = 1] = scale.domain();
  return { levels: scale.ticks(GRID_LINES + 1), least, most };
}

/** How far down the plot a value is drawn, from 0 to 1. */
export function depthIn(data: ChartData): (value: number) => number {
  const { least, most } = levelsOf(data);
  return scaleLinear([least, most], [1, 0]);
}

export const asPercent = (share: number): string => `${(100 * share).toFixed(2)}%`;
