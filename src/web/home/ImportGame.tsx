import { useState, type ChangeEvent } from 'react';
import { useTranslations } from 'use-intl';
import { explainProblem } from '../../i18n/explain.ts';
import { liveMoves, MAX_FILE_BYTES, openFile, type Save } from '../../records/index.ts';
import { Button } from '../ui/Button.tsx';
import { classes } from '../ui/classes.ts';
import { Notice } from '../ui/Notice.tsx';
import styles from './Home.module.css';

interface Failure {
  readonly file: File;
  readonly text: string;
  /** All that came before the action at which it broke. */
  readonly start?: Save | undefined;
  readonly forgivable?: boolean;
}

export function ImportGame({ onImport }: { onImport: (save: Save) => void }) {
  const t = useTranslations('home.import');
  const [failure, setFailure] = useState<Failure>();

  async function read(file: File, lenient: boolean) {
    setFailure(undefined);
    try {
      // One byte over the limit is enough to have a huge file refused without reading it all.
      const opened = openFile(new Uint8Array(await file.slice(0, MAX_FILE_BYTES + 1).arrayBuffer()), { lenient });
      if (opened.ok) {
        onImport(opened.save);
        return;
      }
      const forgivable = !lenient && opened.problem.refusal?.code === 'route-no-track';
      setFailure({ file, text: explainProblem(opened.problem), start: opened.save, forgivable });
    } catch (error) {
      console.error(error);
      setFailure({ file, text: t('unreadable') });
    }
  }

  function choose({ target }: ChangeEvent<HTMLInputElement>) {
    const file = target.files?.[0];
    if (file) void read(file, false);
    // Otherwise the same file, once mended, could not be chosen again.
    target.value = '';
  }

  const start = failure?.start;
  const moves = start ? liveMoves(start.log).length : 0;
  const remedies = failure && (moves > 0 || failure.forgivable) && (
    <>
      {start && moves > 0 && <Button onClick={() => onImport(start)}>{t('keep', { moves })}</Button>}
      {failure.forgivable && <Button onClick={() => void read(failure.file, true)}>{t('lenient')}</Button>}
    </>
  );
  return (
    <section className={classes(styles.card, styles.import)}>
      <h2>{t('heading')}</h2>
      <p className={styles.about}>{t('about')}</p>
      <label className={styles.file}>
        {t('choose')}
        <input type="file" onChange={choose} />
      </label>
      {failure && (
        <Notice tone="danger" heading={t('refused', { file: failure.file.name })} actions={remedies}>
          {failure.text}
        </Notice>
      )}
    </section>
  );
}
