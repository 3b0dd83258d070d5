import { useId, type ComponentProps, type ReactNode } from 'react';
import styles from './Card.module.css';
import { classes } from './classes.ts';

interface CardProps extends ComponentProps<'section'> {
  readonly heading?: ReactNode;
  readonly level?: 2 | 3;
  /** Controls at the far end of the heading. */
  readonly actions?: ReactNode;
}

export function Card({ heading, level = 2, actions, className, children, ...rest }: CardProps) {
  const id = useId();
  const Heading = `h${level}` as const;
  return (
    <section className={classes(styles.card, className)} aria-labelledby={heading ? id : undefined} {...rest}>
      {heading && (
        <div className={styles.head}>
          <Heading id={id}>{heading}</Heading>
          {actions}
        </div>
      )}
      {children}
    </section>
  );
}

/** A word or a figure that labels something, such as "Your turn". */
export function Tag({
  tone = 'plain',
  children,
}: {
  tone?: 'plain' | 'accent' | 'brass' | 'good' | 'info' | 'warning' | 'danger';
  children: ReactNode;
}) {
  return (
    <span className={styles.tag} data-tone={tone}>
      {children}
    </span>
  );
}
