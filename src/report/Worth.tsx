import { ranking, scoresOf, sourcesInUse, type Holding, type Source, type Sources } from '../analysis/index.ts';
import { isPhysical, must, type PlayerId } from '../engine/index.ts';
import { Card } from '../ui/Card.tsx';
import styles from './bars.module.css';
import { PlayerName } from './charts/Mark.tsx';
import { playerPen } from './charts/pens.ts';
import { Figures, type Column } from './Figures.tsx';
import parts from './parts.module.css';
import { useStudy } from './study.ts';

/** Each source with the running total before and after it. */
function stepsOf({ totals }: Sources, shown: readonly Source[]) {
  let reached = 0;
  return shown.map((source) => ({ source, from: reached, to: (reached += totals[source]) }));
}

/** A bar for each source of each player's worth, each beginning where the last ended, all on one scale. */
export function Worth() {
  const { chronicle, words } = useStudy();
  const { t, money, signed } = words;
  const { sources } = chronicle;
  const shown = sourcesInUse(sources);
  const ends = sources.flatMap((each) => stepsOf(each, shown).map(({ to }) => to));
  const [least, most] = [Math.min(0, ...ends), Math.max(...ends)];
  const bar = (from: number, to: number) => ({
    marginLeft: `${(100 * (Math.min(from, to) - least)) / (most - least)}%`,
    width: `${(100 * Math.abs(to - from)) / (most - least)}%`,
  });
  return (
    <div className={parts.stack}>
      <div>
        <h2 className={parts.heading}>{t('analysis.sources.heading')}</h2>
        <p className={parts.about}>{t('analysis.sources.about')}</p>
      </div>
      <div className={parts.pairs}>
        {ranking(scoresOf(chronicle)).map(({ player, score }) => (
          <Card key={player} level={3} heading={<PlayerName player={player} />}>
            <dl className={styles.steps}>
              {stepsOf(must(sources[player]), shown).map(({ source, from, to }) => (
                <div key={source}>
                  <dt>
                    {t(`analysis.sources.${source === 'start' && isPhysical(chronicle.game) ? 'corrected' : source}`)}
                  </dt>
                  <dd>
                    <span className={styles.track} style={{ color: playerPen(player).color }}>
                      {to !== from && <i className={to < from ? styles.loss : styles.gain} style={bar(from, to)} />}
                    </span>
                    {source === 'start' ? money(to) : signed(to - from)}
                  </dd>
                </div>
              ))}
              <div>
                <dt>{t('analysis.sources.worth')}</dt>
                <dd>
                  <span className={styles.track} style={{ color: playerPen(player).color }}>
                    <i style={bar(0, score)} />
                  </span>
                  {money(score)}
                </dd>
              </div>
            </dl>
            <Detail player={player} />
          </Card>
        ))}
      </div>
    </div>
  );
}

const netOf = ({ dividends, gains, trains }: Holding): number => dividends + gains + trains;

function Detail({ player }: { player: PlayerId }) {
  const { chronicle, words } = useStudy();
  const { t, signed } = words;
  const { holdings, privates, totals } = must(chronicle.sources[player]);
  if (holdings.length + privates.length === 0) return null;
  const forgone = holdings.reduce((sum, holding) => sum + holding.forgone, 0);
  const figure = (source: 'dividends' | 'gains' | 'trains'): Column<Holding> => ({
    heading: t(`analysis.sources.${source}`),
    cell: (holding) => signed(holding[source]),
    isNumber: true,
  });
  const net = { heading: t('analysis.sources.net'), isNumber: true } as const;
  return (
    <details className={styles.detail}>
      <summary>{t('analysis.sources.detail')}</summary>
      <div className={parts.stack}>
        {holdings.length > 0 && (
          <Figures
            label={t('analysis.sources.corporation')}
            rows={holdings.toSorted((a, b) => netOf(b) - netOf(a))}
            columns={[
              { heading: t('analysis.sources.corporation'), cell: ({ corporation }) => words.corporation(corporation) },
              figure('dividends'),
              figure('gains'),
              ...(totals.trains === 0 ? [] : [figure('trains')]),
              { ...net, cell: (holding) => signed(netOf(holding)) },
            ]}
          />
        )}
        {forgone > 0 && <p className={parts.about}>{t('analysis.sources.forgone', { amount: forgone })}</p>}
        {privates.length > 0 && (
          <Figures
            label={t('analysis.sources.privates')}
            rows={privates.toSorted((a, b) => b.net - a.net)}
            columns={[
              {
                heading: t('analysis.sources.private'),
                cell: ({ company }) => `${words.company(company)} · ${words.cardName(company)}`,
              },
              { ...net, cell: (each) => signed(each.net) },
            ]}
          />
        )}
      </div>
    </details>
  );
}
