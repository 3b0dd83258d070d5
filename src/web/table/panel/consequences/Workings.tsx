import { useMemo } from 'react';
import type { GameEvent } from '../../../../engine/index.ts';
import { workingOf } from '../../../../i18n/workings/index.ts';
import type { History } from '../../../../play/index.ts';
import { RuleLink } from '../../../guide/index.ts';
import { useWords } from '../../context.ts';
import styles from './Consequences.module.css';
import { reveal } from '../controls/Layout.tsx';

export { hasWorkings } from '../../../../i18n/workings/index.ts';

interface WorkingsProps {
  readonly history: History;
  /** The moment that the event's move led to. */
  readonly moment: number;
  readonly event: GameEvent;
}

/** The arithmetic and the rule behind a line of the log. */
export function Workings({ history, moment, event }: WorkingsProps) {
  const words = useWords();
  // Each replay makes the events anew, so they are matched by what they say.
  const spelt = JSON.stringify(event);
  const working = useMemo(() => {
    const after = history.positionAt(moment);
    const index = after.events.findLastIndex((each) => JSON.stringify(each) === spelt);
    return workingOf(history.positionAt(Math.max(0, moment - 1)), after, index, words);
  }, [history, moment, spelt, words]);
  if (!working) return null;
  return (
    <div ref={reveal} className={styles.workings} data-workings>
      {working.sums.map((sum, index) => (
        <p key={index}>{sum}</p>
      ))}
      <p>
        {working.gist} <RuleLink rule={working.rule} />
      </p>
    </div>
  );
}
