import { useTranslations } from 'use-intl';
import { links } from '../../../protocol/index.ts';
import { Button } from '../../../ui/Button.tsx';
import { useRole, useStanding } from '../game/context.ts';
import { ShareLink } from '../invite/ShareLink.tsx';
import { call } from '../net/api.ts';
import { useAttempt } from '../net/attempt.tsx';
import { usePublicUrl } from '../net/server-info.ts';
import shared from '../online.module.css';

export function Invitation({ code }: { code: string }) {
  const t = useTranslations('online.invitation');
  const { id } = useStanding().view;
  const { isHost } = useRole();
  const { run, trouble } = useAttempt();
  return (
    <>
      <p className={shared.about}>{t('about')}</p>
      <ShareLink label={t('link')} url={usePublicUrl(links.invitation(id, code))} />
      {isHost && (
        <div>
          <Button small onClick={() => run(() => call('renewInvitation', { params: { id } }))}>
            {t('renew')}
          </Button>
        </div>
      )}
      {trouble}
    </>
  );
}
