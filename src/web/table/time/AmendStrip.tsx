import { useTranslations } from 'use-intl';
import { affectedSince, type PlannedMove, type Sandbox } from '../../../play/index.ts';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { useViewpoint, useWords } from '../context.ts';
import { findBestRun } from '../run/finder.ts';
import { Differences } from './Differences.tsx';
import { useSend } from './send.ts';
import { Strip } from './Strip.tsx';
import styles from './Strip.module.css';
import { tellMove } from './told.ts';

/** Waits for the move that is to replace a past one, and then shows what would follow. */
export function AmendStrip({ sandbox }: { sandbox: Sandbox }) {
  const t = useTranslations();
  const words = useWords();
  const { real, closeTrial } = useViewpoint();
  const { history } = real.snapshot;
  const [move] = sandbox.plan;
  const cancel = (
    <Button small onClick={() => closeTrial()}>
      {t('common.cancel')}
    </Button>
  );
  const isThere = sandbox.start < history.length;
  return (
    <Strip icon="edit" tone="info" heading={t('time.amend.heading')} tools={cancel}>
      <p className={styles.note}>
        {isThere
          ? t('time.amend.instead', { move: tellMove(history, sandbox.start, words) })
          : t('seats.objection.no-such-moment')}
      </p>
      {move && isThere && <Confirmation move={move} />}
    </Strip>
  );
}

function Confirmation({ move: { moment, actions } }: { move: PlannedMove }) {
  const t = useTranslations('time');
  const { party, list } = useWords();
  const { source, real, closeTrial } = useViewpoint();
  const { send, trouble } = useSend();
  const affected = affectedSince(real.snapshot.history, real.snapshot, real.snapshot.held, moment);

  async function confirm() {
    const command = { type: 'amend', moment, actions } as const;
    const run = real.source.fork().runIn(command);
    if (await send(command, run && { best: (await findBestRun(run)).revenue })) closeTrial(Infinity);
  }

  return (
    <Dialog
      wide
      heading={t('amend.confirmHeading')}
      dismiss={t('amend.again')}
      onDismiss={() => void source.send({ type: 'undo' })}
      confirm={{ label: t(affected.length > 0 ? 'amend.ask' : 'amend.confirm'), onConfirm: () => void confirm() }}
    >
      <Differences moment={moment} actions={actions} />
      {affected.length > 0 && <p>{t('mustAgree', { count: affected.length, players: list(affected.map(party)) })}</p>}
      {trouble && <Notice tone="danger">{trouble}</Notice>}
    </Dialog>
  );
}
