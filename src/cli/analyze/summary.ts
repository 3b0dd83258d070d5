import { fleetsOf, missedTotal, ranking, roundAt, scoresOf, sourcesInUse } from '../../analysis/index.ts';
import type { CheckedRun, Chronicle, Analysis, Line, Review, TurningPoint } from '../../analysis/index.ts';
import { isPhysical, must } from '../../engine/index.ts';
import type { Wording } from '../../i18n/analysis-words.ts';
import { aligned } from '../output.ts';

const LARGEST_MISSES = 3;

const table = (rows: readonly (readonly string[])[]): string[] => aligned(rows).map((line) => `  ${line}`);

function worthLines(chronicle: Chronicle, { t, party, money }: Wording): string[] {
  const sources = sourcesInUse(chronicle.sources);
  return table([
    ['', t('analysis.sources.worth'), ...sources.map((source) => t(`analysis.sources.${source}`))],
    ...ranking(scoresOf(chronicle)).map(({ player, place, score }) => [
      `${place}. ${party(player)}`,
      money(score),
      ...sources.map((source) => money(must(chronicle.sources[player]).totals[source])),
    ]),
  ]);
}

function trainLines({ game, trains }: Chronicle, { t, money, signed }: Wording): string[] {
  if (trains.length === 0 || isPhysical(game)) return [];
  const headings = (['train', 'runs', 'cost', 'earned', 'net'] as const).map((column) =>
    t(`analysis.trains.${column}`),
  );
  const rows = fleetsOf(game, trains).map(({ name, trains: { length }, runs, cost, earned }) => [
    `${name} ×${length}`,
    String(runs),
    money(cost),
    money(earned),
    signed(earned - cost),
  ]);
  return [t('analysis.trains.heading'), ...table([headings, ...rows])];
}

function runLines(runs: readonly CheckedRun[], words: Wording): string[] {
  if (runs.length === 0) return [];
  const { t, money } = words;
  const unproved = runs.filter(({ proved }) => !proved).length;
  const headings = (['largest', 'played', 'best', 'missed'] as const).map((column) => t(`analysis.runs.${column}`));
  const rows = runs
    .filter(({ missed }) => missed > 0)
    .sort((a, b) => b.missed - a.missed)
    .slice(0, LARGEST_MISSES)
    .map((each) => [
      `${words.run(each)} (${words.party(each.president)})`,
      ...[each.run.revenue, each.best.revenue, each.missed].map(money),
    ]);
  return [
    t('analysis.runs.heading'),
    `  ${t('analysis.runs.summary', { ...missedTotal(runs) })}`,
    ...(unproved > 0 ? [`  ${t('analysis.runs.unproved', { count: unproved })}`] : []),
    ...(rows.length > 0 ? table([headings, ...rows]) : []),
  ];
}

function reviewLines(chronicle: Chronicle, { turningPoints }: Review, words: Wording): string[] {
  const { t } = words;
  const outcome = (label: string, point: TurningPoint, line: Line) => {
    const changes = words.changes(point, line).map(({ text }) => text);
    return `    ${label}: ${words.move(line)[0] ?? ''} (${changes.join('; ')})`;
  };
  const lines = turningPoints.flatMap((point) => {
    const { moment, player, played, bot } = point;
    const advice = bot?.agrees
      ? `    ${t('analysis.review.agrees')}`
      : bot && outcome(t('analysis.review.bot'), point, bot);
    return [
      `  ${t('analysis.review.point', { round: words.round(roundAt(chronicle, moment)), player: words.party(player) })}`,
      outcome(t('analysis.review.played'), point, played),
      ...(advice ? [advice] : []),
    ];
  });
  const heading = `${t('analysis.review.turningPoints')} · ${t('analysis.review.estimate')}`;
  return [heading, ...(lines.length > 0 ? lines : [`  ${t('analysis.review.none')}`])];
}

/** For people, in a terminal. */
export function summaryOf({ chronicle, runs = [], review }: Analysis, words: Wording): string {
  const { verdict, setting, edge } = words.headline();
  const sections = [
    [setting, `${verdict}.`, ...(edge ? [edge] : [])],
    worthLines(chronicle, words),
    trainLines(chronicle, words),
    runLines(runs, words),
    review ? reviewLines(chronicle, review, words) : [],
  ];
  return sections.flatMap((lines) => (lines.length > 0 ? [lines.join('\n')] : [])).join('\n\n');
}
