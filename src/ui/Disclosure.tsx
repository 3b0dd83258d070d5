import { useState, type ReactNode } from 'react';
import { classes } from './classes.ts';
import styles from './Disclosure.module.css';
import { Icon } from './Icon.tsx';

interface DisclosureProps {
  readonly summary: ReactNode;
  readonly startsOpen?: boolean;
  readonly className?: string;
  /** Mounted only while open, so it may be costly. */
  readonly children: ReactNode;
}

export function Disclosure({ summary, startsOpen = false, className, children }: DisclosureProps) {
  const [open, setOpen] = useState(startsOpen);
  return (
    <details
      className={classes(styles.details, className)}
      open={open}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>
        <Icon name={open ? 'down' : 'forward'} size={14} />
        {summary}
      </summary>
      {open && <div className={styles.body}>{children}</div>}
    </details>
  );
}
