import { memo } from 'react';
import { useTranslations } from 'use-intl';
import { titleOf } from '../../../engine/index.ts';
import { MarketView } from '../../market/index.ts';
import { preference } from '../../../ui/preference.ts';
import { useGame } from '../context.ts';
import styles from './Table.module.css';
import { ShareTable } from '../views/ShareTable.tsx';

export const showsDock = preference('dock', [true, false]);

/** The market and the holdings, under the map of a wide screen. */
export const Dock = memo(function Dock() {
  const t = useTranslations('table');
  const game = useGame();
  return (
    <section className={styles.dock} data-rows={titleOf(game).market.rows.length} aria-label={t('dock')}>
      <MarketView game={game} compact />
      <ShareTable />
    </section>
  );
});
