import { useRef } from 'react';
import type { CheckedRun } from '../../../analysis/index.ts';
import { IconButton } from '../../../ui/Button.tsx';
import { Card, Tag } from '../../../ui/Card.tsx';
import { Switch } from '../../../ui/Field.tsx';
import { REPEATS } from '../../../ui/press-guard.ts';
import parts from '../../../report/parts.module.css';
import { useQuery } from '../query.ts';
import { useStudy } from '../../../report/study.ts';
import { useStudiedGame } from '../studied-game.ts';
import { Awaited } from '../work/Awaited.tsx';
import { runsJob } from '../work/latest-jobs.ts';
import { RunMaps } from './RunMaps.tsx';
import styles from './runs.module.css';
import { MissedTotals, RunList } from '../../../report/RunTables.tsx';

export function Runs() {
  const { t } = useStudy().words;
  return (
    <Awaited job={runsJob(useStudiedGame())} label={t('analysis.runs.working')}>
      {(runs) => <CheckedRuns runs={runs} />}
    </Awaited>
  );
}

function CheckedRuns({ runs }: { runs: readonly CheckedRun[] }) {
  const { chronicle, words, linkTo } = useStudy();
  const { t } = words;
  const query = useQuery();
  const maps = useRef<HTMLElement>(null);
  const short = runs.filter(({ missed }) => missed > 0);
  const listsAll = short.length === 0 || query.text('runs') === 'all';
  const listed = listsAll ? runs : short;
  const asked = query.number('run', chronicle.moves);
  const current =
    listed.find(({ moment }) => moment === asked) ?? listed.toSorted((a, b) => a.missed - b.missed).at(-1);
  if (!current) return <p className={parts.about}>{t('analysis.nothingYet')}</p>;

  const neighbour = (by: number, icon: 'back' | 'forward', label: string) => {
    const run = listed[listed.indexOf(current) + by];
    return (
      <IconButton
        icon={icon}
        label={label}
        disabled={!run}
        {...REPEATS}
        onClick={() => query.set({ run: run?.moment })}
      />
    );
  };
  const show = ({ moment }: CheckedRun) => {
    query.set({ run: moment });
    maps.current?.focus({ preventScroll: true });
    maps.current?.scrollIntoView();
  };
  return (
    <div className={parts.stack}>
      <h2 className={parts.heading}>{t('analysis.runs.heading')}</h2>
      <MissedTotals runs={runs} />
      <Card
        ref={maps}
        tabIndex={-1}
        level={3}
        heading={words.run(current)}
        actions={
          <>
            {neighbour(-1, 'back', t('analysis.runs.previous'))}
            {neighbour(1, 'forward', t('analysis.runs.next'))}
          </>
        }
      >
        <p className={styles.verdict}>
          <Tag tone={current.missed > 0 ? 'warning' : 'good'}>
            {current.missed > 0 ? t('analysis.runs.short', { amount: current.missed }) : t('analysis.runs.perfect')}
          </Tag>
          {words.party(current.president)}
          {linkTo(current.moment + 1, t('analysis.onTable'))}
        </p>
        <RunMaps checked={current} />
      </Card>
      <Card>
        {short.length > 0 && (
          <Switch
            label={t('analysis.runs.all')}
            checked={listsAll}
            onChange={(all) => query.set({ runs: all ? 'all' : undefined })}
          />
        )}
        <RunList
          runs={listed}
          current={current}
          nameOf={(run) => (
            <button type="button" className={styles.name} onClick={() => show(run)}>
              {words.run(run)}
            </button>
          )}
        />
      </Card>
    </div>
  );
}
