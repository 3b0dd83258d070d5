import { useState } from 'react';
import { useTranslations } from 'use-intl';
import type { Me } from '../../../protocol/index.ts';
import { Button } from '../../../ui/Button.tsx';
import { Card } from '../../../ui/Card.tsx';
import { Confirm } from '../Confirm.tsx';
import { call } from '../net/api.ts';
import { useAttempt } from '../net/attempt.tsx';
import shared from '../online.module.css';
import { PasswordField } from './Credentials.tsx';
import { become, signOut } from './session.ts';

export function Leaving({ me }: { me: Me }) {
  const t = useTranslations('account.leaving');
  const account = useTranslations('account');
  const { run, trouble } = useAttempt();
  const [asked, ask] = useState<'signOut' | 'delete'>();
  const [password, setPassword] = useState('');
  const close = () => {
    ask(undefined);
    setPassword('');
  };
  async function deleteMe() {
    await call('deleteMe', { body: { password: me.username ? password : undefined } });
    become({ me: null });
  }
  return (
    <Card heading={t('heading')}>
      <div className={shared.row}>
        <Button onClick={() => (me.username ? run(signOut) : ask('signOut'))}>{t('signOut')}</Button>
        <Button onClick={() => ask('delete')}>{t('delete')}</Button>
      </div>
      {trouble}
      {asked === 'signOut' && (
        <Confirm heading={t('guestHeading')} label={t('signOut')} danger work={signOut} onClose={close}>
          {t(me.hasPersonalLink ? 'guestWithLink' : 'guestWithout')}
        </Confirm>
      )}
      {asked === 'delete' && (
        <Confirm heading={t('deleteHeading')} label={t('deleteForGood')} danger work={deleteMe} onClose={close}>
          <p>{t('deleteText')}</p>
          {me.username && <PasswordField label={account('password')} value={password} onChange={setPassword} />}
        </Confirm>
      )}
    </Card>
  );
}
