import { must } from '../../../engine/index.ts';
import type { GuideText } from '../../../guide/text/shape.ts';
import type { Flow, Purse } from '../../../guide/room.ts';
import { useLabels } from '../texts.ts';
import { Arrow, Box, type Point } from './Arrow.tsx';
import diagrams from './diagrams.module.css';
import { Paragraph } from './Points.tsx';
import styles from './sections.module.css';

const WIDTH = 112;
const PLACES: Record<Purse, Point> = {
  bank: [200, 24],
  players: [58, 176],
  corporations: [342, 176],
  successors: [200, 328],
};

/** Flows that run between the same two parties keep to their own sides of the road. */
const LANE = 13;

function Stream({ flow, number }: { flow: Flow; number: number }) {
  const [[x1, y1], [x2, y2]] = [PLACES[flow.from], PLACES[flow.to]];
  const length = Math.hypot(x2 - x1, y2 - y1);
  const [dx, dy] = [(x2 - x1) / length, (y2 - y1) / length];
  const along = (distance: number): Point => [x1 + dx * distance - dy * LANE, y1 + dy * distance + dx * LANE];
  const clear = dy === 0 ? WIDTH / 2 + 8 : dx === 0 ? 28 : 46;
  const [x, y] = along(length / 2);
  return (
    <>
      <Arrow from={along(clear)} to={along(length - clear)} />
      <g className={diagrams.number}>
        <circle cx={x} cy={y} r={11} />
        <text x={x} y={y}>
          {number}
        </text>
      </g>
    </>
  );
}

export function Flows({ flows, text }: { flows: readonly Flow[]; text: GuideText }) {
  const labels = useLabels();
  const names: Partial<Record<Purse, string>> = { ...labels.purses, ...text.purses };
  const nameOf = (purse: Purse) => must(names[purse]);
  const purses = [...new Set(flows.map(({ from }) => from))];
  const height = Math.max(...purses.map((purse) => PLACES[purse][1])) + 28;
  return (
    <div className={styles.beside}>
      <svg className={diagrams.picture} viewBox={`0 0 400 ${height}`} role="img" aria-label={labels.flowsPicture}>
        {flows.map((flow, index) => (
          <Stream key={flow.id} flow={flow} number={index + 1} />
        ))}
        {purses.map((purse) => (
          <Box key={purse} at={PLACES[purse]} width={WIDTH} tone={purse}>
            {nameOf(purse)}
          </Box>
        ))}
      </svg>
      <ol className={styles.steps}>
        {flows.map(({ id, from, to }) => (
          <li key={id}>
            <h3 aria-label={labels.flow(nameOf(from), nameOf(to))}>
              {nameOf(from)} → {nameOf(to)}
            </h3>
            <Paragraph>{must(text.flows[id])}</Paragraph>
          </li>
        ))}
      </ol>
    </div>
  );
}
