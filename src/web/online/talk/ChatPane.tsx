import { useStore } from '@nanostores/react';
import { useEffect, useLayoutEffect, useRef, useState, type SubmitEvent } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { must } from '../../../engine/index.ts';
import { LIMITS, type ChatLine } from '../../../protocol/index.ts';
import { Button } from '../../../ui/Button.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { useMe } from '../account/session.ts';
import { useConnection, useStanding } from '../game/context.ts';
import { explainError } from '../net/attempt.tsx';
import shared from '../online.module.css';
import { MINUTE } from '../time.ts';
import styles from './Talk.module.css';

const PAGE = 100;
/** Lines of one person that follow each other within this time share a heading. */
const BREATH_MS = 5 * MINUTE;
const NEAR_THE_END_PX = 60;

export function useUnread(): number {
  const { chat } = useConnection();
  const read = useStore(chat.read);
  const id = useMe()?.id;
  return useStore(chat.lines).filter(({ number, author }) => number > read && author?.id !== id).length;
}

export function ChatPane() {
  const t = useTranslations();
  const { chat } = useConnection();
  const { you, host } = useStanding().view;
  const me = useMe();
  const lines = useStore(chat.lines);
  const unsent = useStore(chat.unsent);
  const draft = useStore(chat.draft);
  const failure = useStore(chat.failure);
  const [shown, setShown] = useState(PAGE);
  const scroller = useRef<HTMLDivElement>(null);
  const atEnd = useRef(true);

  useEffect(() => chat.markRead(), [chat, lines]);
  // The pane also changes its height, with the decision above it and with a phone's keyboard.
  useLayoutEffect(() => {
    const box = must(scroller.current);
    const observer = new ResizeObserver(() => atEnd.current && box.scrollTo(0, box.scrollHeight));
    observer.observe(box);
    return () => observer.disconnect();
  }, [lines, unsent]);

  function send(event: SubmitEvent) {
    event.preventDefault();
    atEnd.current = true;
    chat.send();
  }

  return (
    <div className={styles.pane}>
      <div
        ref={scroller}
        className={styles.lines}
        role="log"
        aria-label={t('online.chat.lines')}
        tabIndex={0}
        onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
          atEnd.current = scrollHeight - scrollTop - clientHeight < NEAR_THE_END_PX;
        }}
      >
        {lines.length > shown && (
          <Button small onClick={() => setShown(shown + PAGE)}>
            {t('online.chat.earlier')}
          </Button>
        )}
        {lines.length + unsent.length === 0 && <p className={shared.about}>{t('online.chat.empty')}</p>}
        {lines.slice(-shown).map((line, index, all) => (
          <Said
            key={line.number}
            line={line}
            before={all[index - 1]}
            mine={line.author !== null && line.author.id === me?.id}
          />
        ))}
        {unsent.map(({ id, text }) => (
          <p key={id} className={styles.unsent} aria-hidden="true">
            {t('online.chat.unsent', { text })}
          </p>
        ))}
      </div>
      {failure !== undefined && <Notice tone="danger">{explainError(t, failure)}</Notice>}
      {you.seats.length > 0 || (me && host?.id === me.id) ? (
        <form className={styles.composer} onSubmit={send}>
          <input
            type="text"
            aria-label={t('online.chat.message')}
            placeholder={t('online.chat.message')}
            value={draft}
            maxLength={LIMITS.chat}
            autoComplete="off"
            enterKeyHint="send"
            onChange={({ target }) => chat.draft.set(target.value)}
          />
          <Button type="submit">{t('online.chat.send')}</Button>
        </form>
      ) : (
        <p className={shared.about}>{t('online.chat.playersOnly')}</p>
      )}
    </div>
  );
}

function Said({ line, before, mine }: { line: ChatLine; before: ChatLine | undefined; mine: boolean }) {
  const t = useTranslations('online.chat');
  const format = useFormatter();
  const { author, at, text } = line;
  const goesOn = before && before.author?.id === author?.id && at - before.at < BREATH_MS;
  const sameDay = before && new Date(before.at).toDateString() === new Date(at).toDateString();
  return (
    <div className={styles.said} data-mine={mine || undefined}>
      {!sameDay && <p className={styles.day}>{format.dateTime(at, { dateStyle: 'long' })}</p>}
      {!goesOn && (
        <p className={styles.author}>
          <bdi>{author?.name ?? t('nobody')}</bdi>
          <time dateTime={new Date(at).toISOString()}>{format.dateTime(at, { timeStyle: 'short' })}</time>
        </p>
      )}
      <p className={styles.text} dir="auto">
        {text || <i>{t('deleted')}</i>}
      </p>
    </div>
  );
}
