import { memo } from 'react';
import { useStudy } from '../study.ts';
import styles from './charts.module.css';
import { asPercent, depthIn, levelsOf, type ChartData, type Tick } from './data.ts';
import { PLOT_AREA } from './Frame.tsx';

const FADED = 0.16;
/** The least distance between two labels of the axis, as a share of a narrow plot and of a wide one. */
const GAPS = { narrow: 0.15, wide: 0.05 };

function thinned(ticks: readonly Tick[], gap: number): Tick[] {
  let taken = -Infinity;
  return ticks.filter(({ x }) => x - taken >= gap && (taken = x));
}

interface PlotProps {
  readonly data: ChartData;
  /** None where something over it speaks for it. */
  readonly label?: string;
  readonly singled?: number | undefined;
}

/** The axes and the lines. They are laid out in percentages, so they fit any screen with no script. */
export const Plot = memo(function Plot({ data, label, singled }: PlotProps) {
  const { t } = useStudy().words;
  const { series, points, width, format } = data;
  const depthOf = depthIn(data);
  const lines = series.map(({ name, pen }, index) => ({
    pen,
    name,
    spots: points.flatMap(({ x, values, label, plain }) => {
      const value = values[index];
      return value === undefined ? [] : [{ x: x / width, y: depthOf(value), when: label, value, plain }];
    }),
  }));
  const ticks = thinned(data.ticks, GAPS.wide * width);
  const few = thinned(ticks, GAPS.narrow * width);
  return (
    <div className={styles.drawing} style={PLOT_AREA}>
      <svg width="100%" height="100%" role="img" aria-label={label} aria-hidden={!label}>
        {levelsOf(data).levels.map((level) => (
          <svg aria-hidden="true" key={level} y={asPercent(depthOf(level))}>
            <line x2="100%" />
            <text x={-5} dy="0.35em" textAnchor="end">
              {format(level)}
            </text>
          </svg>
        ))}
        {ticks.map((tick) => (
          <svg
            key={tick.x}
            aria-hidden="true"
            x={asPercent(tick.x / width)}
            y="100%"
            className={few.includes(tick) ? undefined : styles.spare}
          >
            <line y2={4} />
            <text dy={17} textAnchor="middle">
              {tick.label}
            </text>
          </svg>
        ))}
        {lines.map(({ name, pen, spots }, index) => (
          <g
            key={index}
            style={{ color: pen.color }}
            aria-hidden="true"
            opacity={singled === undefined || singled === index ? 1 : FADED}
          >
            <svg viewBox="0 0 1 1" preserveAspectRatio="none">
              <polyline
                points={spots.map(({ x, y }) => `${x.toFixed(4)},${y.toFixed(4)}`).join(' ')}
                strokeDasharray={pen.dash}
                strokeWidth={singled === index ? 3 : 1.8}
              />
            </svg>
            {spots.map(
              ({ x, y, when, value, plain }, at) =>
                !plain && (
                  <svg key={at} x={asPercent(x)} y={asPercent(y)}>
                    <path className={styles.shape} d={pen.shape}>
                      <title>{t('analysis.chart.reading', { when, values: `${name} ${format(value)}` })}</title>
                    </path>
                  </svg>
                ),
            )}
          </g>
        ))}
      </svg>
    </div>
  );
});
