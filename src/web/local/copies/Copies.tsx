import { useStore } from '@nanostores/react';
import { useEffect, useState } from 'react';
import { useTranslations } from 'use-intl';
import { LIMITS } from '../../../protocol/index.ts';
import { Button } from '../../../ui/Button.tsx';
import { Switch } from '../../../ui/Field.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { Confirm } from '../../online/Confirm.tsx';
import { call, RequestError } from '../../online/net/api.ts';
import { useAttempt } from '../../online/net/attempt.tsx';
import shared from '../../online/online.module.css';
import { changeGame, isVisible, own, type Listed } from '../database.ts';
import { report } from './report.ts';
import { sync } from './sync.ts';

/** Under the list of games: the choice to keep copies, and what there is to say of other people's games. */
export default function Copies({ games }: { games: readonly Listed[] }) {
  const t = useTranslations('saving.copies');
  const errors = useTranslations('server.errors');
  const latest = useStore(report);
  const { run, trouble } = useAttempt();
  const [asking, setAsking] = useState(false);
  // The room that is used is known only once the server has been asked again.
  const copied = games.filter(({ ownership }) => ownership?.copied?.version).length;
  useEffect(() => void sync(), [copied]);
  if (!latest) return null;

  const { owner, wanted, bytes, gone, refusal } = latest;
  const others = games.filter(({ deleted, ownership }) => !deleted && ownership && ownership.owner !== owner?.id);
  const orphans = others.filter(({ ownership }) => isVisible(ownership) || gone.includes(ownership?.owner ?? ''));
  const adopt = () => Promise.all(orphans.map(({ id }) => changeGame(id, (stores) => own(stores, id))));
  async function want(wanted: boolean) {
    // Nothing is deleted on the server that this browser has not fetched.
    if (!(await sync())) throw new RequestError();
    await call('wantCopies', { query: { owner: owner?.id }, body: { wanted } });
    await sync();
  }
  const { games: mostGames, bytes: mostBytes } = LIMITS.copies;
  const quota = { used: Math.ceil(bytes / 1e5) / 10, megabytes: mostBytes / 1e6, games: mostGames };

  return (
    <>
      {refusal && (
        <Notice tone="warning" heading={t('refused')}>
          {errors(refusal.code, refusal.figures as never)}
        </Notice>
      )}
      {orphans.length > 0 && (
        <Notice
          tone="info"
          actions={
            <Button small onClick={() => run(adopt)}>
              {t('adopt', { count: orphans.length })}
            </Button>
          }
        >
          {t('orphans', { count: orphans.length })}
        </Notice>
      )}
      {others.length > orphans.length && <p className={shared.about}>{t('hidden')}</p>}
      {owner && (
        <Switch
          label={t('label')}
          hint={wanted ? t('on', quota) : t('off')}
          checked={wanted}
          onChange={(checked) => (checked ? run(() => want(true)) : setAsking(true))}
        />
      )}
      {trouble}
      {asking && (
        <Confirm
          heading={t('confirmHeading')}
          label={t('confirm')}
          danger
          work={() => want(false)}
          onClose={() => setAsking(false)}
        >
          {t('confirmText')}
        </Confirm>
      )}
    </>
  );
}
