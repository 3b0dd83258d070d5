import { useState } from 'react';
import { Link, useParams, useSearchParams } from 'react-router';
import { chaptersOf, locate } from '../../../guide/reference.ts';
import { withRemarks } from '../../../guide/remarks.ts';
import type { Guide } from '../../../guide/room.ts';
import { answers } from '../../../guide/search.ts';
import { FULL_GAMES } from '../../titles/listings.ts';
import { LinkButton } from '../../../ui/Button.tsx';
import { TextField } from '../../../ui/Field.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { Marked } from '../Marked.tsx';
import { OfTitle } from '../OfTitle.tsx';
import { guidePath, referencePath, ruleAt, rulePath } from '../paths.ts';
import sections from '../sections/sections.module.css';
import { useGuides, useLabels, useText } from '../texts.ts';
import { useArrival } from './arrival.ts';
import { Article, Lead, Section } from './Article.tsx';
import styles from './LookUp.module.css';

/** The shared rules, after those of the title that is `chosen` or that the rule in the address belongs to. */
function Reference({ guides, chosen }: { guides: readonly Guide[]; chosen?: Guide }) {
  const { rule: slug } = useParams();
  const rule = slug && ruleAt(slug);
  const labels = useLabels();
  const shared = useText('rules');
  const [query, setQuery] = useState('');
  const [search] = useSearchParams();
  const having = guides.filter(({ text }) => rule && locate(text.rules, rule));
  const guide = chosen ?? having.find(({ title }) => title.id === search.get('of')) ?? having.at(-1);
  const book = { ...guide?.text.rules, ...shared };
  const place = rule && locate(book, rule);
  useArrival(place);

  const title = guide?.title.id;
  const remarking = (guide ? [guide] : guides).map(({ text }) => text);
  const addressOf = (id: string) => (title ? referencePath(title, id) : rulePath(id));
  const chapters = chaptersOf(book)
    .map((chapter) => ({
      ...chapter,
      heading: `${chapter.id} · ${chapter.heading}`,
      rules: chapter.rules
        .map((each) => ({ ...each, text: withRemarks(each.text, each.id, remarking) }))
        .filter(({ covers, text }) => answers([chapter.heading, ...covers, text].join(' '), query)),
    }))
    .filter(({ rules }) => rules.length > 0);
  return (
    <Article
      heading={title ? labels.rules.of(title) : labels.rules.shared}
      back={title ? { to: guidePath(title), label: title } : undefined}
      contents={chapters.map(({ id, heading }) => ({ to: addressOf(id), label: heading, current: id === place }))}
      intro={
        <>
          <Lead>{labels.rules.lead}</Lead>
          <p className={sections.buttons}>
            {FULL_GAMES.filter(({ id }) => id !== title).map(({ id }) => (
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
                data-named={each.id === place || undefined}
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

export const ReferencePage = () => <Reference guides={useGuides()} />;

export const TitleReferencePage = () => <OfTitle>{(guide) => <Reference guides={[guide]} chosen={guide} />}</OfTitle>;
