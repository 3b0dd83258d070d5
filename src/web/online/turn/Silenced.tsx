import { useStore } from '@nanostores/react';
import { useTranslations } from 'use-intl';
import { Button, LinkButton } from '../../../ui/Button.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { useMe } from '../account/session.ts';
import { useAttempt } from '../net/attempt.tsx';
import { PAGES } from '../pages.ts';
import { stopPush, thisDevice } from './push.ts';

/** Warns somebody who counts on being told of their turn that they will not be. */
export function Silenced() {
  const t = useTranslations('account.turn.silenced');
  const { run } = useAttempt();
  const me = useMe();
  const hasLapsed = useStore(thisDevice) === 'lapsed';
  const mend = (
    <LinkButton small to={PAGES.account}>
      {t('mend')}
    </LinkButton>
  );
  const giveUp = (
    <Button small onClick={() => run(stopPush)}>
      {t('giveUp')}
    </Button>
  );
  return (
    <>
      {me?.webhookDelivery?.broken && (
        <Notice tone="warning" actions={mend}>
          {t('webhook')}
        </Notice>
      )}
      {me && hasLapsed && (
        <Notice
          tone="warning"
          actions={
            <>
              {mend}
              {giveUp}
            </>
          }
        >
          {t('push')}
        </Notice>
      )}
    </>
  );
}
