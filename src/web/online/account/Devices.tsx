import { useState } from 'react';
import { useTranslations } from 'use-intl';
import { links, type Me } from '../../../protocol/index.ts';
import { Button } from '../../../ui/Button.tsx';
import { Card } from '../../../ui/Card.tsx';
import { Disclosure } from '../../../ui/Disclosure.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { CopyField, ShareLink } from '../invite/ShareLink.tsx';
import { call } from '../net/api.ts';
import { useAttempt } from '../net/attempt.tsx';
import { usePublicUrl } from '../net/server-info.ts';
import shared from '../online.module.css';
import { become } from './session.ts';

/** The ways of being me somewhere else. The server keeps only a hash of each, so each is shown once. */
export function Devices({ me }: { me: Me }) {
  const t = useTranslations('account.devices');
  const { run, trouble } = useAttempt();
  const [link, setLink] = useState<string>();
  const [token, setToken] = useState<string>();
  const [alone, setAlone] = useState(false);
  const url = usePublicUrl(links.personal(link ?? ''));

  async function makeLink() {
    setLink((await call('makePersonalLink', {})).token);
    become({ me: { ...me, hasPersonalLink: true } });
  }
  async function dropLink() {
    become(await call('dropPersonalLink', {}));
    setLink(undefined);
  }
  async function signOutElsewhere() {
    await call('signOutElsewhere', {});
    become({ me: { ...me, hasPersonalLink: false } });
    setToken(undefined);
    setAlone(true);
  }

  return (
    <Card heading={t('heading')}>
      <p className={shared.about}>{t('about')}</p>
      {link && me.hasPersonalLink && (
        <>
          <ShareLink label={t('link')} url={url} />
          <Notice tone="warning">{t('secret')}</Notice>
        </>
      )}
      <div className={shared.row}>
        <Button onClick={() => run(makeLink)}>{t(me.hasPersonalLink ? 'renew' : 'make')}</Button>
        {me.hasPersonalLink && <Button onClick={() => run(dropLink)}>{t('drop')}</Button>}
        <Button onClick={() => run(signOutElsewhere)}>{t('signOutElsewhere')}</Button>
      </div>
      {alone && <Notice tone="good">{t('alone')}</Notice>}
      {trouble}
      <Disclosure summary={t('script.heading')}>
        <div className={shared.stack}>
          <p className={shared.about}>{t('script.about')}</p>
          {token ? (
            <CopyField label={t('script.token')} text={token} />
          ) : (
            <div>
              <Button onClick={() => run(async () => setToken((await call('makeToken', {})).token))}>
                {t('script.make')}
              </Button>
            </div>
          )}
        </div>
      </Disclosure>
    </Card>
  );
}
