import { use, useState } from 'react';
import { useTranslations } from 'use-intl';
import { canRunOut, everybody, isChosen, lastTurnOf, speakerOf } from '../../../play/index.ts';
import { CloseMenuContext, MenuItem } from '../../../ui/MenuItem.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { useTrainingWords } from '../../training/words.ts';
import { useDesk, useSlots, useViewpoint } from '../context.ts';
import { useNotes } from '../notes/context.ts';
import { Seats } from '../seats/Seats.tsx';
import { Closing } from './Closing.tsx';
import { Confirm } from './Confirm.tsx';
import { Lines } from './Lines.tsx';
import { Resign } from './Resign.tsx';

/** The rows of the table's menu that change the course of the game, or who plays it. */
export function TimeItems() {
  const t = useTranslations();
  const closeMenu = use(CloseMenuContext);
  const { snapshot, real, trial, openTrial } = useViewpoint();
  const { send } = useDesk();
  const [dialog, setDialog] = useState<'seats' | 'lines' | 'run-out' | 'close' | 'end' | 'resign'>();
  const training = useTrainingWords();
  const { edit } = useNotes();
  const { hosted } = useSlots();
  const { game, history, held, seats, runningOut } = real.snapshot;
  const turn = snapshot.canUndo ? lastTurnOf(snapshot.history, snapshot, snapshot.held) : -1;
  const latest = history.moves.findLastIndex(isChosen) + 1;
  const isPlaying = held.length > 0 && !game.ending && !trial;
  const others = everybody(real.snapshot).filter((player) => !seats[player]?.bot && !held.includes(player));
  const close = () => {
    setDialog(undefined);
    closeMenu?.();
  };
  return (
    <>
      {turn >= 0 && (
        <MenuItem icon="restart" onSelect={() => send({ type: 'undo', to: turn })}>
          {t('time.restart')}
        </MenuItem>
      )}
      {!trial && held.length > 0 && history.log.some((entry) => 'undoTo' in entry) && (
        <MenuItem icon="redo" keepsOpen onSelect={() => setDialog('lines')}>
          {t('time.lines.open')}
        </MenuItem>
      )}
      {!trial && (
        <MenuItem icon="sandbox" onSelect={() => openTrial('try')}>
          {t('time.sandbox.open')}
        </MenuItem>
      )}
      {edit && latest > 0 && (
        <MenuItem icon="notes" onSelect={() => edit(latest)}>
          {training('notes.onLast')}
        </MenuItem>
      )}
      {!trial && (
        <MenuItem icon="bot" keepsOpen onSelect={() => setDialog('seats')}>
          {t('seats.heading')}
        </MenuItem>
      )}
      {isPlaying && canRunOut(game) && !runningOut && (
        <MenuItem icon="skip" keepsOpen onSelect={() => setDialog('run-out')}>
          {t('time.runOut.open')}
        </MenuItem>
      )}
      {isPlaying && (
        <MenuItem icon="clock" keepsOpen onSelect={() => setDialog('close')}>
          {t('time.close.open')}
        </MenuItem>
      )}
      {isPlaying && (
        <MenuItem icon="check" keepsOpen onSelect={() => setDialog('end')}>
          {t('time.end.open')}
        </MenuItem>
      )}
      {isPlaying && hosted && (
        <MenuItem icon="flag" keepsOpen onSelect={() => setDialog('resign')}>
          {t('time.resign.open')}
        </MenuItem>
      )}
      {dialog === 'close' && <Closing asks={others} onClose={close} />}
      {dialog === 'resign' && <Resign onClose={close} />}
      {dialog === 'seats' && <Seats onClose={close} />}
      {dialog === 'lines' && <Lines onClose={close} />}
      {dialog === 'run-out' && (
        <Confirm topic="runOut" command={{ type: 'run-out' }} asks={others} onClose={close}>
          <p>{t('time.runOut.text')}</p>
          {!game.finale && <Notice tone="warning">{t('time.runOut.early')}</Notice>}
        </Confirm>
      )}
      {dialog === 'end' && (
        <Confirm
          topic="end"
          command={{ type: 'end' }}
          asks={everybody(real.snapshot).filter((player) => player !== speakerOf(real.snapshot, history, held))}
          onClose={close}
        >
          <p>{t('time.end.text')}</p>
        </Confirm>
      )}
    </>
  );
}
