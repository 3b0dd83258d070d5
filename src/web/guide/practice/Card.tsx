import type { ReactNode } from 'react';
import styles from './Practice.module.css';

/** The guide's card beside the decision. Its head stays in view while the text scrolls. */
export function Card({
  over,
  heading,
  tools,
  children,
}: {
  over: string;
  heading: string;
  tools?: ReactNode;
  children: ReactNode;
}) {
  return (
    <section className={styles.card} aria-label={heading}>
      <div className={styles.head}>
        <div aria-live="polite">
          <small>{over}</small>
          <h2>{heading}</h2>
        </div>
        {tools}
      </div>
      {children}
    </section>
  );
}

export const Buttons = ({ children }: { children: ReactNode }) => <div className={styles.buttons}>{children}</div>;
