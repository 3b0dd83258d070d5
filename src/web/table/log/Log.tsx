import { useStore } from '@nanostores/react';
import {
  Fragment,
  memo,
  useLayoutEffect,
  useRef,
  useState,
  type KeyboardEvent,
  type MouseEvent,
  type UIEvent,
} from 'react';
import { useTranslations } from 'use-intl';
import type { Words } from '../../../i18n/words.ts';
import type { Chapter, History } from '../../../play/index.ts';
import { useSlots, useViewpoint, useWords } from '../context.ts';
import { NotesAt } from '../notes/Notes.tsx';
import type { Remark } from '../slots.ts';
import styles from './Log.module.css';
import { marks } from './marks.ts';
import { Passage } from './Passage.tsx';

/** The latest rounds are open. An earlier one is replayed only when somebody opens it. */
const OPEN_ROUNDS = 2;
/** In pixels. */
const NEAR_THE_END = 30;

/** The lines are one stop for the Tab key each round; the arrows walk through them. */
function walk(event: KeyboardEvent<HTMLElement>): void {
  const direction = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (direction === undefined) return;
  const stops = [...event.currentTarget.querySelectorAll<HTMLElement>('summary, li > button')];
  const at = stops.findIndex((stop) => stop === event.target);
  if (at < 0) return;
  event.preventDefault();
  stops[at + direction]?.focus();
}

export const Log = memo(function Log() {
  const t = useTranslations('time.log');
  const words = useWords();
  const scroller = useRef<HTMLDivElement>(null);
  // Somebody who has scrolled up to read is not pulled down by every new move.
  const reader = useRef<'follows' | 'touches' | 'reads'>('follows');
  const { snapshot, moment, length, live, goTo } = useViewpoint();
  const { history, entry } = snapshot;
  const { chapters } = history;
  const { remarks } = useSlots();
  const marked = useStore(marks);

  // A clicked line becomes the current one a moment later, by when the reader may be pressing the next.
  const clicked = useRef<number>(undefined);
  const past = live ? undefined : moment;
  useLayoutEffect(() => {
    if (past === undefined || past !== clicked.current) reader.current = 'follows';
    clicked.current = undefined;
  }, [past]);

  useLayoutEffect(() => {
    const list = scroller.current;
    if (!list) return;
    const follow = () => {
      if (reader.current === 'reads' || (reader.current === 'touches' && !live)) return;
      reader.current = 'follows';
      if (live) list.scrollTop = list.scrollHeight;
      else showCurrent(list);
    };
    // The panel above it changes height with every step. This also runs once at the start.
    const observer = new ResizeObserver(follow);
    observer.observe(list);
    return () => observer.disconnect();
  }, [history, entry, moment, live, remarks, marked]);

  // One listener for all lines, so that a round that has not changed need not be drawn again.
  function visit({ target }: MouseEvent) {
    const line = target instanceof Element ? target.closest<HTMLButtonElement>('li > button[value]') : null;
    if (!line) return;
    reader.current = 'follows';
    clicked.current = Number(line.value);
    goTo(clicked.current);
  }

  function touch() {
    if (reader.current === 'follows') reader.current = 'touches';
  }

  function scroll({ currentTarget: { scrollHeight, scrollTop, clientHeight } }: UIEvent) {
    if (reader.current === 'follows') return;
    reader.current = scrollHeight - scrollTop - clientHeight > NEAR_THE_END ? 'reads' : 'touches';
  }

  return (
    <section className={styles.log} aria-label={t('heading')}>
      <div
        ref={scroller}
        className={styles.rounds}
        onClick={visit}
        onKeyDown={walk}
        onScroll={scroll}
        onWheel={touch}
        onPointerDown={touch}
        onFocus={touch}
      >
        {chapters.map((chapter, index) => {
          const next = chapters[index + 1];
          const visited = !live && moment >= chapter.moment && moment <= (next?.moment ?? length);
          return (
            <Round
              key={index}
              {...{ history, chapter, words, remarks }}
              extent={next ?? entry}
              recent={index >= chapters.length - OPEN_ROUNDS}
              moment={visited ? moment : undefined}
            />
          );
        })}
      </div>
    </section>
  );
});

/** Scrolls the list alone: `scrollIntoView` would move a phone's whole page too. */
function showCurrent(list: HTMLElement): void {
  const line = list.querySelector('[aria-current]')?.getBoundingClientRect();
  if (!line) return;
  const box = list.getBoundingClientRect();
  const { bottom } = list.querySelector('li:has(> [aria-current]) + [data-grade]')?.getBoundingClientRect() ?? line;
  if (line.top < box.top + line.height * 2 || bottom > box.bottom)
    list.scrollTop += line.top - box.top - box.height / 2;
}

function MarkAt({ moment }: { moment: number }) {
  const mark = useStore(marks)?.get(moment);
  return (
    mark && (
      <li className={styles.mark} data-grade={mark.grade}>
        <button type="button" value={moment} tabIndex={-1}>
          {mark.text}
        </button>
      </li>
    )
  );
}

interface RoundProps {
  readonly history: History;
  readonly chapter: Chapter;
  readonly words: Words;
  readonly remarks: readonly Remark[] | undefined;
  /** Changes whenever the round's moves do. */
  readonly extent: unknown;
  readonly recent: boolean;
  /** The moment on show, if it is in this round. */
  readonly moment: number | undefined;
}

const Round = memo(function Round({ history, chapter, words, remarks, recent, moment }: RoundProps) {
  const [opened, setOpened] = useState<boolean>();
  const open = moment !== undefined || (opened ?? recent);
  const { round, stockRound, number } = chapter.began;
  const toggle = (event: MouseEvent) => {
    event.preventDefault();
    setOpened(!open);
  };
  const nextRound = history.chapters[history.chapters.indexOf(chapter) + 1]?.moment;
  const remarksAt = (at: number) =>
    remarks?.filter(
      ({ entry }) =>
        at !== nextRound && entry >= history.numberAt(at) && entry < (history.moves[at]?.number ?? Infinity),
    );
  return (
    <details open={open}>
      <summary tabIndex={open || recent ? 0 : -1} onClick={toggle}>
        {words.t(`common.round.${round}`, { stockRound, number })}
      </summary>
      {open && (
        <ol>
          {history.read(chapter).map(({ moment: at, events }, index) => (
            <Fragment key={at}>
              <Passage
                {...{ history, events, words }}
                moment={at}
                // The move that began a round was made in the one before.
                move={index > 0 ? history.moves[at - 1] : undefined}
                current={at === moment}
              />
              {index > 0 && <MarkAt moment={at} />}
              {(index > 0 || at === 0) && <NotesAt as="li" moment={at} />}
              {remarksAt(at)?.map(({ text }, index) => (
                <li key={index} className={styles.remark}>
                  {text}
                </li>
              ))}
            </Fragment>
          ))}
        </ol>
      )}
    </details>
  );
});
