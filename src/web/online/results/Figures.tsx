import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Person, Rating } from '../../../protocol/index.ts';
import { PAGES } from '../pages.ts';
import styles from './Figures.module.css';

interface Row {
  readonly key: string;
  /** The first says what the row is about. */
  readonly cells: readonly ReactNode[];
  readonly mine?: boolean;
}

/** A table of names with their figures. */
export function Figures({ headings, rows }: { headings: readonly string[]; rows: readonly Row[] }) {
  return (
    <table className={styles.figures}>
      <thead>
        <tr>
          {headings.map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ key, cells: [name, ...figures], mine }) => (
          <tr key={key} data-mine={mine || undefined}>
            <th scope="row">{name}</th>
            {figures.map((figure, column) => (
              <td key={column}>{figure}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export const PersonLink = ({ person }: { person: Person }) => (
  <Link to={PAGES.person(person.id)}>
    <bdi>{person.name}</bdi>
  </Link>
);

export const ratingText = ({ rating, provisional }: Rating): string => `${rating}${provisional ? '?' : ''}`;
