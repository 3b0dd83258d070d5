import { autoUpdate, flip, offset, shift, useFloating } from '@floating-ui/react-dom';
import { useLayoutEffect, useState, type ReactNode, type SyntheticEvent } from 'react';
import { createPortal } from 'react-dom';
import { useIsPhone } from './media.ts';
import { useModal } from './modal.ts';
import styles from './Popover.module.css';

interface PopoverProps {
  /** What the button shows. */
  readonly trigger: ReactNode;
  readonly triggerLabel?: string;
  readonly className: string | undefined;
  readonly label: string;
  /** Mounted only while open. */
  readonly children: ReactNode;
}

/** A note that opens beside its button, or at the foot of a phone. Escape or a press elsewhere only closes it. */
export function Popover({ trigger, triggerLabel, className, label, children }: PopoverProps) {
  const [anchor, setAnchor] = useState<HTMLElement>();
  return (
    <>
      <button
        type="button"
        className={className}
        aria-label={triggerLabel}
        aria-haspopup="dialog"
        aria-expanded={anchor !== undefined}
        title={triggerLabel}
        onClick={({ currentTarget }) => setAnchor(currentTarget)}
      >
        {trigger}
      </button>
      {/* The button may stand in a paragraph, which cannot hold a dialog. */}
      {anchor &&
        createPortal(
          <Note anchor={anchor} label={label} onClose={() => setAnchor(undefined)}>
            {children}
          </Note>,
          anchor.closest('main') ?? document.body,
        )}
    </>
  );
}

interface NoteProps extends Pick<PopoverProps, 'label' | 'children'> {
  readonly anchor: HTMLElement;
  readonly onClose: () => void;
}

const PLACING = [offset(6), flip(), shift({ padding: 8, crossAxis: true })];

/** A modal dialog, since Safari has no `popover` before 17, and a tap outside closes none on iOS before 18.3. */
function Note({ anchor, label, onClose, children }: NoteProps) {
  const dialog = useModal();
  const phone = useIsPhone();
  const [floating, setFloating] = useState<HTMLElement | null>(null);
  useLayoutEffect(() => {
    setFloating(dialog.current);
    // It is there to be read from its top, and not from its first control.
    dialog.current?.focus();
  }, [dialog]);
  const { x, y } = useFloating({
    strategy: 'fixed',
    placement: 'bottom-start',
    middleware: PLACING,
    elements: { reference: anchor, floating },
    whileElementsMounted: autoUpdate,
  });
  /** A press on the backdrop comes as one on the dialog itself. React would pass either event on to the button's parents. */
  const close = (event: SyntheticEvent) => {
    event.stopPropagation();
    if (event.target === event.currentTarget) onClose();
  };
  return (
    <dialog
      ref={dialog}
      tabIndex={-1}
      className={styles.popover}
      style={phone ? undefined : { left: x, top: y }}
      aria-label={label}
      onClose={close}
      onClick={close}
    >
      <div>{children}</div>
    </dialog>
  );
}
