import { useLayoutEffect, useRef } from 'react';
import { guardPointer } from './press-guard.ts';

/** The ref of a dialog that is modal for as long as it is rendered, and then gives the focus back. */
export function useModal() {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    guardPointer();
    // Until the dialog has left the page, all else is inert.
    return () =>
      queueMicrotask(() => {
        if (opener instanceof HTMLElement) opener.focus();
        guardPointer();
      });
  }, []);
  return dialog;
}
