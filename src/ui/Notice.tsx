import type { ReactNode } from 'react';
import { classes } from './classes.ts';
import styles from './Notice.module.css';

interface NoticeProps {
  readonly tone: 'info' | 'good' | 'warning' | 'danger';
  readonly heading?: string;
  readonly children: ReactNode;
  readonly actions?: ReactNode;
}

export function Notice({ tone, heading, children, actions }: NoticeProps) {
  return (
    <div role={tone === 'danger' ? 'alert' : 'status'} className={classes(styles.notice, styles[tone])}>
      <div className={styles.text}>
        {heading && <strong>{heading}</strong>}
        {children}
      </div>
      {actions && <div className={styles.actions}>{actions}</div>}
    </div>
  );
}
