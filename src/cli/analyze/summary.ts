import {
  DECISION_KINDS,
  fleetsOf,
  missedTotal,
  positionAt,
  ranking,
  scoresOf,
  sourcesInUse,
} from '../../analysis/index.ts';
import type { CheckedRun, Chronicle, Analysis, Loss, PlayerReview, Review } from '../../analysis/index.ts';
import { isPhysical, must, type PlayerId } from '../../engine/index.ts';
import type { Wording } from '../../i18n/analysis-words.ts';
import { reviewWords } from '../../i18n/review/words.ts';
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

const indented = (lines: readonly (string | undefined)[]): string[] =>
  lines.flatMap((line) => (line ? [`  ${line}`] : []));

function playerLines({ story }: Chronicle, own: PlayerReview, player: PlayerId, words: Wording): string[] {
  const { t, ...tell } = reviewWords(words);
  const losses = (label: string, rows: readonly (readonly [string, Loss])[]) => {
    const lost = rows.flatMap(([name, { loss }]) => (loss > 0 ? [`${name}: ${words.money(loss)}`] : []));
    return lost.length > 0 ? `${label} · ${lost.join(', ')}` : undefined;
  };
  const mistakes = own.mistakes.flatMap((mistake) => {
    const { played, better, reason, merit, cost } = tell.mistake(positionAt(story, mistake.moment), mistake);
    return [
      [words.moveAt(mistake.moment), t(`review.grades.${mistake.grade}`), cost].join(' · '),
      ...indented([
        `${t('review.played')} · ${played}. ${reason}`,
        `${t('review.better')} · ${better}. ${merit ?? ''}`.trim(),
      ]),
    ];
  });
  const finds = own.finds.flatMap((find) => {
    const { played, obvious, gain } = tell.find(positionAt(story, find.moment), find);
    return [
      [words.moveAt(find.moment), t('review.find'), gain].join(' · '),
      ...indented([`${t('review.played')} · ${played}.`, `${t('review.obvious')} · ${obvious}.`]),
    ];
  });
  return [
    `${t('review.heading')} · ${words.party(player)}`,
    ...indented([
      tell.workOn(own),
      losses(
        t('review.lossBy.kind'),
        DECISION_KINDS.map((kind) => [t(`review.kinds.${kind}`), own.byKind[kind]]),
      ),
      losses(
        t('review.lossBy.phase'),
        own.byPhase.map((each) => [each.phase, each]),
      ),
      ...mistakes,
      ...finds,
    ]),
  ];
}

function reviewSections(chronicle: Chronicle, { turningPoints, dumps, players }: Review, words: Wording): string[][] {
  const { t, ...tell } = reviewWords(words);
  const points = turningPoints.flatMap((point) => {
    const { moment, player, cause } = point;
    const changes = tell.changes(point).map(({ text }) => text);
    return [
      t('review.point', { when: words.moveAt(moment), player: words.party(player), cause }),
      ...indented(
        tell.point(positionAt(chronicle.story, moment), point).map(({ label, move }) => `${label} · ${move}.`),
      ),
      `  ${changes.join('; ')}`,
    ];
  });
  const dumped = dumps
    .map((dump) => tell.dump(dump, words.moveAt))
    .flatMap(({ heading, story }) => [heading, `  ${story}`]);
  return [
    [
      `${t('review.turningPoints')} · ${t('analysis.review.estimate')}`,
      ...indented(points.length > 0 ? points : [t('review.noTurningPoint')]),
    ],
    dumps.length > 0 ? [t('review.dumps.heading'), ...indented(dumped)] : [],
    ...players.map((own, player) => playerLines(chronicle, own, player, words)),
  ];
}

/** For people, in a terminal. */
export function summaryOf({ chronicle, runs = [], review }: Analysis, words: Wording): string {
  const { verdict, setting, edge } = words.headline();
  const sections = [
    [setting, `${verdict}.`, ...(edge ? [edge] : [])],
    worthLines(chronicle, words),
    trainLines(chronicle, words),
    runLines(runs, words),
    ...(review ? reviewSections(chronicle, review, words) : []),
  ];
  return sections.flatMap((lines) => (lines.length > 0 ? [lines.join('\n')] : [])).join('\n\n');
}
