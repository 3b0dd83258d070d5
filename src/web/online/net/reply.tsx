import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Notice } from '../../../ui/Notice.tsx';
import { useMe } from '../account/session.ts';
import { Awaited } from '../Screen.tsx';
import { insist } from './api.ts';
import { explainError } from './attempt.tsx';

interface Fetched<Reply> {
  readonly reply: Reply | undefined;
  /** Stands in for a reply that has not come, or says why none will. */
  readonly waiting: ReactNode;
  readonly replace: (reply: Reply) => void;
}

/** What a page shows. It is asked for again when `subject` changes, when I do, and when the reader comes back to the tab. */
export function useReply<Reply>(subject: string, ask: () => Promise<Reply>): Fetched<Reply> {
  const t = useTranslations();
  const me = useMe();
  const key = me === undefined ? undefined : `${me?.id ?? ''} ${subject}`;
  const [outcome, setOutcome] = useState<{ key?: string; reply?: Reply; failure?: unknown }>({});
  const askNow = useEffectEvent(ask);

  useEffect(() => {
    if (key === undefined) return;
    let wanted = true;
    const read = () =>
      void insist(() => (wanted ? askNow() : Promise.resolve(undefined))).then(
        (reply) => wanted && setOutcome({ key, reply }),
        (failure: unknown) => wanted && setOutcome({ key, failure }),
      );
    const refresh = () => !document.hidden && read();
    read();
    document.addEventListener('visibilitychange', refresh);
    return () => {
      wanted = false;
      document.removeEventListener('visibilitychange', refresh);
    };
  }, [key]);

  const { reply, failure } = outcome.key === key ? outcome : {};
  return {
    reply,
    waiting: failure ? <Notice tone="danger">{explainError(t, failure)}</Notice> : reply === undefined && <Awaited />,
    replace: (next) => setOutcome({ key, reply: next }),
  };
}
