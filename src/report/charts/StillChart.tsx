import { Card } from '../../ui/Card.tsx';
import charts from './charts.module.css';
import { asPercent, depthIn, levelsOf, type ChartData, type Tick } from './data.ts';
import { Frame, Legend, PLOT_AREA } from './Frame.tsx';
import parts from '../parts.module.css';
import { useStudy } from '../study.ts';
import styles from '../page.module.css';

/** The least distance between two labels of the axis, as a share of a narrow plot and of a wide one. */
const GAPS = { narrow: 0.15, wide: 0.05 };

function thinned(ticks: readonly Tick[], gap: number): Tick[] {
  let taken = -Infinity;
  return ticks.filter(({ x }) => x - taken >= gap && (taken = x));
}

/** A chart that needs no script, which recharts does. It is laid out in percentages, so it fits any screen. */
export function StillChart({ heading, about, data }: { heading: string; about: string; data: ChartData }) {
  const { t } = useStudy().words;
  const { series, points, width, format } = data;
  const last = points.at(-1);
  if (!last) return null;
  const depthOf = depthIn(data);
  const lines = series.map(({ name, pen }, index) => ({
    pen,
    name,
    spots: points.flatMap(({ x, values, label, plain }) => {
      const value = values[index];
      return value === undefined ? [] : [{ x: x / width, y: depthOf(value), label, value, plain }];
    }),
  }));
  const ticks = thinned(data.ticks, GAPS.wide * width);
  const few = thinned(ticks, GAPS.narrow * width);
  return (
    <Card heading={heading}>
      <p className={parts.about}>{about}</p>
      <div className={charts.chart}>
        <Frame data={data}>
          <div className={styles.plot} style={PLOT_AREA}>
            <svg width="100%" height="100%" role="img" aria-label={heading}>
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
                <g key={index} style={{ color: pen.color }} aria-hidden="true">
                  <svg viewBox="0 0 1 1" preserveAspectRatio="none">
                    <polyline
                      points={spots.map(({ x, y }) => `${x.toFixed(4)},${y.toFixed(4)}`).join(' ')}
                      strokeDasharray={pen.dash}
                    />
                  </svg>
                  {spots.map(
                    ({ x, y, label, value, plain }, at) =>
                      !plain && (
                        <svg key={at} x={asPercent(x)} y={asPercent(y)}>
                          <path className={charts.shape} d={pen.shape}>
                            <title>
                              {t('analysis.chart.reading', { when: label, values: `${name} ${format(value)}` })}
                            </title>
                          </path>
                        </svg>
                      ),
                  )}
                </g>
              ))}
            </svg>
          </div>
        </Frame>
        <p className={charts.reading}>
          <b>{last.label}</b>
        </p>
        <Legend data={data} point={last} />
      </div>
    </Card>
  );
}
