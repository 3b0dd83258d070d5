import type { ReactNode } from 'react';
import { Dialog } from '../../ui/Dialog.tsx';
import { useAttempt } from './net/attempt.tsx';

interface ConfirmProps {
  readonly heading: string;
  /** The words on the button that does it. */
  readonly label: string;
  readonly danger?: true;
  readonly work: () => Promise<unknown>;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** Asks before something is asked of the server, and stays open to say why if that fails. */
export function Confirm({ heading, label, danger, work, onClose, children }: ConfirmProps) {
  const { run, trouble } = useAttempt();
  return (
    <Dialog
      heading={heading}
      onDismiss={onClose}
      confirm={{ label, danger, onConfirm: () => run(() => work().then(onClose)) }}
    >
      {children}
      {trouble}
    </Dialog>
  );
}
