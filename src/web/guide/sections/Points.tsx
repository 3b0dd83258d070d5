import type { Point } from '../../../guide/text/shape.ts';
import { Marked } from '../Marked.tsx';
import styles from './sections.module.css';

/** Paragraphs with a heading each: as a plain list, as cards, or as steps in order. */
export function Points({ points, look }: { points: readonly Point[]; look?: 'cards' | 'steps' }) {
  const List = look === 'steps' ? 'ol' : 'ul';
  return (
    <List className={styles[look ?? 'points']}>
      {points.map(([heading, text]) => (
        <li key={heading}>
          <h3>{heading}</h3>
          <Paragraph>{text}</Paragraph>
        </li>
      ))}
    </List>
  );
}

export function Lines({ lines, ordered }: { lines: readonly string[]; ordered?: boolean }) {
  const List = ordered ? 'ol' : 'ul';
  return (
    <List className={styles.lines}>
      {lines.map((line) => (
        <li key={line}>
          <Marked>{line}</Marked>
        </li>
      ))}
    </List>
  );
}

export const Paragraph = ({ children }: { children: string }) => (
  <p>
    <Marked>{children}</Marked>
  </p>
);
