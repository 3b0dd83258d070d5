import { useEffect, useRef, type ReactNode } from 'react';
import styles from './Practice.module.css';

interface CardProps {
  readonly over: ReactNode;
  readonly heading: string;
  readonly tools?: ReactNode;
  /** When it changes there is something new to read, from the top. */
  readonly scene: string;
  readonly children: ReactNode;
}

/** The guide's card beside the decision. Its head stays in view while the text scrolls. */
export function Card({ over, heading, tools, scene, children }: CardProps) {
  const card = useRef<HTMLElement>(null);
  useEffect(() => {
    // Which of these scrolls depends on the screen.
    const aside = card.current?.parentElement;
    for (const box of [aside, aside?.parentElement]) box?.scrollTo(0, 0);
  }, [scene]);
  return (
    <section ref={card} className={styles.card} aria-label={heading}>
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
