import { useStore } from '@nanostores/react';
import { useEffect } from 'react';
import { useTranslations } from 'use-intl';
import { LIMITS } from '../../../protocol/index.ts';
import { Notice } from '../../../ui/Notice.tsx';
import { useConnection } from '../game/context.ts';
import { explainError } from '../net/attempt.tsx';
import shared from '../online.module.css';
import styles from './Talk.module.css';

export function NotesPane() {
  const t = useTranslations();
  const { notebook } = useConnection();
  const { text, unsaved, failure } = useStore(notebook.notes);
  useEffect(() => {
    const sync = () => void (document.hidden ? notebook.save() : notebook.read());
    void notebook.read();
    document.addEventListener('visibilitychange', sync);
    return () => document.removeEventListener('visibilitychange', sync);
  }, [notebook]);
  return (
    <div className={styles.pane}>
      <textarea
        className={styles.notes}
        aria-label={t('online.notes.label')}
        placeholder={t('online.notes.placeholder')}
        value={text ?? ''}
        disabled={text === undefined}
        maxLength={LIMITS.notes}
        onChange={({ target }) => notebook.write(target.value)}
        onFocus={() => void notebook.read()}
        onBlur={() => void notebook.save()}
      />
      {failure !== undefined && <Notice tone="danger">{explainError(t, failure)}</Notice>}
      <p className={shared.about}>{t(unsaved ? 'online.notes.unsaved' : 'online.notes.saved')}</p>
    </div>
  );
}
