import { useStore } from '@nanostores/react';
import { useTranslations } from 'use-intl';
import type { Device } from '../../../protocol/index.ts';
import { Button } from '../../../ui/Button.tsx';
import { Switch } from '../../../ui/Field.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { become } from '../account/session.ts';
import { call } from '../net/api.ts';
import { useAttempt } from '../net/attempt.tsx';
import { Delivery, SendTest } from './Delivery.tsx';
import { startPush, stopPush, thisDevice, whyNoPush } from './push.ts';
import styles from './Turn.module.css';

export function PushSettings({ devices }: { devices: readonly Device[] }) {
  const t = useTranslations('account.turn.push');
  const { run, trouble } = useAttempt();
  const here = useStore(thisDevice);
  const ownId = typeof here === 'object' ? here.id : undefined;
  const obstacle = whyNoPush();
  const change = (work: () => Promise<unknown>) => run(() => work().then(async () => become(await call('me', {}))));
  return (
    <>
      <Switch
        label={t('label')}
        hint={t(obstacle ?? 'hint')}
        checked={ownId !== undefined}
        disabled={obstacle !== undefined}
        onChange={(on) => change(on ? startPush : stopPush)}
      />
      {here === 'lapsed' && !obstacle && <Notice tone="danger">{t('failed')}</Notice>}
      {trouble}
      {devices.length > 0 && (
        <>
          <ul className={styles.devices} aria-label={t('devices')}>
            {devices.map(({ id, label, lastDelivery }) => (
              <li key={id}>
                <div>
                  {id === ownId ? t('own', { name: label ?? t('unnamed') }) : (label ?? t('unnamed'))}
                  <Delivery last={lastDelivery} channel="push" />
                </div>
                {lastDelivery?.failure && id !== ownId && (
                  <Button small onClick={() => change(() => call('dropPush', { body: { id } }))}>
                    {t('remove')}
                  </Button>
                )}
              </li>
            ))}
          </ul>
          <SendTest channel="push" />
        </>
      )}
    </>
  );
}
