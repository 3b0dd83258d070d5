import { useState } from 'react';
import { useTranslations } from 'use-intl';
import { Notice } from '../../../ui/Notice.tsx';
import { Confirm } from '../Confirm.tsx';
import { ListingFields, SettingsFields } from '../create/SettingsFields.tsx';
import { useStanding } from '../game/context.ts';
import { call } from '../net/api.ts';

export function EditSettings({ onClose }: { onClose: () => void }) {
  const t = useTranslations('online.room');
  const { view } = useStanding();
  const [settings, setSettings] = useState(view.settings);
  const open = view.status === 'open';
  const { name, visibility } = settings;
  const save = () => call('setSettings', { params: { id: view.id }, body: open ? settings : { name, visibility } });
  const needsVote = visibility === 'public' && view.settings.visibility !== 'public';
  return (
    <Confirm heading={t('settings')} label={t('save')} work={save} onClose={onClose}>
      {open ? (
        <SettingsFields value={settings} onChange={setSettings} uploaded={view.uploaded} />
      ) : (
        <ListingFields value={settings} onChange={setSettings} />
      )}
      {needsVote && <Notice tone="info">{t('goingPublic')}</Notice>}
    </Confirm>
  );
}
