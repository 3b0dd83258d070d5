import { useMemo, useState } from 'react';
import { titleOf, type Decision } from '../../engine/index.ts';
import { BANKER } from '../../i18n/banker/index.ts';
import { turnSheetOf } from '../../play/physical-turn.ts';
import { Catalogue } from '../app/Catalogue.tsx';
import { BoardControlContext, useDesk, useGame } from '../table/context.ts';
import { Panel } from '../table/panel/Panel.tsx';
import { BoardControl } from './BoardControl.tsx';
import { Correct } from './Correct.tsx';
import { OpenDialogContext, type BankerDialog } from './dialogs.ts';
import { Position } from './Position.tsx';
import { TurnSheet } from './TurnSheet.tsx';

/** The decision beside a real board: one sheet for all that the map would have settled, and otherwise the usual panel. */
export function BankerPanel({ decision, entry }: { decision: Decision; entry: number }) {
  const game = useGame();
  const { mine } = useDesk();
  const [dialog, open] = useState<BankerDialog>();
  const asked = useMemo(() => (mine ? turnSheetOf(game) : undefined), [game, mine]);
  const { round, stockRound } = game;
  const turn = round.kind === 'operating' ? [stockRound, round.number, decision.actor].join() : '';
  const close = () => open(undefined);
  return (
    <Catalogue title={titleOf(game)} more={BANKER}>
      <OpenDialogContext value={open}>
        <BoardControlContext value={BoardControl}>
          {asked ? (
            <TurnSheet key={turn} decision={decision} entry={entry} asked={asked} />
          ) : (
            <Panel decision={decision} entry={entry} />
          )}
        </BoardControlContext>
      </OpenDialogContext>
      {dialog === 'correct' && <Correct onClose={close} />}
      {dialog === 'position' && <Position onClose={close} />}
    </Catalogue>
  );
}
