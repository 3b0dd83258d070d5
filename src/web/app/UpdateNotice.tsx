import { useStore } from '@nanostores/react';
import { useState } from 'react';
import { useTranslations } from 'use-intl';
import { Button } from '../../ui/Button.tsx';
import { Notice } from '../../ui/Notice.tsx';
import styles from './Page.module.css';
import { reloadIntoUpdate, updateWaits } from './update.ts';

/** A release never replaces the page under a player's hands. */
export function UpdateNotice() {
  const t = useTranslations('common.update');
  const [later, setLater] = useState(false);
  if (!useStore(updateWaits) || later) return null;
  const actions = (
    <>
      <Button onClick={() => void reloadIntoUpdate()}>{t('now')}</Button>
      <Button look="quiet" onClick={() => setLater(true)}>
        {t('later')}
      </Button>
    </>
  );
  return (
    <aside className={styles.update}>
      <Notice tone="info" actions={actions}>
        {t('ready')}
      </Notice>
    </aside>
  );
}
