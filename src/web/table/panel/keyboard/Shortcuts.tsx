import { useEffect, useState } from 'react';
import { useTranslations } from 'use-intl';
import { shortcuts } from '../../../../i18n/en/shortcuts.ts';
import { hasMessage } from '../../../../i18n/messages.ts';
import { IconButton } from '../../../../ui/Button.tsx';
import { Dialog } from '../../../../ui/Dialog.tsx';
import { Switch } from '../../../../ui/Field.tsx';
import { preference, usePreference } from '../../../../ui/preference.ts';
import { KEYS, shortcut } from './keys.ts';
import { obey } from './obey.ts';
import styles from './Shortcuts.module.css';

/** Speech input and screen readers send letters that are not meant as shortcuts. */
const singleKeys = preference('single-keys', [true, false]);

/** The map listens for its own keys. */
const SHEET = {
  ...KEYS,
  table: { views: '1–9', ...KEYS.table },
  map: { walk: '← ↑ ↓ →', pan: 'Shift+← ↑ ↓ →', zoom: '+ −', whole: '0', act: 'Enter', turn: 'R' },
};

const ARROWS: Readonly<Record<string, string>> = { ArrowLeft: '←', ArrowRight: '→' };

function Keys({ keys }: { keys: string }) {
  const t = useTranslations('shortcuts.names');
  return keys
    .split(/\b\+| /)
    .map((key) => <kbd key={key}>{hasMessage(shortcuts.names, key) ? t(key) : (ARROWS[key] ?? key)}</kbd>);
}

function Sheet({ onClose }: { onClose: () => void }) {
  const t = useTranslations();
  const [single, setSingle] = usePreference(singleKeys);
  return (
    <Dialog wide heading={t('shortcuts.heading')} dismiss={t('common.close')} onDismiss={onClose}>
      <Switch label={t('shortcuts.singleKeys')} checked={single} onChange={setSingle} />
      <div className={styles.sheet}>
        {(['moves', 'help', 'map', 'table', 'time'] as const).map((group) => (
          <section key={group}>
            <h3>{t(`shortcuts.groups.${group}`)}</h3>
            <dl>
              {Object.entries(SHEET[group]).map(([id, keys]) => (
                <div key={id}>
                  <dt>{hasMessage(shortcuts.does, id) && t(`shortcuts.does.${id}`)}</dt>
                  <dd>
                    <Keys keys={keys} />
                  </dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
      </div>
    </Dialog>
  );
}

/** Listens for the table's shortcuts, and is the button that opens their sheet. */
export function Shortcuts() {
  const t = useTranslations('shortcuts');
  const [open, setOpen] = useState(false);
  useEffect(() => {
    const listen = (event: KeyboardEvent) => {
      if ((singleKeys.get() || event.key.length > 1 || event.ctrlKey || event.metaKey) && obey(event)) {
        event.preventDefault();
      }
    };
    addEventListener('keydown', listen);
    return () => removeEventListener('keydown', listen);
  }, []);
  return (
    <>
      <IconButton
        icon="keyboard"
        label={t('heading')}
        className={styles.opener}
        {...shortcut('sheet')}
        onClick={() => setOpen(true)}
      />
      {open && <Sheet onClose={() => setOpen(false)} />}
    </>
  );
}
