import type { Phase, Title } from '../../../engine/index.ts';
import { lifetimesOf } from '../../../guide/lifetimes.ts';
import { sayIfKnown } from '../../../i18n/messages.ts';
import { FILLS, INK } from '../../board/art/palette.ts';
import { useLabels, useSample } from '../texts.ts';
import styles from './diagrams.module.css';

const [WIDTH, MARGIN, ROW] = [400, 74, 25];
const ROOM_FOR_A_WORD = 50;

type Row = [heading: string, figure: (phase: Phase) => number | undefined];

/** The phases from left to right, with each train's life as a bar. */
export function Timeline({ title }: { title: Title }) {
  const { timeline, colors } = useLabels();
  const { t, money } = useSample(title).words;
  const { phases } = title;
  const column = (WIDTH - MARGIN) / phases.length;
  const left = (phase: number) => MARGIN + phase * column;
  const middle = (row: number) => (row + 0.5) * ROW;
  const lives = lifetimesOf(title);
  const kinds = [...new Set(title.charters.map(({ kind }) => kind))].sort();
  const rows: Row[] = [
    ...kinds.map((kind): Row => [
      sayIfKnown(t, `learn.limits.${kind}`) ?? timeline.limit,
      ({ trainLimit }) => trainLimit[kind],
    ]),
    [timeline.rounds, ({ operatingRounds }) => operatingRounds],
  ];
  const tilesRow = lives.length + 1;
  const height = (tilesRow + 1 + rows.length) * ROW;
  const heading = (row: number, words: string) => (
    <text className={styles.heading} x={0} y={middle(row)}>
      {words}
    </text>
  );
  return (
    <svg className={styles.timeline} viewBox={`0 0 ${WIDTH} ${height}`} role="img" aria-label={timeline.picture}>
      {heading(0, timeline.phase)}
      {phases.map(({ name }, index) => (
        <g key={name}>
          {index % 2 === 0 && <rect className={styles.stripe} x={left(index)} width={column} height={height} rx={4} />}
          <text className={styles.phase} x={left(index + 0.5)} y={middle(0)}>
            {name}
          </text>
        </g>
      ))}
      {lives.map(({ kind, from, rustsAt }, index) => (
        <g key={kind.name}>
          {heading(index + 1, money(kind.price))}
          <g className={styles.life} data-rusts={rustsAt === undefined ? undefined : ''}>
            <rect
              x={left(from) + 1}
              y={middle(index + 1) - 9}
              width={left(rustsAt ?? phases.length) - left(from) - 2}
              height={18}
              rx={9}
            />
            <text x={left(from) + 14} y={middle(index + 1)}>
              {kind.name}
            </text>
          </g>
          {rustsAt !== undefined && (
            <text className={styles.rust} x={left(rustsAt) + 3} y={middle(index + 1)}>
              × {WIDTH - left(rustsAt) > ROOM_FOR_A_WORD && timeline.rusts}
            </text>
          )}
        </g>
      ))}
      {heading(tilesRow, timeline.tiles)}
      {[...new Set(phases.map(({ color }) => color))].map((color) => {
        const from = phases.findIndex((phase) => phase.color === color);
        const to = phases.findLastIndex((phase) => phase.color === color) + 1;
        return (
          <g key={color}>
            <rect
              x={left(from) + 1}
              y={middle(tilesRow) - 9}
              width={left(to) - left(from) - 2}
              height={18}
              rx={3}
              fill={FILLS[color]}
            />
            <text x={left((from + to) / 2)} y={middle(tilesRow)} style={{ fill: INK }}>
              {colors[color]}
            </text>
          </g>
        );
      })}
      {rows.map(([words, figure], row) => (
        <g key={words}>
          {heading(tilesRow + 1 + row, words)}
          {phases.map((phase, index) => (
            <text key={phase.name} x={left(index + 0.5)} y={middle(tilesRow + 1 + row)}>
              {figure(phase)}
            </text>
          ))}
        </g>
      ))}
    </svg>
  );
}
