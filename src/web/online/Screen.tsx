import { useEffect, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Page } from '../app/Page.tsx';
import { Notice } from '../../ui/Notice.tsx';
import styles from './online.module.css';
import { useLate } from './time.ts';

interface ScreenProps {
  readonly heading: string;
  readonly about?: ReactNode;
  readonly actions?: ReactNode;
  readonly narrow?: boolean;
  readonly children: ReactNode;
}

export function Screen({ heading, about, actions, narrow, children }: ScreenProps) {
  // The router keeps the place that the reader had reached on the screen before.
  useEffect(() => {
    scrollTo(0, 0);
  }, []);
  return (
    <Page title={heading}>
      <div className={narrow ? styles.narrow : styles.loose}>
        <div className={styles.heading}>
          <div>
            <h1>{heading}</h1>
            {about && <p>{about}</p>}
          </div>
          {actions && <div className={styles.row}>{actions}</div>}
        </div>
        {children}
      </div>
    </Page>
  );
}

const SLOW_MS = 2500;

/** Stands in for what the server has not sent yet, and says so once that takes long. */
export function Awaited({ why }: { why?: string | undefined }) {
  const t = useTranslations('online.trouble');
  return (useLate(true, SLOW_MS) || why !== undefined) && <Notice tone="warning">{why ?? t('waiting')}</Notice>;
}
