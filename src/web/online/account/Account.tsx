import { useState } from 'react';
import { useNavigate } from 'react-router';
import { useTranslations } from 'use-intl';
import { links, type Me } from '../../../protocol/index.ts';
import { LanguageSwitch } from '../../app/LanguageSwitch.tsx';
import { Button } from '../../../ui/Button.tsx';
import { Card } from '../../../ui/Card.tsx';
import { Disclosure } from '../../../ui/Disclosure.tsx';
import { call } from '../net/api.ts';
import { useAttempt } from '../net/attempt.tsx';
import shared from '../online.module.css';
import { MailSettings } from '../recovery/MailSettings.tsx';
import { FreshCode, RecoveryCode } from '../recovery/RecoveryCode.tsx';
import { Awaited, Screen } from '../Screen.tsx';
import { TurnSettings } from '../turn/TurnSettings.tsx';
import { useTurnSignals } from '../turn/useTurnSignals.ts';
import { SetAccount, SignIn } from './Credentials.tsx';
import { Devices } from './Devices.tsx';
import { Leaving } from './Leaving.tsx';
import { NameField } from './NameField.tsx';
import { become, useMe } from './session.ts';

export function Account() {
  const t = useTranslations('account');
  const navigate = useNavigate();
  const me = useMe();
  useTurnSignals();
  if (me === undefined) {
    return (
      <Screen heading={t('heading')}>
        <Awaited />
      </Screen>
    );
  }
  const standing = me?.username ? t('member', { username: me.username }) : t(me ? 'guest' : 'stranger');
  const signIn = <SignIn onDone={() => void navigate(links.lobby)} />;
  // The form that makes an account keeps its place while a stranger becomes a guest, and with it any error.
  return (
    <Screen heading={t('heading')} about={standing}>
      <div className={shared.columns}>
        <div className={shared.loose}>
          {me && <FreshCode me={me} />}
          {me ? <Profile key={me.id} me={me} /> : <Card heading={t('signIn.heading')}>{signIn}</Card>}
          {me && (
            <Card heading={t('turn.heading')}>
              <TurnSettings key={me.id} me={me} />
            </Card>
          )}
        </div>
        <div className={shared.loose}>
          {me?.username ? (
            <Card heading={t('change.heading')}>
              <Disclosure summary={t('change.open')}>
                <SetAccount me={me} />
              </Disclosure>
            </Card>
          ) : (
            <Card heading={t('register.heading')}>
              <p className={shared.about}>{t('register.about')}</p>
              <SetAccount me={me} />
              {me && <Disclosure summary={t('signIn.instead')}>{signIn}</Disclosure>}
            </Card>
          )}
          {me?.username && <RecoveryCode me={me} />}
          {me?.username && <MailSettings me={me} />}
          {me && <Devices key={me.id} me={me} />}
          {me && <Leaving me={me} />}
        </div>
      </div>
    </Screen>
  );
}

function Profile({ me }: { me: Me }) {
  const t = useTranslations('account.profile');
  const { submit, trouble } = useAttempt();
  const [name, setName] = useState(me.name);
  return (
    <Card heading={t('heading')}>
      <form
        className={shared.inline}
        onSubmit={submit(async () => become(await call('setProfile', { body: { name } })))}
      >
        <NameField value={name} onChange={setName} />
        <Button type="submit" disabled={name.trim() === me.name}>
          {t('rename')}
        </Button>
      </form>
      {trouble}
      <div className={shared.inline}>
        <p className={shared.about}>{t('language')}</p>
        <LanguageSwitch />
      </div>
    </Card>
  );
}
