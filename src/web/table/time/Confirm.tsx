import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { PlayerId } from '../../../engine/index.ts';
import type { Command } from '../../../play/index.ts';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { useViewpoint, useWords } from '../context.ts';
import { findBestRun } from '../run/finder.ts';
import { useSend } from './send.ts';

interface ConfirmProps {
  /** Where its heading and its button's words are. */
  readonly topic: 'goBack' | 'amend' | 'lines' | 'runOut' | 'end' | 'close' | 'resign';
  readonly danger?: true;
  readonly command: Command;
  /** The other people who must agree. */
  readonly asks: readonly PlayerId[];
  readonly wide?: boolean;
  readonly dismiss?: string;
  readonly onClose: () => void;
  /** Called in its place once the command has been accepted. */
  readonly onDone?: () => void;
  readonly children: ReactNode;
}

/** Asks before a command changes the course of the real game, and says who else must agree. */
export function Confirm({
  topic,
  command,
  asks,
  onClose,
  onDone = onClose,
  danger,
  children,
  ...dialog
}: ConfirmProps) {
  const t = useTranslations('time');
  const { party, list } = useWords();
  const { source } = useViewpoint().real;
  const { send, trouble } = useSend();

  async function confirm() {
    const run = source.fork().runIn(command);
    if (await send(command, run && { best: (await findBestRun(run)).revenue })) onDone();
  }

  return (
    <Dialog
      {...dialog}
      heading={t(`${topic}.question`)}
      onDismiss={onClose}
      confirm={{
        label: t(asks.length > 0 && topic !== 'resign' ? `${topic}.ask` : `${topic}.confirm`),
        danger,
        onConfirm: () => void confirm(),
      }}
    >
      {children}
      {asks.length > 0 && <p>{t('mustAgree', { count: asks.length, players: list(asks.map(party)) })}</p>}
      {trouble && <Notice tone="danger">{trouble}</Notice>}
    </Dialog>
  );
}
