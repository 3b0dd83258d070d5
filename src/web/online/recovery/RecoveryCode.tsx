import { useStore } from '@nanostores/react';
import { useState } from 'react';
import { useTranslations } from 'use-intl';
import type { Me } from '../../../protocol/index.ts';
import { Button } from '../../../ui/Button.tsx';
import { Card } from '../../../ui/Card.tsx';
import { Disclosure } from '../../../ui/Disclosure.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { PasswordField } from '../account/Credentials.tsx';
import { become } from '../account/session.ts';
import { CopyField } from '../invite/ShareLink.tsx';
import { call } from '../net/api.ts';
import { useAttempt } from '../net/attempt.tsx';
import shared from '../online.module.css';
import { usePeopleWords } from '../words.ts';
import { freshCode, showCode } from './fresh-code.ts';

const bringIntoView = (card: HTMLElement | null) => card?.scrollIntoView({ block: 'center' });

/** It stands first on its page, since it is shown only once. */
export function FreshCode({ me }: { me: Me }) {
  const t = usePeopleWords();
  const fresh = useStore(freshCode);
  if (fresh?.owner !== me.id) return null;
  return (
    <Card key={fresh.code} heading={t('code.keepHeading')} ref={bringIntoView}>
      <Notice tone="warning">{t('code.keep')}</Notice>
      <CopyField label={t('code.label')} text={fresh.code} />
      <div>
        <Button look="primary" onClick={() => freshCode.set(undefined)}>
          {t('code.kept')}
        </Button>
      </div>
    </Card>
  );
}

export function RecoveryCode({ me }: { me: Me }) {
  const t = usePeopleWords();
  const fresh = useStore(freshCode);
  return (
    <Card heading={t('code.heading')}>
      {me.hasRecoveryCode ? (
        <p className={shared.about}>{t('code.has')}</p>
      ) : (
        <Notice tone="warning">{t('code.lacks')}</Notice>
      )}
      <Disclosure key={fresh?.code} summary={t('code.make')}>
        <Renew />
      </Disclosure>
    </Card>
  );
}

function Renew() {
  const t = usePeopleWords();
  const say = useTranslations('account');
  const { submit, trouble } = useAttempt();
  const [password, setPassword] = useState('');
  const renew = async () => become(showCode(await call('renewRecoveryCode', { body: { password } })));
  return (
    <form className={shared.stack} aria-label={t('code.make')} onSubmit={submit(renew)}>
      <PasswordField label={say('password')} value={password} onChange={setPassword} />
      {trouble}
      <div>
        <Button type="submit">{t('code.make')}</Button>
      </div>
    </form>
  );
}
