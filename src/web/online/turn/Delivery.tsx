import { useFormatter, useTranslations } from 'use-intl';
import type { BodyOf, Delivery as Outcome } from '../../../protocol/index.ts';
import { Button } from '../../../ui/Button.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { become } from '../account/session.ts';
import { call } from '../net/api.ts';
import { useAttempt } from '../net/attempt.tsx';
import styles from './Turn.module.css';

type Channel = BodyOf<'testNotice'>['channel'];

/** How the latest notice to a device, a webhook or a mailbox fared. */
export function Delivery({ last, channel }: { last: Outcome | null; channel: Channel }) {
  const t = useTranslations('account.turn.delivery');
  const format = useFormatter();
  if (!last)
    return (
      <p role="status" className={styles.delivery}>
        {t('none')}
      </p>
    );
  const when = format.dateTime(last.at, { day: 'numeric', month: 'short', hour: 'numeric', minute: '2-digit' });
  return (
    <p role="status" className={styles.delivery} data-tone={last.failure ? 'danger' : 'good'}>
      <Icon name={last.failure ? 'warning' : 'check'} />
      <span>
        {last.failure ? t('failed', { when, why: last.failure }) : t('delivered', { when })}
        {last.broken && <strong>{t(channel)}</strong>}
      </span>
    </p>
  );
}

export function SendTest({ channel }: { channel: Channel }) {
  const t = useTranslations('account.turn.test');
  const { run, busy, trouble } = useAttempt();
  async function send() {
    await call('testNotice', { body: { channel } });
    become(await call('me', {}));
  }
  return (
    <>
      <div>
        <Button onClick={() => run(send)}>{t(busy ? 'sending' : channel)}</Button>
      </div>
      {trouble}
    </>
  );
}
