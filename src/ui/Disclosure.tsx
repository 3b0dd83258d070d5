import { useId, useState, type ReactNode } from 'react';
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

interface PopoverProps {
  /** What the button shows. Without `className` it looks like a word in a sentence. */
  readonly trigger: ReactNode;
  readonly triggerLabel?: string;
  readonly className?: string;
  readonly label: string;
  /** Mounted only while open. Inside a paragraph, keep to spans. */
  readonly children: ReactNode;
}

/** A note that opens beside its button, or at the foot of a phone, and closes on Escape or a press elsewhere. */
export function Popover({ trigger, triggerLabel, className, label, children }: PopoverProps) {
  const id = useId();
  const [open, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        className={className ?? styles.word}
        popoverTarget={id}
        aria-label={triggerLabel}
        title={triggerLabel}
      >
        {trigger}
      </button>
      <span
        id={id}
        popover="auto"
        role="dialog"
        aria-label={label}
        className={styles.popover}
        onToggle={({ target, currentTarget, newState }) => target === currentTarget && setOpen(newState === 'open')}
      >
        {open && children}
      </span>
    </>
  );
}
