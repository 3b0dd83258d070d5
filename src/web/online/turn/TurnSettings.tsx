import { useEffect } from 'react';
import { useTranslations } from 'use-intl';
import type { Me } from '../../../protocol/index.ts';
import { Disclosure } from '../../../ui/Disclosure.tsx';
import { Switch } from '../../../ui/Field.tsx';
import { usePreference } from '../../../ui/preference.ts';
import { askWhoIAm } from '../account/session.ts';
import { MailNotices } from '../recovery/MailSettings.tsx';
import { chime } from './chime.ts';
import { soundPreference } from './marks.ts';
import { PushSettings } from './PushSettings.tsx';
import { WebhookForm } from './WebhookForm.tsx';

/** The ways of hearing that it is my turn. */
export function TurnSettings({ me }: { me: Me }) {
  const t = useTranslations('account.turn');
  const [sound, setSound] = usePreference(soundPreference);
  // Notices have been sent since the page was loaded.
  useEffect(() => void askWhoIAm(), []);
  const switchSound = (on: boolean) => {
    setSound(on);
    if (on) chime();
  };
  return (
    <>
      <Switch label={t('sound')} hint={t('soundHint')} checked={sound} onChange={switchSound} />
      <PushSettings devices={me.devices} />
      <MailNotices me={me} />
      <Disclosure summary={t('webhook.heading')} startsOpen={me.webhook !== null}>
        <WebhookForm me={me} />
      </Disclosure>
    </>
  );
}
