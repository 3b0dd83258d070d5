import { useState } from 'react';
import { useTranslations } from 'use-intl';
import type { Me } from '../../../protocol/index.ts';
import { Button } from '../../../ui/Button.tsx';
import { Card } from '../../../ui/Card.tsx';
import { syncCopies } from '../../local/copies/report.ts';
import { deleteGame, eraseGame, listAllGames } from '../../local/database.ts';
import { Confirm } from '../Confirm.tsx';
import { call } from '../net/api.ts';
import { useAttempt } from '../net/attempt.tsx';
import shared from '../online.module.css';
import { stopPush } from '../turn/push.ts';
import { PasswordField } from './Credentials.tsx';
import { become } from './session.ts';

/** The browser is a stranger's now, or goes back to the guest who had it before. */
const moveOn = async () => become(await call('me', {}).catch(() => ({ me: null })));

async function signOut(): Promise<void> {
  await Promise.all([syncCopies(), stopPush().catch(console.error)]);
  await call('signOut', {});
  await moveOn();
}

/** Nobody could see them any more. What was here before anybody signed in stays. */
async function eraseGamesOf(person: string): Promise<void> {
  for (const { id, ownership } of await listAllGames()) {
    if (ownership?.owner === person && !ownership.shared) await deleteGame(id).then(() => eraseGame(id));
  }
}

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
    await eraseGamesOf(me.id).catch(console.warn);
    await moveOn();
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
