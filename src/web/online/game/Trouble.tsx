import { useStore } from '@nanostores/react';
import { useTranslations } from 'use-intl';
import { reloadIntoUpdate } from '../../app/update.ts';
import { Button } from '../../../ui/Button.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { explainError } from '../net/attempt.tsx';
import { useLate } from '../time.ts';
import { useConnection } from './context.ts';

const HICCUP_MS = 1200;

/** What stands between this page and the server, if anything. */
export function Trouble() {
  const t = useTranslations();
  const connection = useConnection();
  const { line, outdated, unfetched, unconfirmed, delay, failure, polled } = useStore(connection.standing);
  const cutOff = useLate(line.is !== 'open', HICCUP_MS);
  const slow = useLate(unconfirmed > 0, HICCUP_MS);

  if (outdated !== undefined || unfetched) {
    const cause = outdated === undefined ? 'unfetched' : 'outdated';
    const reload = <Button onClick={() => void reloadIntoUpdate()}>{t('common.crash.reload')}</Button>;
    return (
      <Notice tone="warning" heading={t(`online.trouble.${cause}`)} actions={reload}>
        {t(`online.trouble.${cause}Text`)}
      </Notice>
    );
  }
  if ((cutOff && !polled) || delay) {
    const error = delay?.error ?? (line.is === 'down' ? line.error : undefined);
    const retry = (
      <Button small onClick={connection.reconnect}>
        {t('online.trouble.retry')}
      </Button>
    );
    return (
      <Notice
        tone="warning"
        heading={error ? t(`server.errors.${error.code}`, error.figures as never) : t('online.trouble.cutOff')}
        actions={retry}
      >
        {t(unconfirmed > 0 ? 'online.trouble.unconfirmed' : 'online.trouble.catchesUp')}
      </Notice>
    );
  }
  // The decision panel cannot say this: by now it shows another position.
  if (failure) {
    const close = (
      <Button small onClick={connection.dismissError}>
        {t('common.close')}
      </Button>
    );
    return (
      <Notice tone="danger" heading={t('online.trouble.notMade')} actions={close}>
        {explainError(t, failure)}
      </Notice>
    );
  }
  if (slow) return <Notice tone="info">{t('online.trouble.sending')}</Notice>;
  return polled && <Notice tone="info">{t('online.trouble.polling')}</Notice>;
}
