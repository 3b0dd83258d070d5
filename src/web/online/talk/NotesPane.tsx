import { useStore } from '@nanostores/react';
import { useEffect } from 'react';
import { useTranslations } from 'use-intl';
import { LIMITS } from '../../../protocol/index.ts';
import { Notice } from '../../../ui/Notice.tsx';
import { useConnection } from '../game/context.ts';
import { explainError } from '../net/attempt.tsx';
import shared from '../online.module.css';
import { isUnsaved, notebookOf } from './notebook.ts';
import styles from './Talk.module.css';

export function NotesPane() {
  const t = useTranslations();
  const notebook = notebookOf(useConnection().id);
  const notes = useStore(notebook.notes);
  const { draft, merged, failure } = notes;
  const excess = (draft?.text.length ?? 0) - LIMITS.notes;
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
        value={draft?.text ?? ''}
        disabled={!draft}
        maxLength={LIMITS.notes}
        onChange={({ target }) => notebook.write(target.value)}
        onFocus={() => void notebook.read()}
        onBlur={() => void notebook.save()}
      />
      {failure !== undefined && <Notice tone="danger">{explainError(t, failure)}</Notice>}
      {merged && <Notice tone="info">{t('online.notes.merged')}</Notice>}
      {excess > 0 && <Notice tone="danger">{t('online.notes.tooLong', { excess })}</Notice>}
      <p className={shared.about}>{t(isUnsaved(notes) ? 'online.notes.unsaved' : 'online.notes.saved')}</p>
    </div>
  );
}
