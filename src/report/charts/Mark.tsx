import type { PlayerId } from '../../engine/index.ts';
import parts from '../parts.module.css';
import { useStudy } from '../study.ts';
import { playerPen, type Pen } from './pens.ts';

/** The sign by which a series is known in every chart. */
export function Mark({ pen: { color, shape, dash }, line }: { pen: Pen; line?: boolean }) {
  return (
    <svg viewBox={line ? '-12 -5 24 10' : '-5 -5 10 10'} width={line ? 29 : 12} height={12} aria-hidden="true">
      {line && <path d="M-12 0h24" style={{ stroke: color }} strokeWidth={1.6} strokeDasharray={dash} />}
      <path d={shape} style={{ fill: color }} />
    </svg>
  );
}

export function PlayerName({ player }: { player: PlayerId }) {
  return (
    <span className={parts.named}>
      <Mark pen={playerPen(player)} />
      {useStudy().words.party(player)}
    </span>
  );
}
