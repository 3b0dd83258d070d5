import { useEffect, useMemo, useState, useSyncExternalStore, type ReactNode } from 'react';
import { useLocale, useTranslations } from 'use-intl';
import { roundNameOf, titleName, wordsFor } from '../../i18n/words.ts';
import type { GameSource } from '../../play/index.ts';
import { DeskContext, ViewpointContext, WordsContext } from './context.ts';
import { useDeskFor } from './desk.ts';
import { Header } from './Header.tsx';
import { Log } from './log/Log.tsx';
import { useViewpointOf } from './log/viewpoint.ts';
import { OrderStrip } from './OrderStrip.tsx';
import { Consent } from './panel/Consent.tsx';
import { LookingBack } from './panel/LookingBack.tsx';
import { Panel } from './panel/Panel.tsx';
import { Scores } from './panel/Scores.tsx';
import type { Slots } from './slots.ts';
import { Stage } from './Stage.tsx';
import { TabBar } from './TabBar.tsx';
import styles from './Table.module.css';
import { showsPlayers, useTab, type Tab } from './tabs.ts';
import { PlayerStrip } from './views/PlayerStrip.tsx';

interface TableProps extends Slots {
  readonly source: GameSource;
  /** A word on how the game is being kept, and a notice when that needs attention. */
  readonly status?: string;
  readonly notice?: ReactNode;
  /** The view with which it opens, in place of the round's own. */
  readonly firstTab?: Tab;
}

/** A game being played, wherever it is kept. */
export function Table({ source, status, notice, firstTab, aside }: TableProps) {
  const t = useTranslations();
  const locale = useLocale();
  const snapshot = useSyncExternalStore(source.subscribe, source.snapshot, source.snapshot);
  const [firstSeen] = useState(snapshot.game);
  const words = useMemo(() => wordsFor(firstSeen, t, locale), [firstSeen, t, locale]);
  const viewpoint = useViewpointOf(snapshot, words);
  const { game, live } = viewpoint;
  const desk = useDeskFor(source, game, live);
  const [tab, setTab] = useTab(snapshot.game, game, desk, firstTab);

  const round = roundNameOf(game);
  const pageTitle = t('table.pageTitle', {
    title: titleName(t, game.setup.title),
    round: t(`common.shortRound.${round.round}`, round),
  });
  useEffect(() => {
    document.title = pageTitle;
  }, [pageTitle]);

  return (
    <WordsContext value={words}>
      <ViewpointContext value={viewpoint}>
        <DeskContext value={desk}>
          <div className={styles.table} data-tab={tab} data-entry={snapshot.entry}>
            <header className={styles.top}>
              <Header source={source} snapshot={snapshot} status={status} />
              {notice}
            </header>
            <main className={styles.main}>
              <OrderStrip />
              <TabBar tab={tab} onPick={setTab} />
              <Stage tab={tab} />
              {!showsPlayers(game, tab) && <PlayerStrip />}
              <div className={styles.side}>
                <div className={styles.decide}>
                  {desk.decision && <Panel decision={desk.decision} entry={snapshot.entry} />}
                  {!live && <LookingBack />}
                  {live && game.ending && <Scores ending={game.ending} />}
                </div>
                <div className={styles.log}>
                  {aside}
                  <Log snapshot={snapshot} />
                </div>
              </div>
            </main>
            <Consent />
          </div>
        </DeskContext>
      </ViewpointContext>
    </WordsContext>
  );
}
