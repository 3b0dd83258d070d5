import { memo } from 'react';
import { CartesianGrid, Line, LineChart, XAxis, YAxis, type DotItemDotProps } from 'recharts';
import styles from '../../../report/charts/charts.module.css';
import { levelsOf, type ChartData, type Point } from '../../../report/charts/data.ts';
import { MARGINS } from '../../../report/charts/Frame.tsx';
import type { Pen } from '../../../report/charts/pens.ts';

const AXIS = {
  tickLine: false,
  axisLine: false,
  tick: { fill: 'var(--muted)', fontSize: 11.5 },
  type: 'number',
} as const;
const FADED = 0.16;

function shapesOf({ color, shape }: Pen, opacity: number) {
  return function Shape({ cx, cy, payload }: DotItemDotProps) {
    if (!Number.isFinite(cx) || !Number.isFinite(cy) || (payload as Point).plain) return null;
    return (
      <g transform={`translate(${String(cx)} ${String(cy)})`}>
        <path className={styles.shape} d={shape} fill={color} opacity={opacity} />
      </g>
    );
  };
}

/** The axes and the lines. It is drawn once: the cursor moves over it. */
export const Plot = memo(function Plot({ data, singled }: { data: ChartData; singled: number | undefined }) {
  const { series, points, width, ticks, format } = data;
  const { levels, least, most } = levelsOf(data);
  return (
    <div className={styles.drawing} aria-hidden="true">
      <LineChart
        responsive
        width="100%"
        height="100%"
        data={points}
        margin={{ top: MARGINS.top, right: MARGINS.right, bottom: 0, left: 0 }}
        accessibilityLayer={false}
      >
        <CartesianGrid vertical={false} stroke="var(--line)" syncWithTicks />
        <XAxis
          {...AXIS}
          dataKey="x"
          domain={[0, width]}
          height={MARGINS.bottom}
          ticks={ticks.map(({ x }) => x)}
          tickFormatter={(x) => ticks.find((tick) => tick.x === x)?.label ?? ''}
          tickLine={{ stroke: 'var(--line-strong)' }}
          tickSize={4}
          interval="preserveStart"
          minTickGap={8}
        />
        <YAxis
          {...AXIS}
          domain={[least, most]}
          width={MARGINS.left}
          ticks={levels}
          interval={0}
          tickSize={2}
          tickFormatter={format}
        />
        {series.map(({ pen }, index) => {
          const opacity = singled === undefined || singled === index ? 1 : FADED;
          return (
            <Line
              key={index}
              dataKey={({ values }: Point) => values[index]}
              stroke={pen.color}
              strokeWidth={singled === index ? 3 : 1.8}
              strokeDasharray={pen.dash}
              strokeOpacity={opacity}
              strokeLinejoin="round"
              dot={shapesOf(pen, opacity)}
              activeDot={false}
              connectNulls
              isAnimationActive={false}
            />
          );
        })}
      </LineChart>
    </div>
  );
});
