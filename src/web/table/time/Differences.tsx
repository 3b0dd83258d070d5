import { useMemo } from 'react';
import { useTranslations } from 'use-intl';
import type { Action } from '../../../engine/index.ts';
import { amend } from '../../../play/index.ts';
import { Notice } from '../../../ui/Notice.tsx';
import { useViewpoint, useWords } from '../context.ts';
import { Reason } from '../panel/consequences/Reason.tsx';
import { Changes } from './Changes.tsx';
import styles from './Differences.module.css';
import { tellMove } from './told.ts';

/** What an amendment would do to the real game: which later moves stand, and how the present would change. */
export function Differences({ moment, actions }: { moment: number; actions: readonly Action[] }) {
  const t = useTranslations('time.differences');
  const words = useWords();
  const { source, snapshot } = useViewpoint().real;
  const { history } = snapshot;
  const spelt = JSON.stringify(actions);
  const { kept, lost, broken, game, replacement } = useMemo(() => {
    const moves = JSON.parse(spelt) as Action[];
    const amendment = amend(snapshot.history, moment, moves);
    const branch = source.fork().branch(moment);
    branch.perform({ type: 'move', actions: moves }, { best: 0 });
    const replacement = tellMove(branch.history, moment, words);
    return { ...amendment, replacement };
  }, [source, snapshot, moment, spelt, words]);
  return (
    <div className={styles.differences}>
      <dl>
        <dt>{t('was')}</dt>
        <dd>{tellMove(history, moment, words)}</dd>
        <dt>{t('becomes')}</dt>
        <dd>{replacement}</dd>
      </dl>
      {broken ? (
        <Notice tone="warning" heading={t('lost', { kept, lost })}>
          <span>{t('first', { move: tellMove(history, broken.moment, words) })}</span>
          {broken.refusal ? <Reason refusal={broken.refusal} /> : <span>{t('needsConsent')}</span>}
        </Notice>
      ) : (
        <Notice tone="good">{t('kept', { kept })}</Notice>
      )}
      <Changes to={game} label={t('after')} />
    </div>
  );
}
