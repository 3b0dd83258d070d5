import { useMemo, type ReactNode } from 'react';
import { DECISION_KINDS, positionAt } from '../analysis/index.ts';
import type { Find, Grade, Loss, Mistake, Review } from '../analysis/index.ts';
import { must, type PlayerId } from '../engine/index.ts';
import { reviewWords } from '../i18n/review/words.ts';
import { Card, Tag } from '../ui/Card.tsx';
import { PlayerName } from './charts/Mark.tsx';
import { Figures } from './Figures.tsx';
import { Outcome } from './Outcome.tsx';
import parts from './parts.module.css';
import styles from './review.module.css';
import { useStudy } from './study.ts';

interface PlayerReviewProps {
  readonly review: Review;
  readonly player: PlayerId;
  readonly actionsFor?: (mistake: Mistake) => ReactNode;
}

const TONES = { inaccuracy: 'plain', mistake: 'warning', blunder: 'danger' } as const satisfies Record<Grade, string>;

/** One player's largest mistakes and best finds, and where he lost most. */
export function PlayerReview({ review, player, actionsFor }: PlayerReviewProps) {
  const { t, workOn } = reviewWords(useStudy().words);
  const own = must(review.players[player]);
  const kinds = DECISION_KINDS.map((kind) => ({ name: t(`review.kinds.${kind}`), ...own.byKind[kind] }));
  const phases = own.byPhase.map(({ phase, ...loss }) => ({ name: phase, ...loss }));
  return (
    <Card level={3} heading={<PlayerName player={player} />}>
      <p>{workOn(own)}</p>
      {own.mistakes.map((mistake) => (
        <MistakeItem key={mistake.moment} mistake={mistake}>
          {actionsFor?.(mistake)}
        </MistakeItem>
      ))}
      {own.finds.map((find) => (
        <FindItem key={find.moment} find={find} />
      ))}
      {own.loss > 0 && (
        <div className={styles.losses}>
          <Losses by="kind" rows={kinds} />
          <Losses by="phase" rows={phases} />
        </div>
      )}
    </Card>
  );
}

function useMoment(moment: number) {
  const { chronicle, words, linkTo } = useStudy();
  const game = useMemo(() => positionAt(chronicle.story, moment), [chronicle, moment]);
  return { game, when: <h4>{linkTo(moment, words.moveAt(moment))}</h4>, ...reviewWords(words) };
}

function MistakeItem({ mistake, children }: { mistake: Mistake; children: ReactNode }) {
  const { t, game, when, ...tell } = useMoment(mistake.moment);
  const { played, better, reason, merit, cost } = tell.mistake(game, mistake);
  const line = tell.line(game, mistake);
  return (
    <article className={styles.finding}>
      <header>
        {when}
        <Tag tone={TONES[mistake.grade]}>{t(`review.grades.${mistake.grade}`)}</Tag>
        <span className={parts.about}>{cost}</span>
      </header>
      <dl className={parts.pairs}>
        <Outcome label={t('review.played')} move={played} why={reason} />
        <Outcome label={t('review.better')} move={better} why={merit} />
      </dl>
      {line.length > 0 && (
        <details>
          <summary>{t('review.line')}</summary>
          <ol>
            {line.map((text, index) => (
              <li key={index}>{text}</li>
            ))}
          </ol>
        </details>
      )}
      {children}
    </article>
  );
}

function FindItem({ find }: { find: Find }) {
  const { t, game, when, ...tell } = useMoment(find.moment);
  const { played, obvious, merit, gain } = tell.find(game, find);
  return (
    <article className={styles.finding}>
      <header>
        {when}
        <Tag tone="good">{t('review.find')}</Tag>
        <span className={parts.about}>{gain}</span>
      </header>
      <dl className={parts.pairs}>
        <Outcome label={t('review.played')} move={played} why={merit} />
        <Outcome label={t('review.obvious')} move={obvious} />
      </dl>
    </article>
  );
}

function Losses({ by, rows }: { by: 'kind' | 'phase'; rows: readonly (Loss & { name: string })[] }) {
  const { words } = useStudy();
  const { t } = reviewWords(words);
  return (
    <Figures
      label={t(`review.lossBy.${by}`)}
      rows={rows.filter(({ choices, loss }) => choices + loss > 0)}
      columns={[
        { heading: t(`review.columns.${by}`), cell: ({ name }) => name },
        { heading: t('review.columns.choices'), cell: ({ choices }) => choices, isNumber: true },
        { heading: t('review.columns.loss'), cell: ({ loss }) => words.money(loss), isNumber: true },
      ]}
    />
  );
}
