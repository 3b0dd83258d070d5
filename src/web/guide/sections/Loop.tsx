import type { Title } from '../../../engine/index.ts';
import type { GuideText } from '../../../guide/text/shape.ts';
import { useLabels } from '../texts.ts';
import { Arrow, Box } from './Arrow.tsx';
import diagrams from './diagrams.module.css';
import { Lines } from './Points.tsx';
import styles from './sections.module.css';

const STAGES = ['setup', 'stock', 'operating', 'end'] as const;

export function Loop({ title, text }: { title: Title; text: GuideText }) {
  const { loop } = useLabels();
  const rounds = title.phases.map(({ operatingRounds }) => operatingRounds);
  return (
    <>
      <svg className={diagrams.picture} viewBox="0 0 400 214" role="img" aria-label={loop.picture}>
        <Arrow from={[50, 44]} to={[50, 82]} />
        <Arrow from={[112, 84]} to={[286, 82]} bend={70} />
        <Arrow from={[288, 130]} to={[114, 132]} bend={70} />
        <Arrow from={[350, 130]} to={[350, 168]} />
        <Box at={[62, 22]} width={120} tone="setup">
          {loop.setup}
        </Box>
        <Box at={[78, 107]} width={152} tone="stock">
          {loop.stock}
        </Box>
        <Box at={[322, 107]} width={152} tone="operating">
          {loop.operating}
        </Box>
        <Box at={[338, 192]} width={120} tone="end">
          {loop.end}
        </Box>
        <text className={diagrams.note} x={200} y={107}>
          ↻ {loop.repeat}
        </text>
        <text className={diagrams.note} x={350} y={74}>
          × {Math.min(...rounds)}–{Math.max(...rounds)}
        </text>
        <text className={diagrams.note} x={50} y={141}>
          × 1
        </text>
      </svg>
      <ol className={styles.stages}>
        {STAGES.map((stage) => (
          <li key={stage} data-tone={stage} className={diagrams.toned}>
            <h3>{loop[stage]}</h3>
            <Lines lines={text.loop[stage]} />
            {stage === 'operating' && <Lines lines={text.turn} ordered />}
          </li>
        ))}
      </ol>
    </>
  );
}
