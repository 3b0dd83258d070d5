import { useRef, useState, type ReactNode, type SubmitEvent } from 'react';
import { useTranslations } from 'use-intl';
import type { Translate } from '../../../i18n/messages.ts';
import { Notice } from '../../../ui/Notice.tsx';
import { RequestError } from './api.ts';

/** The server has put its own errors into the reader's language already. */
export function explainError(t: Translate, failure: unknown): string {
  if (!(failure instanceof RequestError)) return t('online.trouble.fault');
  return failure.error?.message ?? t('online.trouble.unreachable');
}

export interface Attempt {
  readonly busy: boolean;
  /** Why the latest work failed, ready to be shown. */
  readonly trouble: ReactNode;
  /** Does nothing while earlier work is under way, so that a double click counts once. */
  readonly run: (work: () => Promise<unknown>) => void;
  /** The same as a form's `onSubmit`. */
  readonly submit: (work: () => Promise<unknown>) => (event: SubmitEvent) => void;
}

/** Work that a person asks of the server, and that may fail. */
export function useAttempt(): Attempt {
  const t = useTranslations();
  const underWay = useRef(false);
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<unknown>();

  function run(work: () => Promise<unknown>) {
    if (underWay.current) return;
    underWay.current = true;
    setBusy(true);
    setFailure(undefined);
    work()
      .catch((error: unknown) => {
        if (!(error instanceof RequestError)) console.error(error);
        setFailure(error);
      })
      .finally(() => {
        underWay.current = false;
        setBusy(false);
      });
  }

  return {
    busy,
    trouble: failure !== undefined && <Notice tone="danger">{explainError(t, failure)}</Notice>,
    run,
    submit: (work) => (event) => {
      event.preventDefault();
      run(work);
    },
  };
}
