import { lazy, Suspense, useState } from 'react';
import { useTranslations } from 'use-intl';
import { isPhysical } from '../../../engine/index.ts';
import { isChosen } from '../../../play/index.ts';
import { Button } from '../../../ui/Button.tsx';
import { Icon, type IconName } from '../../../ui/Icon.tsx';
import { useTrainingWords } from '../../training/words.ts';
import { useSlots, useViewpoint, useWords } from '../context.ts';
import { useNotes } from '../notes/context.ts';
import { NotesAt } from '../notes/Notes.tsx';
import { CopyLink } from './CopyLink.tsx';
import { AT } from './moment.ts';
import { GoBack } from './GoBack.tsx';
import styles from './LookingBack.module.css';
import { tellMove } from './told.ts';

// The table goes on without it if it cannot be fetched.
const Hindsight = lazy(() => import('../../training/Hindsight.tsx').catch(() => ({ default: () => <></> })));

/** Stands in for the panel while the table shows the past. */
export function LookingBack() {
  const t = useTranslations('time');
  const words = useWords();
  const { snapshot, moment, length, lines, trial, goTo, openTrial } = useViewpoint();
  const training = useTrainingWords();
  const { edit } = useNotes();
  const [goingBack, setGoingBack] = useState(false);
  const { analysis } = useSlots();
  const mayJudge = !trial && !isPhysical(snapshot.game) && (snapshot.game.ending !== null || snapshot.help.hints);
  const move = snapshot.history.moves[moment - 1];
  const isMine = move && !move.automatic && snapshot.movesFor.includes(move.player);
  const offer = (icon: IconName, label: string, onClick: () => void) => (
    <Button small onClick={onClick}>
      <Icon name={icon} size={16} />
      {label}
    </Button>
  );
  return (
    <section className={styles.past} aria-label={t('looking')}>
      <div className={styles.head}>
        <h2>{t('moment', { moment, length })}</h2>
        <Button look="primary" onClick={() => goTo(length)}>
          {t('resume')}
        </Button>
      </div>
      <p className={styles.told} aria-live="polite">
        {move && isChosen(move) ? tellMove(snapshot.history, moment - 1, words) : lines[0]?.text}
      </p>
      {!trial && (
        <div className={styles.offers}>
          {offer('sandbox', t('sandbox.open'), () => openTrial('try'))}
          {isMine && offer('edit', t('amend.open'), () => openTrial('amend'))}
          {snapshot.held.length > 0 && offer('undo', t('goBack.open'), () => setGoingBack(true))}
          {edit && move && offer('notes', training('notes.open'), () => edit(moment))}
          <CopyLink name={AT} value={String(moment)} />
        </div>
      )}
      <Suspense>{mayJudge && analysis && <Hindsight analysis={analysis} />}</Suspense>
      <NotesAt moment={moment} />
      {goingBack && <GoBack moment={moment} onClose={() => setGoingBack(false)} />}
    </section>
  );
}
