import { useId, useState } from 'react';
import { useTranslations } from 'use-intl';
import { Button } from '../../../ui/Button.tsx';
import { TextField } from '../../../ui/Field.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import shared from '../online.module.css';
import { QrCode } from './QrCode.tsx';
import styles from './ShareLink.module.css';

/** Says whether it worked. Failing that, the text is left selected for the person to copy. */
async function copyFrom(field: HTMLInputElement): Promise<boolean> {
  field.select();
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- a page served over plain HTTP has no other way
  const copySelection = () => document.execCommand('copy');
  return isSecureContext ? navigator.clipboard.writeText(field.value).then(() => true, copySelection) : copySelection();
}

/** A text to be taken elsewhere. */
export function CopyField({ label, text, sharable }: { label: string; text: string; sharable?: boolean }) {
  const t = useTranslations('lobby.link');
  const id = useId();
  const [outcome, setOutcome] = useState<{ text: string; copied: boolean }>();
  async function copy() {
    const field = document.getElementById(id)?.querySelector('input');
    if (field) setOutcome({ text, copied: await copyFrom(field) });
  }
  return (
    <div id={id} className={styles.copy}>
      <TextField label={label} value={text} readOnly onFocus={({ target }) => target.select()} />
      <div className={shared.row}>
        <Button onClick={() => void copy()}>
          <Icon name="copy" />
          {t('copy')}
        </Button>
        {sharable && 'share' in navigator && (
          // It rejects when the person thinks better of it.
          // eslint-disable-next-line browsers/no-newer-apis -- offered only where there is one
          <Button onClick={() => void navigator.share({ url: text }).catch(() => undefined)}>
            <Icon name="upload" />
            {t('share')}
          </Button>
        )}
        <span role="status" className={shared.about}>
          {outcome?.text === text && t(outcome.copied ? 'copied' : 'selected')}
        </span>
      </div>
    </div>
  );
}

/** A link to copy, and its QR code for those in the room. */
export function ShareLink({ label, url }: { label: string; url: string }) {
  const t = useTranslations('lobby.link');
  const isLocal = /^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(url).hostname);
  return (
    <div className={styles.share}>
      <div className={shared.stack}>
        <CopyField label={label} text={url} sharable />
        {isLocal && <p className={shared.about}>{t('local')}</p>}
      </div>
      <QrCode text={url} label={t('code')} className={styles.code} />
    </div>
  );
}
