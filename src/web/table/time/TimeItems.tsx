import { use, useState } from 'react';
import { useTranslations } from 'use-intl';
import { canRunOut, everybody, lastTurnOf } from '../../../play/index.ts';
import { Dialog } from '../../../ui/Dialog.tsx';
import { CloseMenuContext, MenuItem } from '../../../ui/MenuItem.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { useDesk, useViewpoint, useWords } from '../context.ts';
import { Seats } from '../seats/Seats.tsx';
import { useSend } from './send.ts';

/** The rows of the table's menu that change the course of the game, or who plays it. */
export function TimeItems() {
  const t = useTranslations();
  const closeMenu = use(CloseMenuContext);
  const { snapshot, real, trial, openTrial } = useViewpoint();
  const { send } = useDesk();
  const [dialog, setDialog] = useState<'seats' | 'run-out'>();
  const { game, held, runningOut } = real.snapshot;
  const turn = snapshot.canUndo ? lastTurnOf(snapshot.history, snapshot, snapshot.held) : -1;
  const isPlaying = held.length > 0 && !game.ending && !trial;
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
      {!trial && (
        <MenuItem icon="sandbox" onSelect={() => openTrial('try')}>
          {t('time.sandbox.open')}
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
        <MenuItem icon="check" onSelect={() => send({ type: 'end' })}>
          {t('time.end')}
        </MenuItem>
      )}
      {dialog === 'seats' && <Seats onClose={close} />}
      {dialog === 'run-out' && <RunOut onClose={close} />}
    </>
  );
}

function RunOut({ onClose }: { onClose: () => void }) {
  const t = useTranslations('time');
  const { party, list } = useWords();
  const { snapshot } = useViewpoint().real;
  const { send, trouble } = useSend();
  const others = everybody(snapshot).filter(
    (player) => !snapshot.held.includes(player) && !snapshot.seats[player]?.bot,
  );
  const confirm = async () => (await send({ type: 'run-out' })) && onClose();
  return (
    <Dialog
      heading={t('runOut.heading')}
      onDismiss={onClose}
      confirm={{ label: t(others.length > 0 ? 'runOut.ask' : 'runOut.confirm'), onConfirm: () => void confirm() }}
    >
      <p>{t('runOut.text')}</p>
      {!snapshot.game.finale && <Notice tone="warning">{t('runOut.early')}</Notice>}
      {others.length > 0 && <p>{t('mustAgree', { count: others.length, players: list(others.map(party)) })}</p>}
      {trouble && <Notice tone="danger">{trouble}</Notice>}
    </Dialog>
  );
}
