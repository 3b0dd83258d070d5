import { useEffect, useState } from 'react';
import { useTranslations } from 'use-intl';
import { LIMITS, type Me } from '../../../protocol/index.ts';
import { Button } from '../../../ui/Button.tsx';
import { Card } from '../../../ui/Card.tsx';
import { Disclosure } from '../../../ui/Disclosure.tsx';
import { Switch, TextField } from '../../../ui/Field.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { PasswordField } from '../account/Credentials.tsx';
import { askWhoIAm, become } from '../account/session.ts';
import { call } from '../net/api.ts';
import { useAttempt } from '../net/attempt.tsx';
import { useServerInfo } from '../net/server-info.ts';
import shared from '../online.module.css';
import { Delivery, SendTest } from '../turn/Delivery.tsx';
import { usePeopleWords } from '../words.ts';

export function AddressField({ value, onChange }: { value: string; onChange: (address: string) => void }) {
  const t = usePeopleWords();
  return (
    <TextField
      type="email"
      label={t('mail.address')}
      value={value}
      required
      maxLength={LIMITS.address}
      autoComplete="email"
      onChange={({ target }) => onChange(target.value)}
    />
  );
}

/** An address can be removed even from a server that has stopped sending mail. */
export function MailSettings({ me: { mail } }: { me: Me }) {
  const t = usePeopleWords();
  const sendsMail = useServerInfo()?.sendsMail;
  const { run, trouble } = useAttempt();
  const { address, unconfirmed } = mail;
  // The link is often opened on another device.
  useEffect(() => {
    if (unconfirmed === null) return;
    const refresh = () => void askWhoIAm();
    addEventListener('focus', refresh);
    return () => removeEventListener('focus', refresh);
  }, [unconfirmed]);
  if (!sendsMail && address === null) return null;
  return (
    <Card heading={t('mail.heading')}>
      <p className={shared.about}>{t('mail.about')}</p>
      {address && <p className={shared.wrapped}>{t('mail.confirmed', { address })}</p>}
      {unconfirmed && (
        <Notice tone="info">
          <span className={shared.wrapped}>{t('mail.unconfirmed', { address: unconfirmed })}</span>
        </Notice>
      )}
      {sendsMail && (
        <Disclosure key={unconfirmed} summary={t(address ? 'mail.change' : 'mail.add')}>
          <AddressForm />
        </Disclosure>
      )}
      {(address ?? unconfirmed) && (
        <div>
          <Button onClick={() => run(async () => become(await call('dropAddress', {})))}>{t('mail.drop')}</Button>
        </div>
      )}
      {trouble}
    </Card>
  );
}

function AddressForm() {
  const t = usePeopleWords();
  const say = useTranslations('account');
  const { submit, trouble } = useAttempt();
  const [address, setAddress] = useState('');
  const [password, setPassword] = useState('');
  const send = async () => become(await call('setAddress', { body: { address, password } }));
  return (
    <form className={shared.stack} aria-label={t('mail.send')} onSubmit={submit(send)}>
      <AddressField value={address} onChange={setAddress} />
      <PasswordField label={say('change.current')} value={password} onChange={setPassword} />
      {trouble}
      <div>
        <Button type="submit">{t('mail.send')}</Button>
      </div>
    </form>
  );
}

export function MailNotices({ me: { mail } }: { me: Me }) {
  const t = usePeopleWords();
  const { run, trouble } = useAttempt();
  if (!useServerInfo()?.sendsMail || mail.address === null) return null;
  return (
    <>
      <Switch
        label={t('mail.notices')}
        checked={mail.notices}
        onChange={(notices) => run(async () => become(await call('wantMail', { body: { notices } })))}
      />
      {trouble}
      {mail.notices && (
        <>
          <Delivery last={mail.lastDelivery} channel="mail" />
          <SendTest channel="mail" />
        </>
      )}
    </>
  );
}
