import { useEffect, useMemo, useState } from 'react';
import { useLocale, useTranslations } from 'use-intl';
import { roundNameOf, titleName, wordsFor } from '../../i18n/words.ts';
import type { GameSource } from '../../play/index.ts';
import { DeskContext, GameContext, SlotsContext, ViewpointContext, WordsContext } from './context.ts';
import { useDeskFor } from './desk.ts';
import { Frame, type FrameProps } from './Frame.tsx';
import { useViewpointFor } from './log/viewpoint.ts';
import { ChangesContext, useChangesOf } from './since/context.ts';
import type { Slots } from './slots.ts';

interface TableProps extends Slots, FrameProps {
  readonly source: GameSource;
}

/** A game being played, wherever it is kept. */
export function Table({ source, status, notice, firstTab, ...slots }: TableProps) {
  const t = useTranslations();
  const locale = useLocale();
  const [firstSeen] = useState(() => source.snapshot().game);
  const words = useMemo(() => wordsFor(firstSeen, t, locale), [firstSeen, t, locale]);
  const viewpoint = useViewpointFor(source, words);
  const { game, live } = viewpoint;
  const desk = useDeskFor(viewpoint.source, game, live);
  const changes = useChangesOf(viewpoint.real.snapshot, live && !viewpoint.trial);

  const round = roundNameOf(game);
  const pageTitle = t('table.pageTitle', {
    title: slots.name ?? titleName(t, game.setup.title),
    round: t(`common.shortRound.${round.round}`, round),
  });
  useEffect(() => {
    document.title = pageTitle;
  }, [pageTitle]);

  return (
    <WordsContext value={words}>
      <ViewpointContext value={viewpoint}>
        <DeskContext value={desk}>
          <SlotsContext value={slots}>
            <ChangesContext value={changes}>
              <GameContext value={game}>
                <Frame status={status} notice={notice} firstTab={firstTab} />
              </GameContext>
            </ChangesContext>
          </SlotsContext>
        </DeskContext>
      </ViewpointContext>
    </WordsContext>
  );
}
