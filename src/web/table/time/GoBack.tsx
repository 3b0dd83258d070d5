import { useTranslations } from 'use-intl';
import { affectedSince, choiceBefore } from '../../../play/index.ts';
import { useViewpoint, useWords } from '../context.ts';
import { Confirm } from './Confirm.tsx';
import { tellMove } from './told.ts';

/** Asks before it takes the real game back to a moment. */
export function GoBack({ moment, onClose }: { moment: number; onClose: () => void }) {
  const t = useTranslations('time');
  const words = useWords();
  const { real, goTo } = useViewpoint();
  const { history, held } = real.snapshot;
  const to = choiceBefore(history, real.snapshot, Math.min(moment, history.length));
  const done = () => {
    onClose();
    goTo(Infinity);
  };
  return (
    <Confirm
      topic="goBack"
      command={{ type: 'undo', to }}
      asks={affectedSince(history, real.snapshot, held, to)}
      onClose={onClose}
      onDone={done}
    >
      <p>{t('goBack.text', { count: history.length - to, move: tellMove(history, to, words) })}</p>
    </Confirm>
  );
}
