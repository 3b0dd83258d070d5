import { renderToStaticMarkup } from 'react-dom/server';
import { balancesIn, type Analysis } from '../analysis/index.ts';
import type { Language } from '../i18n/messages.ts';
import { translatorFor } from '../i18n/translator.ts';
import { titleName } from '../i18n/listings.ts';
import { Card } from '../ui/Card.tsx';
import { chancesChart, corporationChart, playerChart, startedKinds } from './charts/series.ts';
import type { CorporationFigure, PlayerFigure } from './charts/series.ts';
import { Headline } from './Headline.tsx';
import { Balances } from './Balances.tsx';
import { Notes } from './Notes.tsx';
import parts from './parts.module.css';
import { PlayerReview } from './PlayerReview.tsx';
import { reviewWords } from '../i18n/review/words.ts';
import { TurningPoints } from './TurningPoints.tsx';
import { MissedTotals, RunList } from './RunTables.tsx';
import { StudyContext, type Study } from './study.ts';
import { Trains } from './Trains.tsx';
import { wordingFor } from '../i18n/analysis-words.ts';
import { Worth } from './Worth.tsx';
import styles from './page.module.css';
import { StillChart } from './charts/StillChart.tsx';
import { STYLE_SHEET } from './style-sheet.ts';
import { isPhysical } from '../engine/index.ts';

const LARGEST_MISSES = 10;

function GameReport({ study, notes, runs, review }: Omit<Analysis, 'chronicle'> & { study: Study }) {
  const { chronicle } = study;
  const { t } = study.words;
  const words = (chart: PlayerFigure | CorporationFigure | 'chances', note?: string) => ({
    heading: [t(`analysis.chart.${chart}.heading`), note].filter(Boolean).join(' · '),
    about: t(`analysis.chart.${chart}.about`),
  });
  const told = reviewWords(study.words).t;
  const kinds = startedKinds(chronicle);
  const short = runs?.filter(({ missed }) => missed > 0).sort((a, b) => b.missed - a.missed) ?? [];
  return (
    <StudyContext value={study}>
      <article className={parts.stack}>
        <Headline />
        <StillChart {...words('worth')} data={playerChart(study, 'worth')} />
        <StillChart {...words('lead')} data={playerChart(study, 'lead')} />
        {notes && <Notes notes={notes} />}
        <Worth />
        {review && (
          <>
            <StillChart {...words('chances', t('analysis.review.estimate'))} data={chancesChart(study, review)} />
            <TurningPoints review={review} />
            <h2 className={parts.heading}>{told('review.heading')}</h2>
            <p className={parts.about}>{told('review.about')}</p>
            {review.players.map((_, player) => (
              <PlayerReview key={player} review={review} player={player} />
            ))}
          </>
        )}
        <div className={parts.pairs}>
          <StillChart {...words('cash')} data={playerChart(study, 'cash')} />
          <StillChart {...words('income')} data={playerChart(study, 'income')} />
        </div>
        {kinds.flatMap((kind) =>
          (['prices', 'revenue'] as const).map((figure) => (
            <StillChart
              key={kind + figure}
              {...words(figure, kinds.length > 1 ? t(`analysis.chart.${kind}`) : undefined)}
              data={corporationChart(study, figure, kind)}
            />
          )),
        )}
        <div className={parts.pairs}>
          {!isPhysical(chronicle.game) && <Trains />}
          <Balances balances={balancesIn(chronicle)} />
        </div>
        {runs && runs.length > 0 && (
          <Card heading={t('analysis.runs.heading')}>
            <MissedTotals runs={runs} />
            {short.length > LARGEST_MISSES && <h3>{t('analysis.runs.largest')}</h3>}
            {short.length > 0 && <RunList runs={short.slice(0, LARGEST_MISSES)} />}
          </Card>
        )}
      </article>
    </StudyContext>
  );
}

/** The analysis of some games as one page, which has no script and loads nothing. */
export function reportOf(games: readonly Analysis[], language: Language): string {
  const t = translatorFor(language);
  const titles = new Set(games.map(({ chronicle }) => titleName(t, chronicle.game.setup.title)));
  const page = (
    <html lang={language.locale}>
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta httpEquiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'" />
        <title>{t('analysis.of', { title: [...titles].join(', ') })}</title>
        <style>{STYLE_SHEET}</style>
      </head>
      <body>
        <main className={styles.page}>
          {games.map(({ chronicle, ...found }, index) => (
            <GameReport
              key={index}
              study={{ chronicle, words: wordingFor(chronicle, language), linkTo: (_, label) => label }}
              {...found}
            />
          ))}
          <p className={parts.about}>{t('analysis.madeWith')}</p>
        </main>
      </body>
    </html>
  );
  return `<!doctype html>\n${renderToStaticMarkup(page)}\n`;
}
