import { useState } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { useTranslations } from 'use-intl';
import { Button } from '../../../ui/Button.tsx';
import { Card } from '../../../ui/Card.tsx';
import { TextField } from '../../../ui/Field.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { PasswordField, UsernameField } from '../account/Credentials.tsx';
import { arrive, useMe } from '../account/session.ts';
import { call } from '../net/api.ts';
import { useAttempt } from '../net/attempt.tsx';
import { useServerInfo } from '../net/server-info.ts';
import shared from '../online.module.css';
import { PAGES } from '../pages.ts';
import { Screen } from '../Screen.tsx';
import { usePeopleWords } from '../words.ts';
import { showCode } from './fresh-code.ts';
import { AddressField } from './MailSettings.tsx';

/** The ways back into an account, and where a one-time link leads. */
export function Recover() {
  const t = usePeopleWords();
  const token = useLocation().hash.slice(1);
  return (
    <Screen heading={t('recover.heading')} narrow>
      <NewPassword token={token} />
      {useServerInfo()?.sendsMail && !token && <AskByMail />}
      {!token && <p className={shared.about}>{t('recover.operator')}</p>}
    </Screen>
  );
}

function NewPassword({ token }: { token: string }) {
  const t = usePeopleWords();
  const say = useTranslations('account');
  const navigate = useNavigate();
  const me = useMe();
  const { submit, trouble } = useAttempt();
  const [username, setUsername] = useState('');
  const [code, setCode] = useState('');
  const [password, setPassword] = useState('');
  async function recover() {
    const body = token ? { token, password } : { username, code, password };
    await arrive(showCode(await call('recover', { body })));
    await navigate(PAGES.account, { replace: true });
  }
  return (
    <Card heading={t(token ? 'recover.byLink' : 'recover.byCode')}>
      <form className={shared.stack} onSubmit={submit(recover)}>
        {!token && (
          <>
            <UsernameField value={username} onChange={setUsername} />
            <TextField
              label={t('code.label')}
              value={code}
              required
              autoComplete="off"
              autoCapitalize="none"
              spellCheck={false}
              onChange={({ target }) => setCode(target.value)}
            />
          </>
        )}
        <PasswordField label={say('change.new')} value={password} onChange={setPassword} isNew />
        <p className={shared.about}>{t('recover.effect')}</p>
        {me?.username && <Notice tone="warning">{say('link.already', { name: me.name })}</Notice>}
        {trouble}
        <Button type="submit" look="primary">
          {t('recover.submit')}
        </Button>
      </form>
    </Card>
  );
}

function AskByMail() {
  const t = usePeopleWords();
  const { submit, trouble } = useAttempt();
  const [address, setAddress] = useState('');
  const [asked, setAsked] = useState<string>();
  const ask = () => call('askForReset', { body: { address } }).then(() => setAsked(address));
  return (
    <Card heading={t('recover.byMail')}>
      <form className={shared.inline} onSubmit={submit(ask)}>
        <AddressField value={address} onChange={setAddress} />
        <Button type="submit">{t('recover.ask')}</Button>
      </form>
      {trouble || (asked === address && <Notice tone="good">{t('recover.asked')}</Notice>)}
    </Card>
  );
}
