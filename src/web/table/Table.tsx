import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { titleOf } from '../../engine/index.ts';
import { titleName } from '../../i18n/listings.ts';
import { roundNameOf, wordsFor } from '../../i18n/words.ts';
import type { GameSource } from '../../play/index.ts';
import { Catalogue } from '../app/Catalogue.tsx';
import { useLanguage } from '../app/language.ts';
import { OrScreen } from '../companion/index.ts';
import {
  ChoicesContext,
  DeskContext,
  GameContext,
  SlotsContext,
  useSlots,
  useViewpoint,
  ViewpointContext,
  WordsContext,
} from './context.ts';
import { useDeskFor } from './desk.ts';
import { Frame, type FrameProps } from './frame/Frame.tsx';
import { useViewpointFor } from './log/viewpoint.ts';
import { WithNotes } from './notes/Notes.tsx';
import type { Slots } from './slots.ts';
import { WithTrail } from './frame/Trailing.tsx';

interface TableProps extends Slots, FrameProps {
  readonly source: GameSource;
}

/** A game being played, wherever it is kept. */
export function Table({ source, status, notice, firstTab, ...slots }: TableProps) {
  return (
    <Catalogue title={titleOf(source.snapshot.get().game)}>
      <SlotsContext value={slots}>
        <WithViewpoint source={source}>
          <WithTrail>
            <WithDesk>
              <OrScreen notice={notice}>
                <Frame status={status} notice={notice} firstTab={firstTab} />
              </OrScreen>
            </WithDesk>
          </WithTrail>
        </WithViewpoint>
      </SlotsContext>
    </Catalogue>
  );
}

// Each of these holds its own state around children that it does not make, so a change draws only those who read it.

function WithViewpoint({ source, children }: { source: GameSource; children: ReactNode }) {
  const { name } = useSlots();
  const t = useTranslations();
  const language = useLanguage();
  const [firstSeen] = useState(() => source.snapshot.get().game);
  const words = useMemo(() => wordsFor(firstSeen, language), [firstSeen, language]);
  const viewpoint = useViewpointFor(source, words);
  const { game } = viewpoint;

  const round = roundNameOf(game);
  const pageTitle = t('table.pageTitle', {
    title: name ?? titleName(t, game.setup.title),
    round: t(`common.shortRound.${round.round}`, round),
  });
  useEffect(() => {
    document.title = pageTitle;
  }, [pageTitle]);

  return (
    <WordsContext value={words}>
      <ViewpointContext value={viewpoint}>
        <GameContext value={game}>
          <WithNotes>{children}</WithNotes>
        </GameContext>
      </ViewpointContext>
    </WordsContext>
  );
}

function WithDesk({ children }: { children: ReactNode }) {
  const { source, game, live } = useViewpoint();
  const desk = useDeskFor(source, game, live);
  return (
    <DeskContext value={desk}>
      <ChoicesContext value={desk.choices}>{children}</ChoicesContext>
    </DeskContext>
  );
}
