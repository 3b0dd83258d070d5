import { useId, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Button } from './Button.tsx';
import { classes } from './classes.ts';
import styles from './Dialog.module.css';
import { useModal } from './modal.ts';

interface DialogProps {
  readonly heading: string;
  readonly children: ReactNode;
  /** The words on the button that closes it. */
  readonly dismiss?: string;
  readonly wide?: boolean;
  readonly onDismiss: () => void;
  readonly confirm?: {
    readonly label: string;
    readonly danger?: true;
    readonly disabled?: boolean;
    readonly onConfirm: () => void;
  };
}

/** Modal for as long as it is rendered. */
export function Dialog({ heading, children, dismiss, wide, onDismiss, confirm }: DialogProps) {
  const t = useTranslations('common');
  const id = useId();
  const dialog = useModal();
  return (
    <dialog
      ref={dialog}
      className={classes(styles.dialog, wide && styles.wide)}
      aria-labelledby={id}
      onClose={onDismiss}
    >
      <h2 id={id}>{heading}</h2>
      <div className={styles.body}>{children}</div>
      <div className={styles.buttons}>
        <Button onClick={onDismiss}>{dismiss ?? t('cancel')}</Button>
        {confirm && (
          <Button look={confirm.danger ? 'danger' : 'primary'} disabled={confirm.disabled} onClick={confirm.onConfirm}>
            {confirm.label}
          </Button>
        )}
      </div>
    </dialog>
  );
}
