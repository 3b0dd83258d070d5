import { useTranslations } from 'use-intl';
import { affectedSince, type PlannedMove, type Sandbox } from '../../../play/index.ts';
import { Button } from '../../../ui/Button.tsx';
import { useViewpoint, useWords } from '../context.ts';
import { Confirm } from './Confirm.tsx';
import { Differences } from './Differences.tsx';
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
  const { source, real, closeTrial } = useViewpoint();
  return (
    <Confirm
      wide
      topic="amend"
      command={{ type: 'amend', moment, actions }}
      asks={affectedSince(real.snapshot.history, real.snapshot, real.snapshot.held, moment)}
      dismiss={t('amend.again')}
      onClose={() => void source.send({ type: 'undo' })}
      onDone={() => closeTrial(Infinity)}
    >
      <Differences moment={moment} actions={actions} />
      <p className={styles.note}>{t('amend.undo')}</p>
    </Confirm>
  );
}
