import { useTranslations } from 'use-intl';
import { Button, IconButton } from '../../ui/Button.tsx';
import { useViewpoint } from '../context.ts';
import { Hint } from './Layout.tsx';
import styles from './Panel.module.css';

/** Stands in for the panel while the table shows the past. */
export function LookingBack() {
  const { moment, length, lines, step, goTo } = useViewpoint();
  const t = useTranslations('log');
  return (
    <section className={styles.still} aria-label={t('looking')}>
      <h2>{t('moment', { moment, length })}</h2>
      <div className={styles.steps}>
        <IconButton look="plain" icon="back" label={t('back')} disabled={moment === 0} onClick={() => step(-1)} />
        <IconButton look="plain" icon="forward" label={t('forward')} onClick={() => step(1)} />
        <Button look="primary" onClick={() => goTo(length)}>
          {t('resume')}
        </Button>
      </div>
      <p className={styles.told} aria-live="polite">
        {lines[0]?.text}
      </p>
      <Hint>{t('lookingText')}</Hint>
    </section>
  );
}
