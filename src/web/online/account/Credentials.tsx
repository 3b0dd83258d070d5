import { useState } from 'react';
import { Link } from 'react-router';
import { useTranslations } from 'use-intl';
import { LIMITS, type Me } from '../../../protocol/index.ts';
import { Button } from '../../../ui/Button.tsx';
import { TextField } from '../../../ui/Field.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { call } from '../net/api.ts';
import { useAttempt } from '../net/attempt.tsx';
import shared from '../online.module.css';
import { PAGES } from '../pages.ts';
import { showCode } from '../recovery/fresh-code.ts';
import { usePeopleWords } from '../words.ts';
import { useBringGuest } from './BringGuest.tsx';
import { arrive, become, introduce } from './session.ts';

interface SecretProps {
  readonly label: string;
  readonly value: string;
  readonly onChange: (value: string) => void;
  readonly isNew?: boolean;
}

export function PasswordField({ label, value, onChange, isNew }: SecretProps) {
  const t = useTranslations('account');
  return (
    <TextField
      type="password"
      label={label}
      hint={isNew && t('passwordHint', LIMITS.password)}
      value={value}
      required
      minLength={isNew ? LIMITS.password.min : undefined}
      maxLength={LIMITS.password.max}
      autoComplete={isNew ? 'new-password' : 'current-password'}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}

export function UsernameField({ value, onChange, isNew }: Omit<SecretProps, 'label'>) {
  const t = useTranslations('account');
  return (
    <TextField
      label={t('username')}
      hint={isNew && t('usernameHint', LIMITS.username)}
      value={value}
      required
      pattern={isNew ? String.raw`\s*[\p{L}\p{N}_.\-]+\s*` : undefined}
      minLength={LIMITS.username.min}
      maxLength={LIMITS.username.max}
      autoComplete="username"
      autoCapitalize="none"
      spellCheck={false}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}

export function SignIn({ onDone }: { onDone?: () => void }) {
  const t = useTranslations('account');
  const { submit, trouble } = useAttempt();
  const [username, setUsername] = useState('');
  const [password, setPassword] = useState('');
  const guest = useBringGuest();
  const say = usePeopleWords();
  async function signIn() {
    await arrive(await call('signIn', { body: { username, password, ...(await guest.answer()) } }));
    onDone?.();
  }
  return (
    <form className={shared.stack} aria-label={t('signIn.heading')} onSubmit={submit(signIn)}>
      <UsernameField value={username} onChange={setUsername} />
      <PasswordField label={t('password')} value={password} onChange={setPassword} />
      {guest.question}
      {trouble}
      <div className={shared.row}>
        <Button type="submit" look="primary">
          {t('signIn.heading')}
        </Button>
        <Link to={PAGES.recover}>{say('recover.link')}</Link>
      </div>
    </form>
  );
}

/** Makes an account for a stranger or a guest, or changes the credentials of one. */
export function SetAccount({ me }: { me: Me | null }) {
  const t = useTranslations('account');
  const { submit, trouble } = useAttempt();
  const [username, setUsername] = useState(me?.username ?? '');
  const [password, setPassword] = useState('');
  const [current, setCurrent] = useState('');
  const [changed, setChanged] = useState(false);
  const exists = Boolean(me?.username);
  async function save() {
    setChanged(false);
    if (!me) await introduce(username);
    const body = { username, password, current: exists ? current : undefined };
    become(showCode(await call('setAccount', { body })));
    setPassword('');
    setCurrent('');
    setChanged(exists);
  }
  const label = t(exists ? 'change.submit' : 'register.submit');
  return (
    <form className={shared.stack} aria-label={label} onSubmit={submit(save)}>
      <UsernameField value={username} onChange={setUsername} isNew />
      {exists && <PasswordField label={t('change.current')} value={current} onChange={setCurrent} />}
      <PasswordField label={t(exists ? 'change.new' : 'password')} value={password} onChange={setPassword} isNew />
      {trouble}
      {changed && <Notice tone="good">{t('change.done')}</Notice>}
      <div>
        <Button type="submit">{label}</Button>
      </div>
    </form>
  );
}
