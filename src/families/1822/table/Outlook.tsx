import { useTranslations } from 'use-intl';
import type { Game } from '../../../engine/index.ts';
import { CompanyBadge, Fact, Facts, nextPile, TrainBadge, useGame, useWords } from '../../../web/titles/kit.ts';
import { biddingOutlook } from '../rules/stock/outlook.ts';
import styles from './Boxes.module.css';

export const isBidding = ({ round, ending }: Game): boolean => round.kind === 'stock' && !ending;

/** What the stock round would bring if everybody now passed. */
export function Outlook() {
  const t = useTranslations('lots');
  const { party, list } = useWords();
  const game = useGame();
  if (!isBidding(game)) return null;
  const { trainsRemoved, minorRemoved, nextOrder } = biddingOutlook(game);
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
