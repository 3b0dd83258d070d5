import { useDeferredValue, useMemo } from 'react';
import { positionAt, roundAt, storyOf } from '../../../analysis/index.ts';
import { must } from '../../../engine/index.ts';
import { IconButton } from '../../../ui/Button.tsx';
import { Select } from '../../../ui/Field.tsx';
import { REPEATS } from '../../../ui/press-guard.ts';
import parts from '../../../report/parts.module.css';
import { useStudy } from '../../../report/study.ts';
import { useStudiedGame } from '../studied-game.ts';
import styles from './what-if.module.css';

interface MomentPickerProps {
  readonly moment: number;
  readonly last: number;
  readonly onChange: (moment: number) => void;
}

/** A round, then a moment in it, with the move that was made there. */
export function MomentPicker({ moment, last, onChange }: MomentPickerProps) {
  const { chronicle, words, linkTo } = useStudy();
  const { t } = words;
  const { save } = useStudiedGame();
  const round = roundAt(chronicle, moment);
  const { start, end } = must(chronicle.rounds[round]);
  const told = useDeferredValue(moment);
  const next = useMemo(() => {
    const story = storyOf(save);
    const action = story.moves[told];
    return action && words.move({ actions: [action], events: positionAt(story, told + 1).events })[0];
  }, [told, words, save]);
  // A round in which nobody was asked anything has no moment of its own.
  const rounds = chronicle.rounds.flatMap((each, index) =>
    roundAt(chronicle, each.start) === index && each.start <= last
      ? [{ value: each.start, label: words.round(index) }]
      : [],
  );
  return (
    <>
      <div className={styles.picker}>
        <Select label={t('analysis.whatIf.round')} value={start} options={rounds} onChange={onChange} />
        <div>
          <IconButton
            icon="back"
            label={t('analysis.whatIf.earlier')}
            {...REPEATS}
            disabled={moment === 0}
            onClick={() => onChange(moment - 1)}
          />
          <input
            type="range"
            aria-label={t('analysis.whatIf.moment')}
            aria-valuetext={words.moment(moment)}
            min={start}
            max={round === chronicle.rounds.length - 1 ? last : end - 1}
            value={moment}
            onChange={({ target }) => onChange(target.valueAsNumber)}
          />
          <IconButton
            icon="forward"
            label={t('analysis.whatIf.later')}
            {...REPEATS}
            disabled={moment === last}
            onClick={() => onChange(moment + 1)}
          />
        </div>
      </div>
      <div className={styles.next}>
        {linkTo(moment, words.moment(moment))}
        <p role="status">
          <span className={parts.about}>
            {t(told < chronicle.moves ? 'analysis.whatIf.instead' : 'analysis.whatIf.latest')}
          </span>{' '}
          {next}
        </p>
      </div>
    </>
  );
}
