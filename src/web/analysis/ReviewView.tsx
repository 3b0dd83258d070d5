import { useMemo } from 'react';
import type { Review } from '../../analysis/index.ts';
import { Button, LinkButton } from '../../ui/Button.tsx';
import { Card, Tag } from '../../ui/Card.tsx';
import { Chart } from './charts/Chart.tsx';
import { chancesChart } from '../../report/charts/series.ts';
import parts from '../../report/parts.module.css';
import { useQuery } from './query.ts';
import { useStudy } from '../../report/study.ts';
import { momentAddress, useStudiedGame } from './studied-game.ts';
import { Awaited } from './work/Awaited.tsx';
import { reviewJob } from './work/latest-jobs.ts';
import { TurningPoints } from '../../report/TurningPoints.tsx';

export function ReviewView() {
  const { t } = useStudy().words;
  return (
    <Awaited job={reviewJob(useStudiedGame())} label={t('analysis.review.working')}>
      {(review) => <Reviewed review={review} />}
    </Awaited>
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
    query.set({ view: 'what-if', moment, try: undefined });
    scrollTo(0, 0);
  };
  return (
    <div className={parts.stack}>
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
    </div>
  );
}
