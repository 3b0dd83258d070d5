import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useTranslations } from 'use-intl';
import { Popover } from '../../ui/Popover.tsx';
import styles from './Marked.module.css';
import { termPath } from './paths.ts';
import { useGlossary } from './texts.ts';

/** `Terms` for a page that would rather wait for the glossary. `except` is a term that needs no explaining here. */
export function Marked({ children, except }: { children: string; except?: string }): ReactNode {
  const t = useTranslations('learn');
  return useGlossary()
    .mark(children, except)
    .map(({ text, term, before, after }) =>
      term ? (
        <span key={term.id} className={styles.unbroken}>
          {before}
          <Popover trigger={text} label={term.name} className={styles.term}>
            <span className={styles.entry}>
              <strong>{term.name}</strong>
              <span>{term.meaning}</span>
              <Link to={termPath(term.id)} target="_blank">
                {t('inGlossary')}
              </Link>
            </span>
          </Popover>
          {after}
        </span>
      ) : (
        text
      ),
    );
}
