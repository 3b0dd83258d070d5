import { useState } from 'react';
import { useTranslations } from 'use-intl';
import { LIMITS, MEMBER_IDS, type Me } from '../../../protocol/index.ts';
import { Button } from '../../../ui/Button.tsx';
import { Segmented, TextField } from '../../../ui/Field.tsx';
import { become } from '../account/session.ts';
import { call } from '../net/api.ts';
import { useAttempt } from '../net/attempt.tsx';
import shared from '../online.module.css';
import { Delivery, SendTest } from './Delivery.tsx';

const FORMS = [
  { value: 'discord', label: 'Discord' },
  { value: 'slack', label: 'Slack' },
] as const;

export function WebhookForm({ me: { webhook: saved, webhookDelivery } }: { me: Me }) {
  const t = useTranslations('account.turn.webhook');
  const { run, submit, trouble } = useAttempt();
  const [url, setUrl] = useState(saved?.url ?? '');
  const [form, setForm] = useState(saved?.form ?? 'discord');
  const [mention, setMention] = useState(saved?.mention ?? '');
  const isSaved = saved?.url === url.trim() && saved.form === form && (saved.mention ?? '') === mention;
  const isMember = mention === '' || MEMBER_IDS[form].test(mention);
  function type(typed: string) {
    setUrl(typed);
    setForm(FORMS.find(({ value }) => typed.includes(`${value}.com/`))?.value ?? form);
  }
  const save = async () => become(await call('setWebhook', { body: { url, form, mention: mention || undefined } }));
  async function drop() {
    become(await call('dropWebhook', {}));
    setUrl('');
  }
  return (
    <form className={shared.stack} onSubmit={submit(save)}>
      <TextField
        type="url"
        label={t('url')}
        hint={t('urlHint')}
        value={url}
        required
        maxLength={LIMITS.url}
        autoComplete="off"
        onChange={({ target }) => type(target.value)}
      />
      <Segmented label={t('form')} value={form} options={FORMS} onChange={setForm} />
      <TextField
        label={t('mention')}
        hint={t(`mentionHint.${form}`)}
        error={isMember ? undefined : t(`notMember.${form}`)}
        value={mention}
        inputMode={form === 'discord' ? 'numeric' : 'text'}
        autoComplete="off"
        onChange={({ target }) => setMention(target.value.replace(/[\s<@>]/g, ''))}
      />
      {trouble}
      <div className={shared.row}>
        <Button type="submit" disabled={isSaved || !isMember}>
          {t(isSaved ? 'saved' : 'save')}
        </Button>
        {saved && <Button onClick={() => run(drop)}>{t('drop')}</Button>}
      </div>
      {isSaved && (
        <>
          <Delivery last={webhookDelivery} channel="webhook" />
          <SendTest channel="webhook" />
        </>
      )}
    </form>
  );
}
