import { useLocation, useNavigate } from 'react-router';
import { useTranslations } from 'use-intl';
import { links } from '../../../protocol/index.ts';
import { Button } from '../../../ui/Button.tsx';
import { Card } from '../../../ui/Card.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { call } from '../net/api.ts';
import { useAttempt } from '../net/attempt.tsx';
import { Screen } from '../Screen.tsx';
import { useBringGuest } from './BringGuest.tsx';
import { arrive, useMe } from './session.ts';

/** Where a personal link leads. It asks first, or a stranger's link could sign its reader out of their own games. */
export function PersonalLink() {
  const t = useTranslations('account.link');
  const navigate = useNavigate();
  const token = useLocation().hash.slice(1);
  const me = useMe();
  const { run, trouble } = useAttempt();
  const guest = useBringGuest();
  async function follow() {
    await arrive(await call('signInByLink', { body: { token, ...(await guest.answer()) } }));
    await navigate(links.lobby, { replace: true });
  }
  return (
    <Screen heading={t('heading')} narrow>
      <Card>
        <p>{t('about')}</p>
        {me?.username && <Notice tone="warning">{t('already', { name: me.name })}</Notice>}
        {guest.question}
        {trouble}
        <Button look="primary" onClick={() => run(follow)}>
          {t('follow')}
        </Button>
      </Card>
    </Screen>
  );
}
