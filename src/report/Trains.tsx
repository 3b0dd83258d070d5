import { fleetsOf, type Fleet, type TrainLife } from '../analysis/index.ts';
import { Card } from '../ui/Card.tsx';
import styles from './bars.module.css';
import { Figures } from './Figures.tsx';
import parts from './parts.module.css';
import { useStudy } from './study.ts';

export function Trains() {
  const { chronicle, words } = useStudy();
  const { t, money, signed } = words;
  const fleets = fleetsOf(chronicle.game, chronicle.trains);
  const most = Math.max(1, ...fleets.flatMap(({ cost, earned }) => [cost, earned]));
  return (
    <Card heading={t('analysis.trains.heading')}>
      <p className={parts.about}>{t(fleets.length > 0 ? 'analysis.trains.about' : 'analysis.nothingYet')}</p>
      <div>
        {fleets.map((fleet) => (
          <details key={fleet.name} className={styles.fleet}>
            <summary>
              <b className={styles.train}>{fleet.name}</b>
              <span className={styles.pair}>
                <span className={styles.words}>
                  {t('analysis.trains.count', { count: fleet.trains.length, runs: fleet.runs })}
                  <b>{signed(fleet.earned - fleet.cost)}</b>
                </span>
                {(['cost', 'earned'] as const).map((figure) => (
                  <span key={figure} className={styles[figure]}>
                    {t(`analysis.trains.${figure}`)}
                    <span className={styles.track}>
                      {fleet[figure] > 0 && (
                        <i
                          className={figure === 'cost' ? styles.loss : undefined}
                          style={{ width: `${(100 * fleet[figure]) / most}%` }}
                        />
                      )}
                    </span>
                    <span>{money(fleet[figure])}</span>
                  </span>
                ))}
              </span>
            </summary>
            <Roster fleet={fleet} />
          </details>
        ))}
      </div>
    </Card>
  );
}

function Roster({ fleet: { name, trains } }: { fleet: Fleet }) {
  const { words, linkTo } = useStudy();
  const { t, money } = words;
  const owners = ({ owners: tenures, fate }: TrainLife) => (
    <>
      {tenures.map(({ corporation, moment, round, origin, price }) => {
        const figures = { corporation: words.corporation(corporation), round: words.round(round), origin, price };
        return (
          <div key={moment} className={styles.tenure}>
            {linkTo(moment, t('analysis.trains.tenure', figures))}
          </div>
        );
      })}
      <small>{t(`analysis.trains.fate.${fate}`)}</small>
    </>
  );
  return (
    <>
      {trains.some(({ isCar }) => isCar) && <p className={parts.about}>{t('analysis.trains.car')}</p>}
      <Figures
        label={t('analysis.ledger.train', { name })}
        rows={trains}
        columns={[
          { heading: t('analysis.trains.owners'), cell: owners },
          { heading: t('analysis.trains.runs'), cell: ({ runs }) => runs, isNumber: true },
          { heading: t('analysis.trains.cost'), cell: ({ cost }) => money(cost), isNumber: true },
          { heading: t('analysis.trains.earned'), cell: ({ earned }) => money(earned), isNumber: true },
          {
            heading: t('analysis.trains.net'),
            cell: ({ cost, earned }) => words.signed(earned - cost),
            isNumber: true,
          },
        ]}
      />
    </>
  );
}
