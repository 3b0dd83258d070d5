import { useState } from 'react';
import { Link, useParams } from 'react-router';
import { TextField } from '../../../ui/Field.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { Marked } from '../Marked.tsx';
import { termPath } from '../paths.ts';
import { useGlossary, useLabels } from '../texts.ts';
import { useArrival } from './arrival.ts';
import { Article } from './Article.tsx';
import styles from './LookUp.module.css';

export function GlossaryPage() {
  const { term } = useParams();
  const labels = useLabels();
  const glossary = useGlossary();
  const [query, setQuery] = useState('');
  const found = glossary.search(query);
  useArrival(term && `term-${term}`);
  return (
    <Article
      heading={labels.glossary}
      intro={
        <div className={styles.search}>
          <TextField
            label={labels.terms.search}
            value={query}
            onChange={({ target }) => setQuery(target.value)}
            enterKeyHint="search"
            maxLength={80}
          />
          <p role="status">{labels.terms.found(found.length)}</p>
          {term && !glossary.terms.some(({ id }) => id === term) && (
            <Notice tone="warning">{labels.terms.unknown(term)}</Notice>
          )}
        </div>
      }
    >
      <dl className={styles.terms}>
        {found.map(({ id, name, otherNames, meaning }) => (
          <div key={id} id={`term-${id}`} tabIndex={-1} className={styles.entry} data-named={id === term || undefined}>
            <dt>
              <Link to={termPath(id)}>{name}</Link>
            </dt>
            <dd>
              <Marked except={id}>{meaning}</Marked>
              {otherNames.length > 0 && <small>{labels.terms.also(otherNames.join(', '))}</small>}
            </dd>
          </div>
        ))}
      </dl>
    </Article>
  );
}
