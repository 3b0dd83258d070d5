import type { ReactNode } from 'react';
import { roundAt, type Line, type TurningPoint } from '../analysis/index.ts';
import { Card } from '../ui/Card.tsx';
import charts from './charts/charts.module.css';
import { Mark } from './charts/Mark.tsx';
import { playerPen } from './charts/pens.ts';
import parts from './parts.module.css';
import { useStudy } from './study.ts';
import styles from './TurningPoints.module.css';

interface TurningPointsProps {
  readonly points: readonly TurningPoint[];
  readonly actionsFor?: (point: TurningPoint) => ReactNode;
}

export function TurningPoints({ points, actionsFor }: TurningPointsProps) {
  const { chronicle, words } = useStudy();
  const { t } = words;
  return (
    <>
      <h2 className={parts.heading}>{t('analysis.review.turningPoints')}</h2>
      {points.length === 0 && <p className={parts.about}>{t('analysis.review.none')}</p>}
      {points.map((point, index) => {
        const { moment, player, played, bot } = point;
        const heading = (
          <span className={parts.named}>
            <span className={charts.badge}>{index + 1}</span>{' '}
            {t('analysis.review.point', {
              round: words.round(roundAt(chronicle, moment)),
              player: words.party(player),
            })}
          </span>
        );
        return (
          <Card key={moment} level={3} heading={heading} className={styles.point} actions={actionsFor?.(point)}>
            <div className={parts.pairs}>
              <Outcome label={t('analysis.review.played')} point={point} line={played} />
              {bot?.agrees && <p className={styles.agrees}>{t('analysis.review.agrees')}</p>}
              {bot && !bot.agrees && <Outcome label={t('analysis.review.bot')} point={point} line={bot} />}
            </div>
          </Card>
        );
      })}
    </>
  );
}

function Outcome({ label, point, line }: { label: string; point: TurningPoint; line: Line }) {
  const { words } = useStudy();
  return (
    <div className={styles.outcome}>
      <h4>{label}</h4>
      {words.move(line).map((text, index) => (
        <p key={index}>{text}</p>
      ))}
      <ul>
        {words.changes(point, line).map(({ player, text }) => (
          <li key={player} className={parts.named}>
            <Mark pen={playerPen(player)} />
            {text}
          </li>
        ))}
      </ul>
    </div>
  );
}
