import type { ReactNode } from 'react';
import { missedTotal, type CheckedRun } from '../analysis/index.ts';
import { PlayerName } from './charts/Mark.tsx';
import { Figures } from './Figures.tsx';
import parts from './parts.module.css';
import { useStudy } from './study.ts';

/** What was missed in all, and under each president. */
export function MissedTotals({ runs }: { runs: readonly CheckedRun[] }) {
  const { chronicle, words } = useStudy();
  const { t } = words;
  const total = missedTotal(runs);
  const unproved = runs.filter(({ proved }) => !proved).length;
  return (
    <>
      <p className={parts.about}>{t('analysis.runs.about')}</p>
      <p>
        <b>{t('analysis.runs.summary', { ...total })}</b>{' '}
        {unproved > 0 && t('analysis.runs.unproved', { count: unproved })}
      </p>
      {total.short > 0 && (
        <ul className={parts.tiles}>
          {chronicle.game.players.map(({ id }) => {
            const own = missedTotal(runs.filter(({ president }) => president === id));
            return (
              <li key={id}>
                <PlayerName player={id} />
                <p>
                  <span className={parts.figure}>{words.money(own.missed)}</span>
                  <span className={parts.about}>{t('analysis.runs.ofPlayer', { ...own })}</span>
                </p>
              </li>
            );
          })}
        </ul>
      )}
    </>
  );
}

interface RunListProps {
  readonly runs: readonly CheckedRun[];
  readonly current?: CheckedRun;
  readonly nameOf?: (run: CheckedRun) => ReactNode;
}

export function RunList({ runs, current, nameOf }: RunListProps) {
  const { words } = useStudy();
  const { t, money } = words;
  const heading = (run: CheckedRun) => (
    <>
      {nameOf?.(run) ?? words.run(run)}
      <small>{words.party(run.president)}</small>
    </>
  );
  const atLeast = ({ proved }: CheckedRun, amount: number) => (proved ? '' : '≥ ') + money(amount);
  return (
    <Figures
      label={t('analysis.runs.heading')}
      rows={runs}
      current={current}
      columns={[
        { heading: t('analysis.runs.run'), cell: heading },
        { heading: t('analysis.runs.played'), cell: ({ run }) => money(run.revenue), isNumber: true },
        { heading: t('analysis.runs.best'), cell: (run) => atLeast(run, run.best.revenue), isNumber: true },
        { heading: t('analysis.runs.missed'), cell: (run) => <b>{atLeast(run, run.missed)}</b>, isNumber: true },
      ]}
    />
  );
}
