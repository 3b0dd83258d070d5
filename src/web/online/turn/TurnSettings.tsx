import { useEffect, useState } from 'react';
import { useTranslations } from 'use-intl';
import { LIMITS, type Me, type ReplyOf, type Webhook } from '../../../protocol/index.ts';
import { Button } from '../../../ui/Button.tsx';
import { Disclosure } from '../../../ui/Disclosure.tsx';
import { Segmented, Switch, TextField } from '../../../ui/Field.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { usePreference } from '../../../ui/preference.ts';
import { become } from '../account/session.ts';
import { call } from '../net/api.ts';
import { useAttempt } from '../net/attempt.tsx';
import { useServerInfo } from '../net/server-info.ts';
import shared from '../online.module.css';
import { chime } from './chime.ts';
import { soundPreference } from './marks.ts';
import { pushState, startPush, stopPush, type PushState } from './push.ts';

/** The ways of hearing that it is my turn. */
export function TurnSettings({ me }: { me: Me }) {
  const t = useTranslations('account.turn');
  const [sound, setSound] = usePreference(soundPreference);
  const switchSound = (on: boolean) => {
    setSound(on);
    if (on) chime();
  };
  return (
    <>
      <Switch label={t('sound')} hint={t('soundHint')} checked={sound} onChange={switchSound} />
      <Push />
      <Disclosure summary={t('webhook.heading')} startsOpen={me.webhook !== null}>
        <WebhookForm saved={me.webhook} />
      </Disclosure>
    </>
  );
}

function Push() {
  const t = useTranslations('account.turn.push');
  const key = useServerInfo()?.pushKey;
  const { run, trouble } = useAttempt();
  const [state, setState] = useState<PushState>('off');
  const [failed, setFailed] = useState(false);
  useEffect(() => {
    pushState().then(setState, () => setState('unsupported'));
  }, []);
  async function change(on: boolean) {
    if (!on) await stopPush();
    else if (key) setFailed(!(await startPush(key)));
    setState(await pushState());
  }
  const available = state === 'on' || state === 'off';
  return (
    <>
      <Switch
        label={t('label')}
        hint={t(available ? 'hint' : state)}
        checked={state === 'on'}
        disabled={!available || !key}
        onChange={(on) => run(() => change(on))}
      />
      {failed && <Notice tone="danger">{t('failed')}</Notice>}
      {trouble}
      {state === 'on' && <TestNotice channel="push" />}
    </>
  );
}

const FORMS = [
  { value: 'discord', label: 'Discord' },
  { value: 'slack', label: 'Slack' },
] as const;

function WebhookForm({ saved }: { saved: Webhook | null }) {
  const t = useTranslations('account.turn.webhook');
  const { run, submit, trouble } = useAttempt();
  const [url, setUrl] = useState(saved?.url ?? '');
  const [form, setForm] = useState(saved?.form ?? 'discord');
  const [mention, setMention] = useState(saved?.mention ?? '');
  const isSaved = saved?.url === url.trim() && saved.form === form && (saved.mention ?? '') === mention;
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
        hint={t('mentionHint')}
        value={mention}
        pattern="[A-Za-z0-9]{1,32}"
        autoComplete="off"
        onChange={({ target }) => setMention(target.value.trim())}
      />
      {trouble}
      <div className={shared.row}>
        <Button type="submit" disabled={isSaved}>
          {t(isSaved ? 'saved' : 'save')}
        </Button>
        {saved && <Button onClick={() => run(drop)}>{t('drop')}</Button>}
      </div>
      {isSaved && <TestNotice channel="webhook" />}
    </form>
  );
}

function TestNotice({ channel }: { channel: 'push' | 'webhook' }) {
  const t = useTranslations('account.turn.test');
  const { run, trouble } = useAttempt();
  const [outcome, setOutcome] = useState<ReplyOf<'testNotice'>>();
  async function send() {
    setOutcome(undefined);
    setOutcome(await call('testNotice', { body: { channel } }));
  }
  return (
    <>
      <div>
        <Button onClick={() => run(send)}>{t(channel)}</Button>
      </div>
      {trouble}
      {outcome && outcome.delivered > 0 && <Notice tone="good">{t('delivered')}</Notice>}
      {outcome?.delivered === 0 && <Notice tone="danger">{t('failed', { why: outcome.failures.join(', ') })}</Notice>}
    </>
  );
}
