import { useMemo, useState, type ReactNode } from 'react';
import type { CorporationKind } from '../../../engine/index.ts';
import { Card } from '../../../ui/Card.tsx';
import { Segmented } from '../../../ui/Field.tsx';
import parts from '../../../report/parts.module.css';
import { useStudy } from '../../../report/study.ts';
import { Chart } from './Chart.tsx';
import {
  corporationChart,
  playerChart,
  startedKinds,
  type CorporationFigure,
  type PlayerFigure,
} from '../../../report/charts/series.ts';

export function Charts() {
  const { t } = useStudy().words;
  return (
    <div className={parts.stack}>
      <p className={parts.about}>{t('analysis.chart.hint')}</p>
      <WorthChart />
      <div className={parts.pairs}>
        <PlayerChart figure="cash" />
        <PlayerChart figure="income" />
      </div>
      <CorporationChart figure="prices" />
      <CorporationChart figure="revenue" />
    </div>
  );
}

function WorthChart() {
  const { t } = useStudy().words;
  const [figure, setFigure] = useState<'worth' | 'lead'>('worth');
  const options = (['worth', 'lead'] as const).map((value) => ({ value, label: t(`analysis.chart.scale.${value}`) }));
  const label = t('analysis.chart.scale.label');
  return (
    <PlayerChart
      figure={figure}
      actions={<Segmented label={label} hideLabel value={figure} options={options} onChange={setFigure} />}
    />
  );
}

function PlayerChart({ figure, actions }: { figure: PlayerFigure; actions?: ReactNode }) {
  const study = useStudy();
  const { t } = study.words;
  const data = useMemo(() => playerChart(study, figure), [study, figure]);
  const heading = t(`analysis.chart.${figure}.heading`);
  return (
    <Card heading={heading} actions={actions}>
      <p className={parts.about}>{t(`analysis.chart.${figure}.about`)}</p>
      <Chart label={heading} data={data} />
    </Card>
  );
}

function CorporationChart({ figure }: { figure: CorporationFigure }) {
  const study = useStudy();
  const { t } = study.words;
  const kinds = startedKinds(study.chronicle);
  const [kind, setKind] = useState<CorporationKind>(kinds[0] ?? 'major');
  const data = useMemo(() => corporationChart(study, figure, kind), [study, figure, kind]);
  const heading = t(`analysis.chart.${figure}.heading`);
  return (
    <Card
      heading={heading}
      actions={
        kinds.length > 1 && (
          <Segmented
            label={t('analysis.chart.kind')}
            hideLabel
            value={kind}
            options={kinds.map((value) => ({ value, label: t(`analysis.chart.${value}`) }))}
            onChange={setKind}
          />
        )
      }
    >
      <p className={parts.about}>{t(`analysis.chart.${figure}.about`)}</p>
      <Chart key={kind} label={heading} data={data} />
    </Card>
  );
}
