import { useStore } from '@nanostores/react';
import { useEffect, useMemo, useState } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import type { Mistake } from '../../analysis/index.ts';
import { reviewWords } from '../../i18n/review/words.ts';
import { Button } from '../../ui/Button.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { seriesColor } from '../../ui/theme.ts';
import { studiedGame } from '../analysis/studied-game.ts';
import { Awaited } from '../analysis/work/Awaited.tsx';
import type { Job } from '../analysis/work/job.ts';
import { reviewJob } from '../analysis/work/latest-jobs.ts';
import { useViewpoint, useWords } from '../table/context.ts';
import { marks } from '../table/log/marks.ts';
import { findChances } from '../table/panel/hints/adviser.ts';
import styles from './Hindsight.module.css';
import { MistakeLinks } from './MistakeLinks.tsx';
import { reviews, sharedMoves } from './reviews.ts';
import { useTrainingWords } from './words.ts';

/** What is known in hindsight of the moment on show. It needs hints, and the mistakes need route finding too. */
export default function Hindsight({ analysis }: { analysis: string }) {
  const { game, help } = useViewpoint().snapshot;
  return (
    <>
      <Chances />
      {(game.ending !== null || help.routes) && <Mistakes address={analysis.replace(/\/analysis$/, '')} />}
    </>
  );
}

/** A dragged slider passes many positions, and only the one where it rests is asked about. */
const REST_MS = 40;

function Chances() {
  const t = useTranslations('analysis.chart.chances');
  const format = useFormatter();
  const { party } = useWords();
  const { game } = useViewpoint();
  // The last answer stays until the next, so that the bar slides.
  const [chances, setChances] = useState<readonly number[] | null>();
  useEffect(() => {
    let isWanted = true;
    const timer = setTimeout(() => void findChances(game).then((found) => isWanted && setChances(found)), REST_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [game]);
  if (chances === null) return null;
  return (
    <div role="group" aria-label={t('heading')} className={styles.chances}>
      <small>{t('heading')}</small>
      <div className={styles.bar}>
        {chances?.map((chance, seat) => (
          <i key={seat} style={{ flexGrow: 100 * chance, background: seriesColor(seat) }} />
        ))}
      </div>
      <ul>
        {game.players.map(({ id }) => (
          <li key={id}>
            <i style={{ background: seriesColor(id) }} /> {party(id)}{' '}
            <b>{chances ? format.number(chances[id] ?? 0, { style: 'percent' }) : '…'}</b>
          </li>
        ))}
      </ul>
    </div>
  );
}

const endOf = ({ moment, played }: Mistake): number => moment + played.length;

function Mistakes({ address }: { address: string }) {
  const t = useTrainingWords();
  const words = useWords();
  const { source, snapshot, moment } = useViewpoint();
  const all = useStore(reviews);
  const kept = all?.find((each) => each.address === address);
  const [job, setJob] = useState<Job<unknown>>();
  const review = useMemo(() => reviewWords(words), [words]);
  const { mistakes, isWhole } = useMemo(() => {
    const moves = snapshot.history.moves.map(({ action }) => action);
    const shared = kept ? sharedMoves(moves, kept.story.moves) : 0;
    return {
      mistakes: kept?.review.mistakes.filter((mistake) => endOf(mistake) <= shared) ?? [],
      isWhole: kept?.review.done === 1 && shared === moves.length,
    };
  }, [kept, snapshot]);
  const nameOf = useMemo(
    () =>
      ({ grade, player, cost }: Mistake) =>
        t('table.mark', {
          grade: review.t(`review.grades.${grade}`),
          player: words.party(player),
          cost: words.money(cost),
        }),
    [t, review, words],
  );
  useEffect(() => {
    marks.set(
      new Map(mistakes.map((mistake) => [mistake.moment + 1, { grade: mistake.grade, text: nameOf(mistake) }])),
    );
    return () => marks.set(undefined);
  }, [mistakes, nameOf]);

  const mistake = mistakes.find((each) => each.moment < moment && moment <= endOf(each));
  const told = mistake && review.mistake(snapshot.history.positionAt(mistake.moment), mistake);
  return (
    <>
      {mistake && told && (
        <Notice tone="warning" heading={nameOf(mistake)} actions={<MistakeLinks game={address} mistake={mistake} />}>
          {told.reason} {t('line.better', { move: told.better })}
        </Notice>
      )}
      {job && <Awaited job={job} label={words.t('analysis.review.working')} />}
      {all && !isWhole && !job && (
        <Button
          small
          onClick={() => {
            const asked = reviewJob(studiedGame(source, address));
            if (asked.state.value.status === 'stopped') asked.start();
            setJob(asked);
          }}
        >
          {t(kept ? 'table.findMore' : 'table.find')}
        </Button>
      )}
    </>
  );
}
