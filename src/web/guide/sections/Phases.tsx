import type { Title } from '../../../engine/index.ts';
import { lifetimesOf } from '../../../guide/lifetimes.ts';
import type { GuideText } from '../../../guide/text/shape.ts';
import { useFormats, useLabels } from '../texts.ts';
import { Paragraph } from './Points.tsx';
import styles from './sections.module.css';

/** What changes with each phase, in words. */
export function Phases({ title, text }: { title: Title; text: GuideText }) {
  const { timeline, colors } = useLabels();
  const { either, both } = useFormats();
  const lives = lifetimesOf(title);
  return (
    <ol className={styles.phases}>
      {title.phases.map((phase, index) => {
        const before = title.phases[index - 1];
        const first = lives.filter(({ from }) => from === index).map(({ kind }) => kind.name);
        const rusting = lives.filter(({ rustsAt }) => rustsAt === index).map(({ kind }) => kind.name);
        const changes = [
          text.phases[phase.name],
          rusting.length > 0 && timeline.rusting(both(rusting)),
          phase.color !== before?.color && timeline.newColor(colors[phase.color]),
          phase.trainLimit.major !== before?.trainLimit.major && timeline.newLimit(phase.trainLimit.major ?? 0),
          phase.operatingRounds !== before?.operatingRounds && timeline.newRounds(phase.operatingRounds),
        ];
        return (
          <li key={phase.name}>
            <h3>
              {timeline.phase} {phase.name} <small>{before ? timeline.startedBy(either(first)) : timeline.start}</small>
            </h3>
            <Paragraph>{changes.filter(Boolean).join(' ')}</Paragraph>
          </li>
        );
      })}
    </ol>
  );
}
