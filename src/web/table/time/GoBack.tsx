import { useTranslations } from 'use-intl';
import { affectedSince, choiceBefore } from '../../../play/index.ts';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { useViewpoint, useWords } from '../context.ts';
import { useSend } from './send.ts';
import { tellMove } from './told.ts';

/** Asks before it takes the real game back to a moment. */
export function GoBack({ moment, onClose }: { moment: number; onClose: () => void }) {
  const t = useTranslations('time');
  const words = useWords();
  const { real, goTo } = useViewpoint();
  const { history, held } = real.snapshot;
  const { send, trouble } = useSend();
  const to = choiceBefore(history, real.snapshot, Math.min(moment, history.length));
  const affected = affectedSince(history, real.snapshot, held, to);

  async function confirm() {
    if (!(await send({ type: 'undo', to }))) return;
    onClose();
    goTo(Infinity);
  }

  return (
    <Dialog
      heading={t('goBack.heading')}
      onDismiss={onClose}
      confirm={{ label: t(affected.length > 0 ? 'goBack.ask' : 'goBack.confirm'), onConfirm: () => void confirm() }}
    >
      <p>{t('goBack.text', { count: history.length - to, move: tellMove(history, to, words) })}</p>
      {affected.length > 0 && (
        <p>{t('mustAgree', { count: affected.length, players: words.list(affected.map(words.party)) })}</p>
      )}
      {trouble && <Notice tone="danger">{trouble}</Notice>}
    </Dialog>
  );
}
