import { useMemo, useState, type ReactNode } from 'react';
import { compare, ranking, roundAt, type Chronicle, type RoundRecord } from '../../../analysis/index.ts';
import { must, type PlayerId } from '../../../engine/index.ts';
import { Card } from '../../../ui/Card.tsx';
import { Select } from '../../../ui/Field.tsx';
import { Chart } from '../charts/Chart.tsx';
import { PlayerName } from '../../../report/charts/Mark.tsx';
import { comparisonChart } from '../../../report/charts/series.ts';
import { Figures } from '../../../report/Figures.tsx';
import parts from '../../../report/parts.module.css';
import { useStudy } from '../../../report/study.ts';

export type Version = 'actual' | 'branch';

interface ComparedProps extends Readonly<Record<Version, Chronicle>> {
  readonly heading: string;
  readonly about: string;
  /** Where the two part. */
  readonly moment: number;
  readonly actions: ReactNode;
  readonly onGo: (version: Version, moment: number) => void;
  readonly children?: ReactNode;
}

/** A branch beside what happened. */
export function Compared({ heading, about, actual, branch, moment, actions, onGo, children }: ComparedProps) {
  const study = useStudy();
  const { t, money, signed, party, roundName } = study.words;
  const comparison = useMemo(() => compare(actual, branch), [actual, branch]);
  const places = ranking(comparison.branch.worth);
  const [charted, setCharted] = useState(must(places[0]).player);
  const data = useMemo(
    () => comparisonChart(study, comparison, charted, must(actual.rounds[roundAt(actual, moment)])),
    [study, comparison, charted, actual, moment],
  );

  const worthIn = ({ worth }: RoundRecord, player: PlayerId) => must(worth[player]);
  const column = (version: Version) => ({
    heading: (
      <>
        {t(`analysis.whatIf.${version}`)} <small>{roundName(comparison[version].name)}</small>
      </>
    ),
    cell(player: PlayerId) {
      const { place, score } = must(ranking(comparison[version].worth).find((each) => each.player === player));
      return (
        <>
          {money(score)} <small>{t('analysis.result.place', { place })}</small>
        </>
      );
    },
    isNumber: true as const,
  });
  return (
    <Card heading={heading}>
      <p className={parts.about}>{about}</p>
      {children}
      <div className={parts.pairs}>
        <div className={parts.stack}>
          <Figures
            label={heading}
            rows={places.map(({ player }) => player)}
            columns={[
              { heading: t('analysis.whatIf.player'), cell: (player) => <PlayerName player={player} /> },
              column('actual'),
              column('branch'),
              {
                heading: t('analysis.whatIf.difference'),
                cell: (player) => (
                  <b>{signed(worthIn(comparison.branch, player) - worthIn(comparison.actual, player))}</b>
                ),
                isNumber: true,
              },
            ]}
          />
          <div className={parts.controls}>{actions}</div>
        </div>
        <div className={parts.stack}>
          <Select
            label={t('analysis.whatIf.player')}
            hideLabel
            value={charted}
            options={actual.game.players.map(({ id }) => ({
              value: id,
              label: t('analysis.whatIf.chart', { name: party(id) }),
            }))}
            onChange={setCharted}
          />
          <Chart
            label={t('analysis.whatIf.chart', { name: party(charted) })}
            data={data}
            onGo={(to, series) => onGo(series === 0 ? 'actual' : 'branch', to)}
          />
        </div>
      </div>
    </Card>
  );
}
