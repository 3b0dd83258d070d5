import type { ReactNode } from 'react';
import { positionAt, type Dump, type Review, type TurningPoint } from '../analysis/index.ts';
import { reviewWords } from '../i18n/review/words.ts';
import { Card } from '../ui/Card.tsx';
import charts from './charts/charts.module.css';
import { Mark } from './charts/Mark.tsx';
import { playerPen } from './charts/pens.ts';
import { Outcome } from './Outcome.tsx';
import parts from './parts.module.css';
import styles from './review.module.css';
import { useStudy } from './study.ts';

interface TurningPointsProps {
  readonly review: Review;
  readonly actionsFor?: (point: TurningPoint | Dump) => ReactNode;
}

/** The choices that decided a game, and its dumps. */
export function TurningPoints({ review: { turningPoints, dumps }, actionsFor }: TurningPointsProps) {
  const { chronicle, words } = useStudy();
  const { t, ...tell } = reviewWords(words);
  return (
    <>
      <h2 className={parts.heading}>{t('review.turningPoints')}</h2>
      {turningPoints.length === 0 && <p className={parts.about}>{t('review.noTurningPoint')}</p>}
      {turningPoints.map((point, index) => {
        const { moment, player, cause } = point;
        const heading = (
          <span className={parts.named}>
            <span className={charts.badge}>{index + 1}</span>{' '}
            {t('review.point', { when: words.moveAt(moment), player: words.party(player), cause })}
          </span>
        );
        return (
          <Card key={moment} level={3} heading={heading} className={styles.point} actions={actionsFor?.(point)}>
            <dl className={parts.pairs}>
              {tell.point(positionAt(chronicle.story, moment), point).map((each) => (
                <Outcome key={each.label} {...each} />
              ))}
            </dl>
            <ul className={styles.changes}>
              {tell.changes(point).map(({ player: seat, text }) => (
                <li key={seat} className={parts.named}>
                  <Mark pen={playerPen(seat)} />
                  {text}
                </li>
              ))}
            </ul>
          </Card>
        );
      })}
      {dumps.length > 0 && <h2 className={parts.heading}>{t('review.dumps.heading')}</h2>}
      {dumps.map((dump) => {
        const { heading, story } = tell.dump(dump, words.moveAt);
        return (
          <Card key={dump.moment} level={3} heading={heading} className={styles.point} actions={actionsFor?.(dump)}>
            <p>{story}</p>
          </Card>
        );
      })}
    </>
  );
}
