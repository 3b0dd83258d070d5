import type { ReactNode } from 'react';
import { Icon, type IconName } from '../../../ui/Icon.tsx';
import styles from './Strip.module.css';

interface StripProps {
  readonly icon: IconName;
  readonly tone?: 'plain' | 'info' | 'warning' | 'good';
  readonly heading: string;
  /** A line under the heading. */
  readonly detail?: string | null;
  /** Names the strip for a screen reader, where the heading keeps changing. */
  readonly label?: string;
  /** Small controls in the heading's row. */
  readonly tools?: ReactNode;
  readonly actions?: ReactNode;
  readonly trouble?: string | undefined;
  readonly children?: ReactNode;
}

/** A matter that stands above the decision: a request, an order, a bot at work, the sandbox. */
export function Strip({ icon, tone = 'plain', heading, detail, label, tools, actions, trouble, children }: StripProps) {
  return (
    <div role="group" aria-label={label ?? heading} className={styles.strip} data-tone={tone}>
      <div className={styles.head}>
        <Icon name={icon} />
        <p>
          <strong>{heading}</strong>
          {detail}
        </p>
        {tools}
      </div>
      {children}
      {trouble && (
        <p role="alert" className={styles.trouble}>
          {trouble}
        </p>
      )}
      {actions && <div className={styles.actions}>{actions}</div>}
    </div>
  );
}
