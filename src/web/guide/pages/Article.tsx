import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Page } from '../../app/Page.tsx';
import { Disclosure } from '../../../ui/Disclosure.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { useIsPhone } from '../../../ui/media.ts';
import { LEARN } from '../paths.ts';
import { useLabels } from '../texts.ts';
import styles from './Article.module.css';

export interface Entry {
  readonly to: string;
  readonly label: string;
  readonly current?: boolean;
}

function Contents({ entries }: { entries: readonly Entry[] }) {
  const { contents } = useLabels();
  const list = (
    <ol>
      {entries.map(({ to, label, current }) => (
        <li key={to}>
          <Link to={to} aria-current={current ? 'location' : undefined}>
            {label}
          </Link>
        </li>
      ))}
    </ol>
  );
  return (
    <nav className={styles.contents} aria-label={contents}>
      {useIsPhone() ? <Disclosure summary={contents}>{list}</Disclosure> : list}
    </nav>
  );
}

interface ArticleProps {
  readonly heading: string;
  /** The way up: to the index unless given, and none from the index itself. */
  readonly back?: Entry | null;
  /** What stands under the heading, before the contents. */
  readonly intro?: ReactNode;
  readonly contents?: readonly Entry[];
  readonly children: ReactNode;
}

/** A page for reading. */
export function Article({ heading, back, intro, contents, children }: ArticleProps) {
  const labels = useLabels();
  return (
    <Page title={heading}>
      <div className={styles.article} data-contents={contents ? '' : undefined}>
        <div className={styles.top}>
          {back !== null && (
            <Link to={back?.to ?? LEARN} className={styles.back}>
              <Icon name="back" size={14} />
              {back?.label ?? labels.allGames}
            </Link>
          )}
          <h1>{heading}</h1>
          {intro}
        </div>
        {contents && <Contents entries={contents} />}
        <div className={styles.body}>{children}</div>
      </div>
    </Page>
  );
}

export function Section({
  id,
  heading,
  to,
  children,
}: {
  id: string;
  heading: string;
  to?: string;
  children: ReactNode;
}) {
  return (
    <section id={id} tabIndex={-1} className={styles.section}>
      <h2>{to ? <Link to={to}>{heading}</Link> : heading}</h2>
      {children}
    </section>
  );
}

export const Lead = ({ children }: { children: ReactNode }) => <p className={styles.lead}>{children}</p>;
