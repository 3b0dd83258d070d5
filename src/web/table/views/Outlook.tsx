import { useTranslations } from 'use-intl';
import { useGame, useWords } from '../context.ts';
import { nextPile } from './next-pile.ts';
import { outlookOf } from '../outlook.ts';
import { CompanyBadge, TrainBadge } from './Badges.tsx';
import { Fact, Facts } from './Facts.tsx';
import styles from './Lots.module.css';

/** What the stock round would bring if everybody now passed. */
export function Outlook() {
  const t = useTranslations('lots');
  const { party, list } = useWords();
  const game = useGame();
  const outlook = outlookOf(game);
  if (!outlook) return null;
  const { trainsRemoved, minorRemoved, nextOrder } = outlook;
  const next = nextPile(game);
  return (
    <div className={styles.outlook}>
      <h2>{t('outlook')}</h2>
      <Facts>
        <Fact label={t('trainsRemoved')}>
          {trainsRemoved.length > 0
            ? trainsRemoved.map((name, index) => <TrainBadge key={index} name={name} />)
            : t('nothing')}
        </Fact>
        <Fact label={t('minorRemoved')}>
          {minorRemoved ? <CompanyBadge id={minorRemoved} size={22} /> : t('nothing')}
        </Fact>
        {next && Number.isFinite(next.left) && (
          <Fact label={t('depot')}>{t('trains', { count: next.left, train: next.train.name })}</Fact>
        )}
        <Fact label={t('nextOrder')}>
          <span className={styles.names}>{list(nextOrder.map(party))}</span>
        </Fact>
      </Facts>
    </div>
  );
}
