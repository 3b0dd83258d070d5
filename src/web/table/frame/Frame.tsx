import { Suspense, useEffect, useRef, useState, type MouseEvent, type ReactNode, type RefObject } from 'react';
import { useTranslations } from 'use-intl';
import { isPhysical } from '../../../engine/index.ts';
import { BankerPanel } from '../../banker/index.ts';
import { Coach, useIsCoached } from '../../guide/index.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { useMedia } from '../../../ui/media.ts';
import { about, selectorOf, useFollowPointer, useMark, usePointed, type Subject } from '../../../ui/pointing.ts';
import { usePreference } from '../../../ui/preference.ts';
import { Announcer } from './Announcer.tsx';
import { useChoices, useDesk, useSlots, useSnapshot, useViewpoint, useWords } from '../context.ts';
import { Dock, showsDock } from './Dock.tsx';
import { Header } from '../header/Header.tsx';
import { OrderStrip } from '../header/OrderStrip.tsx';
import { Pane } from './Pane.tsx';
import { LookingBack } from '../time/LookingBack.tsx';
import { Panel } from '../panel/Panel.tsx';
import { Scores } from '../panel/Scores.tsx';
import { Since, SinceButton } from '../since/Since.tsx';
import { Stage } from '../stage/Stage.tsx';
import { TabBar, ThumbBar } from './TabBar.tsx';
import styles from './Table.module.css';
import { isLookup, isOnTheMap, mainTab, useLayout, useTab, type Tab } from './tabs.ts';
import { Proceedings } from '../time/Proceedings.tsx';
import { TimeBar } from '../time/TimeBar.tsx';
import { Trailing } from './Trailing.tsx';
import { PlayerStrip } from '../views/PlayerStrip.tsx';

export interface FrameProps {
  /** A word on how the game is being kept, and a notice when that needs attention. */
  readonly status?: ReactNode;
  readonly notice?: ReactNode;
  /** The view with which it opens, in place of the round's own. */
  readonly firstTab?: Tab | undefined;
}

const NOTHING: readonly Subject[] = [];

/** Where each part of the table goes, on a screen of any size. */
export function Frame({ status, notice, firstTab }: FrameProps) {
  const root = useRef<HTMLDivElement>(null);
  const snapshot = useSnapshot();
  const { game, live, real, trial } = useViewpoint();
  const choices = useChoices();
  const { aside, lesson, pointer = NOTHING, children } = useSlots();
  const layout = useLayout();
  const phone = layout === 'phone';
  const sideways = useMedia('(height < 500px) and (orientation: landscape)');
  const coached = useIsCoached();
  const [dockWanted] = usePreference(showsDock);
  const hasDock = layout === 'wide' && dockWanted && !isPhysical(game);
  const [picked, pick] = useTab({ present: snapshot.game, shown: game, choices, docked: hasDock, pointer }, firstTab);
  // Apart from the tab, so that the game never takes a chat from under the player's fingers.
  const [extra, setExtra] = useState<string>();
  const tab = phone && extra !== undefined ? 'log' : !phone && picked === 'log' ? mainTab(game) : picked;
  const show = (next: Tab | undefined) => {
    if (phone) setExtra(undefined);
    pick(next);
  };
  const [tried, seeTrial] = useState(trial);
  if (tried !== trial) {
    seeTrial(trial);
    if (trial && phone) show(undefined);
  }
  // On a phone the time bar stays while it is in use, or a further step forward would press the move in its place.
  const timeBar = useRef<HTMLDivElement>(null);
  const [stepping, setStepping] = useState(false);
  const noticeStep = ({ target }: MouseEvent) =>
    setStepping(phone && target instanceof Node && timeBar.current?.contains(target) === true);
  const playing = tab === 'map' || tab === 'lots';
  const docked = hasDock && playing;
  const reading = phone && live && (tab === 'log' || isLookup(tab));
  const idle = !trial && (lesson === 'line' || (lesson === 'over' && live && !game.ending));
  const onMap = tab === 'map' && (idle || isOnTheMap(choices) || pointer.some((subject) => 'hex' in subject));
  const guided =
    phone && (aside === undefined ? coached : lesson !== undefined) && tab !== 'log' && (onMap || sideways);

  return (
    <div
      ref={root}
      onClick={noticeStep}
      className={styles.table}
      data-tab={tab}
      data-guided={guided || undefined}
      data-trial={trial && ''}
      data-entry={real.snapshot.entry}
    >
      <header className={styles.top}>
        <Header status={status} />
        {notice}
      </header>
      <main className={styles.main}>
        {!phone && <TabBar tab={tab} onPick={show} />}
        {!guided && <OrderStrip phone={phone}>{phone && <SinceButton />}</OrderStrip>}
        <Stage tab={tab} phone={phone} docked={docked} />
        {docked ? (
          <Trailing>
            <Dock />
          </Trailing>
        ) : (
          !phone && tab === 'map' && <PlayerStrip />
        )}
        {(!phone || !live || stepping || lesson === 'line' || (tab === 'log' && extra === undefined)) && (
          <div ref={timeBar} className={styles.time}>
            <TimeBar />
          </div>
        )}
        <div className={styles.side}>
          <div className={styles.aside}>{aside ?? <Coach />}</div>
          <div className={styles.proceedings}>
            <Proceedings />
          </div>
          <div className={styles.decide} hidden={reading || idle} {...about({ part: 'decision' })}>
            {!idle && <Decide />}
          </div>
          {reading && !idle && <BackToPlay onClick={() => show(undefined)} />}
          {!phone && live && extra === undefined && (
            <Trailing>
              <Since />
            </Trailing>
          )}
          {(!phone || tab === 'log') && <Pane extra={extra} onExtra={phone ? undefined : setExtra} />}
        </div>
        {phone && <ThumbBar tab={tab} onPick={show} extra={extra} onExtra={setExtra} />}
        <Trailing>
          <Announcer />
        </Trailing>
      </main>
      <Lights root={root} pointer={pointer} />
      {children}
    </div>
  );
}

/** The decision or, where there is none, the moment of the past or the final scores. */
function Decide() {
  const { game, live, snapshot } = useViewpoint();
  const { decision } = useDesk();
  if (!live) return <LookingBack />;
  if (game.ending) return <Scores ending={game.ending} />;
  const Choices = isPhysical(game) ? BankerPanel : Panel;
  return <Suspense>{decision && <Choices decision={decision} entry={snapshot.entry} />}</Suspense>;
}

/** Stands in for the decision while a phone shows something to read. */
function BackToPlay({ onClick }: { onClick: () => void }) {
  const t = useTranslations();
  const { party } = useWords();
  const { decision } = useDesk();
  return (
    <button type="button" className={styles.back} onClick={onClick}>
      <span>
        {decision
          ? t('table.backToPlay', { step: t(`steps.${decision.step}.name`), actor: party(decision.actor) })
          : t('table.scores.heading')}
      </span>
      <Icon name="up" />
    </button>
  );
}

/** A component of its own, so that pointing draws nothing else again. */
function Lights({ root, pointer }: { root: RefObject<HTMLElement | null>; pointer: readonly Subject[] }) {
  const asked = pointer.map(selectorOf).join();
  useFollowPointer(root);
  useMark(root, 'data-lit', usePointed().map(selectorOf).join());
  useMark(root, 'data-asked', asked);
  useEffect(() => {
    if (asked) root.current?.querySelector(`:is(${asked}):not(svg *)`)?.scrollIntoView({ block: 'nearest' });
  }, [root, asked]);
  return null;
}
