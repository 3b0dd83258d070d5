import { memo, useEffect, useRef, useState, type MouseEvent } from 'react';
import { useTranslations } from 'use-intl';
import { charterOf, type CorporationId } from '../../../engine/index.ts';
import { narrate } from '../../../i18n/narrate.ts';
import type { Chapter, History, Snapshot } from '../../../play/index.ts';
import { IconButton } from '../../ui/Button.tsx';
import { useViewpoint, useWords } from '../context.ts';
import styles from './Log.module.css';

/** The latest rounds are open. An earlier one is replayed only when somebody opens it. */
const OPEN_ROUNDS = 2;

export function Log({ snapshot: { history, entry } }: { snapshot: Snapshot }) {
  const t = useTranslations('log');
  const scroller = useRef<HTMLDivElement>(null);
  const { moment, length, live, goTo, step } = useViewpoint();
  const { chapters } = history;

  useEffect(() => {
    const list = scroller.current;
    if (!list) return;
    const follow = () => {
      if (live) list.scrollTop = list.scrollHeight;
      else list.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' });
    };
    // The panel above it changes height with every step. This also runs once at the start.
    const observer = new ResizeObserver(follow);
    observer.observe(list);
    return () => observer.disconnect();
  }, [entry, moment, live]);

  // One listener for all lines, so that a round that has not changed need not be drawn again.
  function visit({ target }: MouseEvent) {
    if (target instanceof HTMLButtonElement) goTo(Number(target.value));
  }

  return (
    <section className={styles.log} aria-label={t('heading')}>
      <header>
        <h2>{t('heading')}</h2>
        <IconButton icon="first" label={t('first')} disabled={moment === 0} onClick={() => goTo(0)} />
        <IconButton icon="back" label={t('back')} disabled={moment === 0} onClick={() => step(-1)} />
        <IconButton icon="forward" label={t('forward')} disabled={live} onClick={() => step(1)} />
        <IconButton icon="last" label={t('last')} disabled={live} onClick={() => goTo(length)} />
      </header>
      <div ref={scroller} className={styles.rounds} onClick={visit}>
        {chapters.map((chapter, index) => {
          const next = chapters[index + 1];
          const visited = !live && moment >= chapter.moment && moment <= (next?.moment ?? length);
          return (
            <Round
              key={index}
              history={history}
              chapter={chapter}
              extent={next ?? entry}
              recent={index >= chapters.length - OPEN_ROUNDS}
              moment={visited ? moment : undefined}
            />
          );
        })}
      </div>
    </section>
  );
}

interface RoundProps {
  readonly history: History;
  readonly chapter: Chapter;
  /** Changes whenever the round's moves do. */
  readonly extent: unknown;
  readonly recent: boolean;
  /** The moment on show, if it is in this round. */
  readonly moment: number | undefined;
}

const Round = memo(function Round({ history, chapter, recent, moment }: RoundProps) {
  const t = useTranslations('common.round');
  const [opened, setOpened] = useState<boolean>();
  const open = moment !== undefined || (opened ?? recent);
  const { round, stockRound, number } = chapter.began;
  const toggle = (event: MouseEvent) => {
    event.preventDefault();
    setOpened(!open);
  };
  return (
    <details open={open}>
      <summary onClick={toggle}>{t(round, { stockRound, number })}</summary>
      {open && <Lines history={history} chapter={chapter} moment={moment} />}
    </details>
  );
});

function Lines({ history, chapter, moment }: Pick<RoundProps, 'history' | 'chapter' | 'moment'>) {
  const words = useWords();
  const colorOf = (id: CorporationId) => {
    const { kind, color, textColor } = charterOf(history.positionAt(history.length), id);
    return kind === 'minor' ? textColor : color;
  };
  return (
    <ol>
      {history.read(chapter).flatMap((passage) =>
        narrate(passage.events, words).map(({ text, tone, event }, index) => (
          <li key={`${passage.moment} ${index}`}>
            <button
              type="button"
              value={passage.moment}
              className={styles[tone]}
              style={event.type === 'turn-began' ? { borderColor: colorOf(event.corporation) } : undefined}
              aria-current={passage.moment === moment ? 'step' : undefined}
            >
              {text}
            </button>
          </li>
        )),
      )}
    </ol>
  );
}
