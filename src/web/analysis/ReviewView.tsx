import { useStore } from '@nanostores/react';
import { useMemo } from 'react';
import { notedMoves, type Review } from '../../analysis/index.ts';
import { reviewWords } from '../../i18n/review/words.ts';
import { chancesChart } from '../../report/charts/series.ts';
import { Notes } from '../../report/Notes.tsx';
import parts from '../../report/parts.module.css';
import { PlayerReview } from '../../report/PlayerReview.tsx';
import { useStudy } from '../../report/study.ts';
import { TurningPoints } from '../../report/TurningPoints.tsx';
import { Button, LinkButton } from '../../ui/Button.tsx';
import { Card, Tag } from '../../ui/Card.tsx';
import { Select, Switch } from '../../ui/Field.tsx';
import { MISTAKES } from '../guide/paths.ts';
import { MistakeLinks } from '../training/MistakeLinks.tsx';
import { claimSeat, reviews } from '../training/reviews.ts';
import { useTrainingWords } from '../training/words.ts';
import { Chart } from './charts/Chart.tsx';
import { useQuery } from './query.ts';
import { momentAddress, useStudiedGame } from './studied-game.ts';
import { Awaited } from './work/Awaited.tsx';
import { reviewJob } from './work/latest-jobs.ts';

export function ReviewView() {
  const { t } = useStudy().words;
  const studied = useStudiedGame();
  const notes = useMemo(() => notedMoves(studied.save), [studied]);
  return (
    <div className={parts.stack}>
      <Awaited job={reviewJob(studied)} label={t('analysis.review.working')}>
        {(review) => <Reviewed review={review} />}
      </Awaited>
      <Notes notes={notes} />
    </div>
  );
}

function Reviewed({ review }: { review: Review }) {
  const study = useStudy();
  const { t } = study.words;
  const { address } = useStudiedGame();
  const query = useQuery();
  const data = useMemo(() => chancesChart(study, review), [study, review]);
  const heading = t('analysis.chart.chances.heading');
  const branchFrom = (moment: number) => {
    query.set({ view: 'what-if', moment, tries: undefined });
    scrollTo(0, 0);
  };
  return (
    <>
      <Mistakes review={review} />
      <Card heading={heading} actions={<Tag tone="warning">{t('analysis.review.estimate')}</Tag>}>
        <p className={parts.about}>{t('analysis.chart.chances.about')}</p>
        <Chart label={heading} data={data} />
      </Card>
      <TurningPoints
        review={review}
        actionsFor={({ moment }) => (
          <div className={parts.controls}>
            <LinkButton small to={momentAddress(address, moment + 1)}>
              {t('analysis.onTable')}
            </LinkButton>
            <Button small onClick={() => branchFrom(moment)}>
              {t('analysis.review.whatIf')}
            </Button>
          </div>
        )}
      />
    </>
  );
}

/** One player's at a time, and the reader's own first. */
function Mistakes({ review }: { review: Review }) {
  const { chronicle, words } = useStudy();
  const { t } = reviewWords(words);
  const training = useTrainingWords();
  const studied = useStudiedGame();
  const { address } = studied;
  const query = useQuery();
  const { players } = chronicle.game;
  const kept = useStore(reviews)?.find((each) => each.address === address);
  const player = query.number('player', players.length - 1) ?? kept?.own ?? studied.own ?? 0;
  const claim = (isOwn: boolean) => {
    query.set({ player });
    void claimSeat(address, isOwn ? player : undefined);
  };
  return (
    <>
      <h2 className={parts.heading}>{t('review.heading')}</h2>
      <p className={parts.about}>
        {t('review.about')} {review.done < 1 && <b>{training('review.soFar')}</b>}
      </p>
      <div className={parts.controls}>
        <Select
          label={training('review.player')}
          value={player}
          options={players.map(({ id }) => ({ value: id, label: words.party(id) }))}
          onChange={(chosen) => query.set({ player: chosen })}
        />
        <Switch label={training('review.me')} checked={kept?.own === player} disabled={!kept} onChange={claim} />
        <LinkButton to={MISTAKES}>{training('review.all')}</LinkButton>
      </div>
      <PlayerReview
        review={review}
        player={player}
        actionsFor={(mistake) => (
          <div className={parts.controls}>
            <MistakeLinks game={address} mistake={mistake} />
          </div>
        )}
      />
    </>
  );
}
