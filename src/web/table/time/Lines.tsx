import { useMemo, useState } from 'react';
import { useTranslations } from 'use-intl';
import { isRefusal } from '../../../engine/index.ts';
import { abandonedLines, affectedByLine, followLine, type OtherLine } from '../../../play/index.ts';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { useViewpoint, useWords } from '../context.ts';
import { Reason } from '../panel/consequences/Reason.tsx';
import { Changes } from './Changes.tsx';
import { Confirm } from './Confirm.tsx';
import styles from './Lines.module.css';
import { tellLine } from './told.ts';

const PAGE = 5;

/** The lines of play that undos and amendments have left, and the way back to one. */
export function Lines({ onClose }: { onClose: () => void }) {
  const t = useTranslations();
  const { real, goTo } = useViewpoint();
  const { snapshot } = real;
  const [shown, show] = useState(PAGE);
  const [picked, pick] = useState<number>();
  const lines = useMemo(() => abandonedLines(snapshot.history, shown + 1), [snapshot, shown]);
  const line = (lines.find((each) => each.line === picked) ?? lines[0])?.line;
  const followed = useMemo(() => line && followLine(snapshot.history, line), [snapshot, line]);
  if (!line || !followed) {
    return (
      <Dialog heading={t('time.lines.open')} dismiss={t('common.close')} onDismiss={onClose}>
        <p>{t('time.lines.none')}</p>
      </Dialog>
    );
  }
  return (
    <Confirm
      wide
      topic="lines"
      command={{ type: 'restore', line }}
      asks={isRefusal(followed) ? [] : affectedByLine(snapshot.history, snapshot, snapshot.held, followed)}
      onClose={onClose}
      onDone={() => {
        onClose();
        goTo(Infinity);
      }}
    >
      <fieldset className={styles.lines}>
        <legend>{t('time.lines.text')}</legend>
        {lines.slice(0, shown).map((each) => (
          <Line key={each.line} other={each} checked={each.line === line} onPick={() => pick(each.line)} />
        ))}
        {lines.length > shown && (
          <Button small look="quiet" onClick={() => show(shown + 4 * PAGE)}>
            {t('time.lines.older')}
          </Button>
        )}
      </fieldset>
      {isRefusal(followed) ? (
        <Notice tone="danger" heading={t('time.lines.broken')}>
          <Reason refusal={followed} />
        </Notice>
      ) : (
        <Changes to={followed.game} label={t('time.lines.then')} />
      )}
    </Confirm>
  );
}

function Line({ other, checked, onPick }: { other: OtherLine; checked: boolean; onPick: () => void }) {
  const words = useWords();
  const { history } = useViewpoint().real.snapshot;
  const began = history.chapters.findLast(({ moment }) => moment <= other.parting)?.began;
  const round =
    began && words.t(`common.shortRound.${began.round}`, { stockRound: began.stockRound, number: began.number });
  return (
    <label>
      <input type="radio" name="line" checked={checked} onChange={onPick} />
      <span>
        <strong>
          {words.t('time.lines.line', { count: other.moves.length, from: other.parting + 1, round: round ?? '' })}
        </strong>
        {tellLine(history, other, words)}
      </span>
    </label>
  );
}
