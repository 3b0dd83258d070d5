import { useState } from 'react';
import { Link, useParams } from 'react-router';
import { chaptersOf, locate, type Book } from '../../../guide/reference.ts';
import { answers } from '../../../guide/search.ts';
import { GUIDED, isGuided } from '../../../guide/titles.ts';
import { NoPage } from '../../app/DeadEnds.tsx';
import { LinkButton } from '../../../ui/Button.tsx';
import { TextField } from '../../../ui/Field.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { Marked } from '../Marked.tsx';
import { guidePath, referencePath, ruleAt, rulePath } from '../paths.ts';
import sections from '../sections/sections.module.css';
import { useLabels, useText } from '../texts.ts';
import { useArrival } from './arrival.ts';
import { Article, Lead, Section } from './Article.tsx';
import styles from './LookUp.module.css';

export function ReferencePage() {
  const { title, rule: slug } = useParams();
  const rule = slug && ruleAt(slug);
  const labels = useLabels();
  const books = useText('rules');
  const [query, setQuery] = useState('');
  const place = rule === undefined ? undefined : locate(books, rule);
  useArrival(place?.id);
  if (title !== undefined && !isGuided(title)) return <NoPage />;

  const book: Book = place && place.book !== 'shared' ? place.book : (title ?? 'shared');
  const addressOf = (id: string) => (book === 'shared' ? rulePath(id) : referencePath(book, id));
  const chapters = [...new Set<Book>([book, 'shared'])]
    .flatMap((each) => chaptersOf(books, each))
    .map((chapter) => ({
      ...chapter,
      heading: `${chapter.id} · ${chapter.heading}`,
      rules: chapter.rules.filter(({ covers, text }) => answers([chapter.heading, ...covers, text].join(' '), query)),
    }))
    .filter(({ rules }) => rules.length > 0);
  return (
    <Article
      heading={book === 'shared' ? labels.rules.shared : labels.rules.of(book)}
      back={book === 'shared' ? undefined : { to: guidePath(book), label: book }}
      contents={chapters.map(({ id, heading }) => ({ to: addressOf(id), label: heading, current: id === place?.id }))}
      intro={
        <>
          <Lead>{labels.rules.lead}</Lead>
          <p className={sections.buttons}>
            {GUIDED.filter((id) => id !== book).map((id) => (
              <LinkButton key={id} to={referencePath(id)}>
                {labels.rules.of(id)}
              </LinkButton>
            ))}
          </p>
          <div className={styles.search}>
            <TextField
              label={labels.rules.search}
              value={query}
              onChange={({ target }) => setQuery(target.value)}
              enterKeyHint="search"
              maxLength={80}
            />
            <p role="status">{labels.rules.found(chapters.flatMap(({ rules }) => rules).length)}</p>
            {rule && !place && <Notice tone="warning">{labels.rules.unknown(rule)}</Notice>}
          </div>
        </>
      }
    >
      {chapters.map(({ id, heading, rules }) => (
        <Section key={id} id={id} heading={heading}>
          <dl className={styles.rules}>
            {rules.map((each) => (
              <div
                key={each.id}
                id={each.id}
                tabIndex={-1}
                className={styles.entry}
                data-named={each.id === place?.id || undefined}
              >
                <dt>
                  <Link to={addressOf(each.id)}>{each.label}</Link>
                </dt>
                <dd>
                  <Marked>{each.text}</Marked>
                </dd>
              </div>
            ))}
          </dl>
        </Section>
      ))}
    </Article>
  );
}
