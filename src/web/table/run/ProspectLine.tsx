import { useTranslations } from 'use-intl';
import type { Prospect } from '../../../play/foresight/index.ts';
import type { Prospects } from './prospects.ts';
import styles from './Run.module.css';

/** The best run, and what the tile or station that is being considered makes of it. */
export function ProspectLine({ now, considered, then }: Partial<Prospects>) {
  const t = useTranslations('consequences.prospect');
  const shown = considered ? then : now;
  function describe(from: number, { run: { revenue: to, proved }, borrowed }: Prospect): string {
    const plain = considered ? t(to === from ? 'same' : 'after', { from, to }) : t('now', { revenue: to });
    const text = proved ? plain : t('unproved', { text: plain });
    return borrowed === undefined ? text : t('borrowed', { text, train: borrowed });
  }
  return (
    <p
      className={styles.prospect}
      aria-live={considered ? 'polite' : undefined}
      aria-busy={!now || !shown}
      data-better={now && shown && shown.run.revenue > now.run.revenue}
    >
      {now && shown ? describe(now.run.revenue, shown) : t('searching')}
    </p>
  );
}
