import { useMemo, useState, type ReactNode } from 'react';
import { compare, roundAt, type Chronicle, type Comparison, type Outlook } from '../../../analysis/index.ts';
import { must } from '../../../engine/index.ts';
import { Card } from '../../../ui/Card.tsx';
import { Select } from '../../../ui/Field.tsx';
import { useTrainingWords } from '../../training/words.ts';
import { Chart } from '../charts/Chart.tsx';
import { PlayerName } from '../../../report/charts/Mark.tsx';
import { comparisonChart } from '../../../report/charts/series.ts';
import { Figures } from '../../../report/Figures.tsx';
import parts from '../../../report/parts.module.css';
import { useStudy } from '../../../report/study.ts';

export type Version = 'actual' | 'branch';

interface ComparedProps extends Readonly<Record<Version, Chronicle>> {
  readonly heading: string;
  readonly about?: string;
  /** Where the two part. */
  readonly moment: number;
  readonly actions: ReactNode;
  readonly onGo: (version: Version, moment: number) => void;
  readonly children?: ReactNode;
}

/** A branch beside what happened. */
export function Compared({ heading, about, actual, branch, moment, actions, onGo, children }: ComparedProps) {
  const study = useStudy();
  const { t, signed, party } = study.words;
  const training = useTrainingWords();
  const comparison = useMemo(() => compare(actual, branch), [actual, branch]);
  const rows = comparison.players.toSorted((a, b) => a.branch.place - b.branch.place);
  const [charted, setCharted] = useState(must(rows[0]).player);
  const data = useMemo(
    () => comparisonChart(study, comparison, charted, must(actual.rounds[roundAt(actual, moment)])),
    [study, comparison, charted, actual, moment],
  );

  const column = (version: Version) => ({
    heading: t(`analysis.whatIf.${version}`),
    cell: (row: Comparison['players'][number]) => <Placed {...row[version]} />,
    isNumber: true as const,
  });
  return (
    <Card heading={heading}>
      {about && <p className={parts.about}>{about}</p>}
      {children}
      <div className={parts.pairs}>
        <div className={parts.stack}>
          <Figures
            label={heading}
            rows={rows}
            columns={[
              { heading: t('analysis.whatIf.player'), cell: ({ player }) => <PlayerName player={player} /> },
              column('actual'),
              column('branch'),
              { heading: training('tries.gain'), cell: ({ gain }) => <b>{signed(gain)}</b>, isNumber: true },
            ]}
          />
          <Basis comparison={comparison} />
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

/** A player's place, above his lead. */
export function Placed({ place, lead }: Outlook) {
  const { t, signed } = useStudy().words;
  return (
    <>
      {t('analysis.result.place', { place })} <small>{signed(lead)}</small>
    </>
  );
}

/** Says at which point two games are compared. */
function Basis({ comparison: { ended, actual } }: { comparison: Comparison }) {
  const { roundName } = useStudy().words;
  const t = useTrainingWords();
  return (
    <p className={parts.about}>
      {ended ? t('tries.ended') : t('tries.atRound', { round: roundName(actual.name) })} {t('tries.leadAbout')}
    </p>
  );
}
