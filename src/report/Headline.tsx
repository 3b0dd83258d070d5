import type { ReactNode } from 'react';
import { ranking, scoresOf } from '../analysis/index.ts';
import { PlayerName } from './charts/Mark.tsx';
import styles from './Headline.module.css';
import parts from './parts.module.css';
import { useStudy } from './study.ts';

/** Who won, by how much and why, and the standings. */
export function Headline({ actions }: { actions?: ReactNode }) {
  const { chronicle, words } = useStudy();
  const { t } = words;
  const { verdict, setting, edge } = words.headline();
  return (
    <div className={parts.stack}>
      <div className={styles.top}>
        <div>
          <p className={styles.kicker}>{t('analysis.heading')}</p>
          <h1>{verdict}</h1>
          <p>
            {setting} {edge}
          </p>
        </div>
        {actions && <div className={parts.controls}>{actions}</div>}
      </div>
      <ol className={parts.tiles} aria-label={t('analysis.result.standings')}>
        {ranking(scoresOf(chronicle)).map(({ player, place, score }) => (
          <li key={player} data-first={place === 1}>
            <PlayerName player={player} />
            <p>
              <span className={parts.figure}>{words.money(score)}</span>
              <span className={parts.about}>{t('analysis.result.place', { place })}</span>
            </p>
          </li>
        ))}
      </ol>
    </div>
  );
}
