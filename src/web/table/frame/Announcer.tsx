import { memo, useState } from 'react';
import { useTranslations } from 'use-intl';
import { narrate } from '../../../i18n/narrate.ts';
import type { Words } from '../../../i18n/words.ts';
import type { History } from '../../../play/index.ts';
import { useViewpoint, useWords } from '../context.ts';
import { eventsBetween } from '../since/changes.ts';

/** A burst of moves, such as a round of bots, is told by its end. */
const MOST_MOVES = 12;

function tell(history: History, from: number, words: Words): string {
  const moves = eventsBetween(history, Math.max(from, history.length - MOST_MOVES), history.length);
  return moves.flatMap((events) => narrate(events, words).map(({ text }) => text)).join('. ');
}

/** Tells a screen reader of each move as it is made, whoever makes it. */
export const Announcer = memo(function Announcer() {
  const t = useTranslations('table');
  const words = useWords();
  const { source, snapshot } = useViewpoint();
  const { history, entry } = snapshot;
  const now = { source, entry, length: history.length };
  const [heard, hear] = useState({ ...now, text: '' });
  // Opening or closing a sandbox changes the moves on the table, though none is made or taken back.
  if (heard.source !== source) hear({ ...now, text: '' });
  else if (heard.entry !== entry)
    hear({ ...now, text: now.length > heard.length ? tell(history, heard.length, words) : t('takenBack') });
  return (
    <div className="visually-hidden" role="log" aria-label={t('announcements')}>
      <p key={entry}>{heard.text}</p>
    </div>
  );
});
