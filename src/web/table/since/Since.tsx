import { useMemo, useState } from 'react';
import { useTranslations } from 'use-intl';
import { Popover } from '../../../ui/Popover.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { about } from '../../../ui/pointing.ts';
import { preference, usePreference } from '../../../ui/preference.ts';
import { useSnapshot, useWords } from '../context.ts';
import { useChanges } from './context.ts';
import styles from './Since.module.css';
import { summarise, type SummaryItem, type Heading } from './summary.ts';

const ITEMS_SHOWN = 4;
const unfolded = preference('since', [true, false]);

function useSummary() {
  const t = useTranslations('since');
  const words = useWords();
  const changes = useChanges();
  const { movesFor } = useSnapshot();
  const topics = useMemo(() => (changes ? summarise(changes, words) : []), [changes, words]);
  if (!changes || topics.length === 0) return undefined;
  const player = words.party(changes.player);
  return { topics, player, heading: movesFor.length > 1 ? t('headingFor', { player }) : t('heading') };
}

function Line({ items }: { items: readonly SummaryItem[] }) {
  const t = useTranslations('since');
  const [whole, showWhole] = useState(false);
  const cut = !whole && items.length > ITEMS_SHOWN + 1;
  return (
    <dd>
      {(cut ? items.slice(0, ITEMS_SHOWN) : items).map((item, index) => (
        <span key={index} {...about(...item.about)}>
          {item.text}
        </span>
      ))}
      {cut && (
        <button type="button" onClick={() => showWhole(true)}>
          {t('more', { count: items.length - ITEMS_SHOWN })}
        </button>
      )}
    </dd>
  );
}

function Lines({ topics, player }: { topics: readonly [Heading, SummaryItem[]][]; player: string }) {
  const t = useTranslations('since.topics');
  return (
    <dl className={styles.lines}>
      {topics.map(([topic, items]) => (
        <div key={topic} data-topic={topic}>
          <dt>{t(topic, { player })}</dt>
          <Line items={items} />
        </div>
      ))}
    </dl>
  );
}

/** What the others have done since my last turn, in a few lines. */
export function Since() {
  const summary = useSummary();
  const [open, setOpen] = usePreference(unfolded);
  if (!summary) return null;
  return (
    <section className={styles.since} aria-label={summary.heading} data-since>
      <h2>
        <button type="button" aria-expanded={open} onClick={() => setOpen(!open)}>
          <span className={styles.seal}>
            <Icon name="star" size={11} />
          </span>
          <span>{summary.heading}</span>
          <Icon name={open ? 'up' : 'down'} size={16} />
        </button>
      </h2>
      {open && <Lines {...summary} />}
    </section>
  );
}

/** The same on a phone, behind a button. */
export function SinceButton() {
  const t = useTranslations('since');
  const summary = useSummary();
  if (!summary) return null;
  const count = summary.topics.flatMap(([, items]) => items).length;
  return (
    <Popover
      className={styles.button}
      label={summary.heading}
      trigger={
        <>
          <span className={styles.seal}>
            <Icon name="star" size={11} />
          </span>
          {t('count', { count })}
        </>
      }
    >
      <strong className={styles.heading}>{summary.heading}</strong>
      <Lines {...summary} />
    </Popover>
  );
}
