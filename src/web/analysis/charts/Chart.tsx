import { useId, useRef, useState, type KeyboardEvent, type MouseEvent, type PointerEvent } from 'react';
import { useNavigate } from 'react-router';
import { must } from '../../../engine/index.ts';
import { Button } from '../../../ui/Button.tsx';
import parts from '../../../report/parts.module.css';
import { useStudy } from '../../../report/study.ts';
import { momentAddress, useStudiedGame } from '../studied-game.ts';
import styles from '../../../report/charts/charts.module.css';
import { asPercent, depthIn, type ChartData } from '../../../report/charts/data.ts';
import { Frame, Legend, PLOT_AREA } from '../../../report/charts/Frame.tsx';
import { Mark } from '../../../report/charts/Mark.tsx';
import { Plot } from '../../../report/charts/Plot.tsx';

interface ChartProps {
  readonly label: string;
  readonly data: ChartData;
  /** In place of going to that moment of the game that is being studied. */
  readonly onGo?: (moment: number, series: number) => void;
}

interface Cursor {
  readonly point: number;
  /** The one that the pointer was nearest to. */
  readonly series?: number;
}

const STRIDE = 5;
const STEPS: Readonly<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
  PageDown: -STRIDE,
  PageUp: STRIDE,
  Home: -Infinity,
  End: Infinity,
};

const indexOfLeast = (distances: readonly number[]): number => distances.indexOf(Math.min(...distances));

function cursorUnder({ currentTarget, clientX, clientY }: MouseEvent, data: ChartData): Cursor {
  const { left, top, width, height } = currentTarget.getBoundingClientRect();
  const [across, down, depthOf] = [(clientX - left) / width, (clientY - top) / height, depthIn(data)];
  const point = indexOfLeast(data.points.map(({ x }) => Math.abs(x / data.width - across)));
  const { values } = must(data.points[point]);
  const series = indexOfLeast(
    values.map((value) => (value === undefined ? Infinity : Math.abs(depthOf(value) - down))),
  );
  return { point, series };
}

/** Lines over the rounds of a game, with a cursor that a mouse, a finger or the keys move. */
export function Chart({ label, data, onGo }: ChartProps) {
  const { t, list } = useStudy().words;
  const { address } = useStudiedGame();
  const navigate = useNavigate();
  const keys = useId();
  const [cursor, setCursor] = useState<Cursor>();
  const [singled, setSingled] = useState<number>();
  // A finger cannot hover, so its first tap reads a point and only the second leaves the page.
  const firstTap = useRef(false);
  const { points, series, format } = data;
  const last = points.length - 1;
  const at = Math.min(cursor?.point ?? last, last);
  const point = points[at];
  if (!point) return <p className={parts.about}>{t('analysis.nothingYet')}</p>;

  const go = (to: Cursor) => {
    const { moment, moments, values } = must(points[to.point]);
    const drawn = [singled, to.series].find((index) => index !== undefined && values[index] !== undefined);
    const target = (drawn === undefined ? undefined : moments?.[drawn]) ?? moment;
    if (onGo) onGo(target, drawn ?? values.findIndex((value) => value !== undefined));
    else void navigate(momentAddress(address, target));
  };
  const follow = (event: PointerEvent) => setCursor(cursorUnder(event, data));
  const press = (event: PointerEvent) => {
    firstTap.current = event.pointerType === 'touch' && cursorUnder(event, data).point !== cursor?.point;
    follow(event);
  };
  const step = (event: KeyboardEvent) => {
    const by = STEPS[event.key];
    if (by !== undefined) setCursor({ point: Math.min(last, Math.max(0, at + by)) });
    else if (event.key === 'Enter') go({ point: at });
    else return;
    event.preventDefault();
  };

  const depthOf = depthIn(data);
  const drawn = series.flatMap((each, index) => {
    const value = point.values[index];
    return value === undefined ? [] : [{ ...each, index, value }];
  });
  const values = list(drawn.map(({ name, value }) => `${name} ${format(value)}`));
  return (
    <div className={styles.chart}>
      <Frame data={data}>
        <Plot data={data} singled={singled} />
        <div
          className={styles.surface}
          style={PLOT_AREA}
          role="slider"
          tabIndex={0}
          aria-label={label}
          aria-describedby={keys}
          aria-valuemin={0}
          aria-valuemax={last}
          aria-valuenow={at}
          aria-valuetext={t('analysis.chart.reading', { when: point.label, values })}
          onPointerDown={press}
          onPointerMove={follow}
          onClick={(event) => firstTap.current || go(cursorUnder(event, data))}
          onKeyDown={step}
        >
          {cursor && (
            <span className={styles.cursor} style={{ left: asPercent(point.x / data.width) }}>
              {drawn.map(({ pen, index, value }) => (
                <span key={index} style={{ top: asPercent(depthOf(value)) }}>
                  <Mark pen={pen} />
                </span>
              ))}
            </span>
          )}
        </div>
      </Frame>
      <div className={styles.reading}>
        <b>{point.label}</b>
        <Button look="quiet" small onClick={() => go({ ...cursor, point: at })}>
          {t('analysis.onTable')}
        </Button>
      </div>
      <Legend data={data} point={point} singled={singled} onSingle={setSingled} />
      <p id={keys} hidden>
        {t('analysis.chart.keys')}
      </p>
    </div>
  );
}
