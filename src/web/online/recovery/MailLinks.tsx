import { useState } from 'react';
import { useLocation, useSearchParams } from 'react-router';
import { useTranslations } from 'use-intl';
import { Button, LinkButton } from '../../../ui/Button.tsx';
import { Card } from '../../../ui/Card.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { become } from '../account/session.ts';
import { call } from '../net/api.ts';
import { useAttempt } from '../net/attempt.tsx';
import { PAGES } from '../pages.ts';
import { Screen } from '../Screen.tsx';
import { usePeopleWords } from '../words.ts';

export function ConfirmAddress() {
  const token = useLocation().hash.slice(1);
  return <MailLink kind="address" work={() => call('confirmAddress', { body: { token } })} />;
}

export function Unsubscribe() {
  const token = useSearchParams()[0].get('token') ?? '';
  return <MailLink kind="unsubscribe" work={() => call('unsubscribe', { body: { token } })} />;
}

/** It waits for a press, since scanners open every link in a mail. */
function MailLink({ kind, work }: { kind: 'address' | 'unsubscribe'; work: () => Promise<unknown> }) {
  const t = usePeopleWords();
  const say = useTranslations('account');
  const { run, trouble } = useAttempt();
  const [done, setDone] = useState(false);
  async function follow() {
    await work();
    setDone(true);
    become(await call('me', {}));
  }
  return (
    <Screen heading={t(`${kind}.heading`)} narrow>
      {done ? (
        <Card>
          <Notice tone="good">{t(`${kind}.done`)}</Notice>
          <LinkButton to={PAGES.account} replace>
            {say('heading')}
          </LinkButton>
        </Card>
      ) : (
        <Card>
          <p>{t(`${kind}.about`)}</p>
          {trouble}
          <Button look="primary" onClick={() => run(follow)}>
            {t(`${kind}.submit`)}
          </Button>
        </Card>
      )}
    </Screen>
  );
}
