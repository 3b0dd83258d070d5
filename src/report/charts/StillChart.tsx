import { Card } from '../../ui/Card.tsx';
import parts from '../parts.module.css';
import styles from './charts.module.css';
import type { ChartData } from './data.ts';
import { Frame, Legend } from './Frame.tsx';
import { Plot } from './Plot.tsx';

/** A chart with no cursor, whose legend reads out the last point. */
export function StillChart({ heading, about, data }: { heading: string; about: string; data: ChartData }) {
  const last = data.points.at(-1);
  if (!last) return null;
  return (
    <Card heading={heading}>
      <p className={parts.about}>{about}</p>
      <div className={styles.chart}>
        <Frame data={data}>
          <Plot data={data} label={heading} />
        </Frame>
        <p className={styles.reading}>
          <b>{last.label}</b>
        </p>
        <Legend data={data} point={last} />
      </div>
    </Card>
  );
}
