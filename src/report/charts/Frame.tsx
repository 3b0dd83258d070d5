import type { ReactNode } from 'react';
import { useStudy } from '../study.ts';
import styles from './charts.module.css';
import { asPercent, depthIn, type ChartData, type Point } from './data.ts';
import { Mark } from './Mark.tsx';

/** The room around the plot, in pixels. */
const MARGINS = { top: 24, right: 10, bottom: 24, left: 54 } as const;
export const PLOT_AREA = { inset: `${MARGINS.top}px ${MARGINS.right}px ${MARGINS.bottom}px ${MARGINS.left}px` };

/** The height of a name beside the plot, and the width of a flag, as shares of the plot. */
const NAME_HEIGHT = 0.065;
const FLAG_WIDTH = 0.06;
const MOST_NAMES = 11;

/** The series that reach the last point, each as near to the end of its line as the others allow. */
function endsOf(data: ChartData) {
  const depthOf = depthIn(data);
  const ends = data.series
    .flatMap((series, index) => {
      const value = data.points.at(-1)?.values[index];
      return value === undefined ? [] : [{ ...series, depth: depthOf(value) }];
    })
    .sort((a, b) => a.depth - b.depth);
  let above = -Infinity;
  for (const [index, end] of ends.entries()) {
    const lowest = 1 - (ends.length - 1 - index) * NAME_HEIGHT;
    above = end.depth = Math.min(lowest, Math.max(end.depth, above + NAME_HEIGHT));
  }
  return ends.length > MOST_NAMES ? [] : ends;
}

/** Of two short phases in a row, only the later has room for its name. */
function bandsOf({ phases, width }: ChartData) {
  const edge = (index: number) => (phases[index]?.x ?? width) / width;
  return phases.map(({ label }, index) => ({
    label,
    left: asPercent(edge(index)),
    width: asPercent(edge(index + 1) - edge(index)),
    isNamed: index === phases.length - 1 || edge(index + 2) - edge(index) > FLAG_WIDTH,
  }));
}

/** Flags that would cover each other hang one below the other. */
function flagsOf({ flags = [], width }: ChartData) {
  const rows: number[] = [];
  return flags.map(({ x, label }) => {
    const free = rows.findIndex((taken) => x / width - taken > FLAG_WIDTH);
    const row = free < 0 ? rows.length : free;
    rows[row] = x / width;
    return { label, left: asPercent(x / width), row };
  });
}

/** What lies around and behind the lines of a chart: the phases, the flags, and the names at the lines' ends. */
export function Frame({ data, children }: { data: ChartData; children: ReactNode }) {
  const { t } = useStudy().words;
  return (
    <div className={styles.frame}>
      <div className={styles.plot}>
        <div className={styles.area} style={PLOT_AREA} aria-hidden="true">
          {data.phases.length > 0 && <b className={styles.phases}>{t('analysis.chart.phases')}</b>}
          {bandsOf(data).map(({ label, left, width, isNamed }) => (
            <span
              key={label}
              className={styles.phase}
              title={t('analysis.chart.phase', { phase: label })}
              style={{ left, width }}
            >
              {isNamed && <b>{label}</b>}
            </span>
          ))}
        </div>
        {children}
        <div className={styles.area} style={PLOT_AREA} aria-hidden="true">
          {flagsOf(data).map(({ label, left, row }) => (
            <span key={label} className={styles.flag} style={{ left }}>
              <b style={{ translate: `-50% ${row * 110}%` }}>{label}</b>
            </span>
          ))}
        </div>
      </div>
      <div className={styles.ends} style={{ marginTop: MARGINS.top, marginBottom: MARGINS.bottom }} aria-hidden="true">
        {endsOf(data).map(({ name, pen, depth }, index) => (
          <span key={index} style={{ top: asPercent(depth) }}>
            <Mark pen={pen} />
            <span>{name}</span>
          </span>
        ))}
      </div>
    </div>
  );
}

interface LegendProps {
  readonly data: ChartData;
  /** Whose values it reads out. */
  readonly point: Point;
  readonly singled?: number | undefined;
  readonly onSingle?: (series: number | undefined) => void;
}

export function Legend({ data: { series, format }, point, singled, onSingle }: LegendProps) {
  const { t } = useStudy().words;
  return (
    <ul className={styles.legend}>
      {series.map(({ name, pen }, index) => {
        const value = point.values[index];
        const entry = (
          <>
            <Mark pen={pen} line />
            <span>{name}</span> <b>{value === undefined ? t('common.none') : format(value)}</b>
          </>
        );
        const isSingled = index === singled;
        return (
          <li key={index}>
            {onSingle ? (
              <button type="button" aria-pressed={isSingled} onClick={() => onSingle(isSingled ? undefined : index)}>
                {entry}
              </button>
            ) : (
              <div>{entry}</div>
            )}
          </li>
        );
      })}
    </ul>
  );
}
