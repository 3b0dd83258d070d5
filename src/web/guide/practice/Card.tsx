import { useEffect, useRef, type ReactNode } from 'react';
import { useSnapshot } from '../../table/context.ts';
import styles from './Practice.module.css';

interface CardProps {
  readonly over: ReactNode;
  readonly heading: string;
  readonly tools?: ReactNode;
  /** When it changes there is something new to read, from the top. */
  readonly scene: string;
  /** It is short, and gives way to no other part of the table. */
  readonly whole?: true;
  readonly children: ReactNode;
}

/** The guide's card beside the decision. Its head stays in view while the text scrolls. */
export function Card({ over, heading, tools, scene, whole, children }: CardProps) {
  const card = useRef<HTMLElement>(null);
  const { entry } = useSnapshot();
  useEffect(() => {
    card.current?.parentElement?.scrollTo(0, 0);
  }, [scene]);
  // On a phone it scrolls together with the decision, which is new after each move.
  useEffect(() => {
    card.current?.parentElement?.parentElement?.scrollTo(0, 0);
  }, [scene, entry]);
  return (
    <section ref={card} className={styles.card} aria-label={heading} data-whole={whole}>
      <div className={styles.head}>
        <div>
          <small>{over}</small>
          <h2 aria-live="polite">{heading}</h2>
        </div>
        {tools}
      </div>
      {children}
    </section>
  );
}

export const Buttons = ({ children }: { children: ReactNode }) => <div className={styles.buttons}>{children}</div>;
