import { useId, type ComponentProps, type ReactNode } from 'react';
import { Button } from '../../../../ui/Button.tsx';
import { Icon } from '../../../../ui/Icon.tsx';
import styles from './Layout.module.css';

/** Choices of one kind, under a heading. */
export function Group({ heading, children }: { heading: string; children: ReactNode }) {
  const id = useId();
  return (
    <div role="group" aria-labelledby={id} className={styles.group}>
      <h3 id={id}>{heading}</h3>
      {children}
    </div>
  );
}

/** A group that is seldom wanted, and so begins folded. */
export function Folded({ heading, children, ...rest }: { heading: string } & ComponentProps<'summary'>) {
  return (
    <details className={styles.folded}>
      <summary {...rest}>
        <Icon name="forward" size={14} />
        {heading}
      </summary>
      <div className={styles.group}>{children}</div>
    </details>
  );
}

export const Row = ({ children }: { children: ReactNode }) => <div className={styles.row}>{children}</div>;

/** The buttons at the panel's foot, side by side. */
export const Buttons = ({ children }: { children: ReactNode }) => <div className={styles.buttons}>{children}</div>;

/** Small buttons in even columns. */
export const Grid = ({ children }: { children: ReactNode }) => <div className={styles.grid}>{children}</div>;

export const Hint = ({ children }: { children: ReactNode }) => <p className={styles.hint}>{children}</p>;

interface OfferProps extends Omit<ComponentProps<typeof Button>, 'title'> {
  readonly mark?: ReactNode;
  readonly title: string;
  /** What it would cost or bring, a line each. */
  readonly details?: readonly (string | false | undefined)[];
}

/** A button that spells out its consequences. */
export function Offer({ mark, title, details = [], ...rest }: OfferProps) {
  return (
    <Button className={styles.offer} {...rest}>
      {mark && (
        <span className={styles.mark} aria-hidden="true">
          {mark}
        </span>
      )}
      <span>
        {title}
        {details.map((detail, index) => detail && <small key={index}>{detail}</small>)}
      </span>
    </Button>
  );
}

/** As a `ref`, scrolls what has just appeared into view. */
export function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}
