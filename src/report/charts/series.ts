import { leadsOf, roundAt } from '../../analysis/index.ts';
import type { Chronicle, Comparison, Review, RoundRecord } from '../../analysis/index.ts';
import { charterOf, must, seatingOf, type CorporationKind, type PlayerId } from '../../engine/index.ts';
import type { Study } from '../study.ts';
import type { ChartData, Point, Series } from './data.ts';
import { corporationPen, plainPen, playerPen } from './pens.ts';

/** `lead` is worth above the table's average. */
export type PlayerFigure = 'worth' | 'lead' | 'cash' | 'income';
export type CorporationFigure = 'prices' | 'revenue';

/** More would draw the noise of the estimate, and take long to step through. */
const CHANCES_PER_ROUND = 2;
const ROUNDS_BEFORE_A_BRANCH = 4;

function xOf({ rounds }: Chronicle, moment: number, round: number): number {
  const { start, end } = must(rounds[round]);
  return round + (end > start ? (moment - start) / (end - start) : 1);
}

const ticksOf = (names: readonly RoundRecord['name'][], { words }: Study) =>
  names.flatMap((name, index) => (name.round === 'stock' ? [{ x: index + 1, label: words.roundName(name) }] : []));

function timelineOf(study: Study) {
  const { chronicle, words } = study;
  const { rounds, phases } = chronicle;
  return {
    width: rounds.length,
    ticks: ticksOf(
      rounds.map(({ name }) => name),
      study,
    ),
    phases: phases.map(({ phase, moment, round }, index) => ({
      x: index === 0 ? 0 : xOf(chronicle, moment, round),
      label: phase,
    })),
    format: words.money,
  };
}

const playerSeries = ({ chronicle, words }: Study): Series[] =>
  chronicle.game.players.map(({ id }) => ({ name: words.party(id), pen: playerPen(id) }));

/** A point for the end of each round. Earnings are drawn only for operating rounds, once they are complete. */
function roundPoints(
  { chronicle, words }: Study,
  figure: PlayerFigure | CorporationFigure,
  read: (round: RoundRecord, index: number) => Pick<Point, 'values' | 'moments'>,
): Point[] {
  const isEarned = figure === 'income' || figure === 'revenue';
  return chronicle.rounds.flatMap((round, index) => {
    const label = words.t('analysis.chart.when', { round: words.round(index), phase: round.phase });
    const point = { x: index + 1, label, moment: round.end, ...read(round, index) };
    const isEmpty = point.values.every((value) => value === undefined);
    const isUnderWay = !chronicle.game.ending && index === chronicle.rounds.length - 1;
    return isEmpty || (isEarned && (isUnderWay || round.name.round !== 'operating')) ? [] : [point];
  });
}

export function playerChart(study: Study, figure: PlayerFigure): ChartData {
  const points = roundPoints(study, figure, ({ onTable, income }) => ({
    values: { ...onTable, income, lead: leadsOf(onTable.worth) }[figure],
  }));
  const { game } = study.chronicle;
  const values = game.players.map(() => (figure === 'lead' ? 0 : seatingOf(game).cash));
  const start = { x: 0, label: study.words.t('analysis.start'), moment: 0, values };
  return {
    ...timelineOf(study),
    format: figure === 'lead' ? study.words.signed : study.words.money,
    series: playerSeries(study),
    points: figure === 'income' ? points : [start, ...points],
  };
}

/** The corporations of one kind that have ever had a price. */
export const startedCharters = ({ game, rounds }: Chronicle, kind: CorporationKind) =>
  game.corporations
    .filter((corporation) => corporation.kind === kind && rounds.some(({ prices }) => corporation.id in prices))
    .map(({ id }) => charterOf(game, id));

/** The majors first. */
export const kindsIn = ({ game }: Chronicle): CorporationKind[] => [
  ...new Set<CorporationKind>(['major', ...game.corporations.map(({ kind }) => kind)]),
];

export const startedKinds = (chronicle: Chronicle): CorporationKind[] =>
  kindsIn(chronicle).filter((kind) => startedCharters(chronicle, kind).length > 0);

export function corporationChart(study: Study, figure: CorporationFigure, kind: CorporationKind): ChartData {
  const { chronicle, words } = study;
  const charters = startedCharters(chronicle, kind);
  const series = charters.map((charter, index) => ({
    name: words.corporation(charter.id),
    pen: corporationPen(charter, index),
  }));
  const afterRun = (round: number, id: string) => {
    const run = chronicle.runs.find((each) => each.round === round && each.corporation === id);
    return run && run.moment + 1;
  };
  const points = roundPoints(study, figure, (round, index) => ({
    values: charters.map(({ id }) => (figure === 'prices' ? round.onTable.prices : round.revenue)[id]),
    moments: figure === 'revenue' ? charters.map(({ id }) => afterRun(index, id)) : [],
  }));
  return { ...timelineOf(study), series, points };
}

export function chancesChart(study: Study, { estimates, turningPoints }: Review): ChartData {
  const { chronicle, words } = study;
  const xAt = (moment: number) => (moment === 0 ? 0 : xOf(chronicle, moment, roundAt(chronicle, moment - 1)));
  const turns = turningPoints.map(({ moment }) => estimates.findLastIndex((estimate) => estimate.moment <= moment));
  const points = estimates.flatMap(({ moment, chances }, index) => {
    const [x, next] = [xAt(moment), estimates[index + 1]];
    const isLastOf = (parts: number) => !next || Math.ceil(x * parts) < Math.ceil(xAt(next.moment) * parts);
    const isKept = isLastOf(CHANCES_PER_ROUND) || turns.includes(index) || turns.includes(index - 1);
    return isKept ? [{ x, label: words.moment(moment), moment, values: chances, plain: !isLastOf(1) }] : [];
  });
  const flags = turningPoints.map(({ moment }, index) => ({ x: xAt(moment + 1), label: String(index + 1) }));
  return { ...timelineOf(study), series: playerSeries(study), points, flags, format: words.percent };
}

/** One player's worth as it went, and then as it goes in a branch. Their phases differ, so none is marked. */
export function comparisonChart(study: Study, comparison: Comparison, player: PlayerId, from: RoundRecord): ChartData {
  const { t, roundName, money } = study.words;
  const parting = comparison.rounds.findIndex(({ actual }) => actual === from);
  const rounds = comparison.rounds.slice(Math.max(0, parting - ROUNDS_BEFORE_A_BRANCH));
  const points = rounds.map(({ name, actual, branch }, index) => ({
    x: index + 1,
    label: roundName(name),
    values: [actual?.onTable.worth[player], branch?.onTable.worth[player]],
    moment: must(actual ?? branch).end,
    moments: [actual?.end, branch?.end],
  }));
  const series = [
    { name: t('analysis.whatIf.actual'), pen: { ...plainPen, dash: '5 4' } },
    { name: t('analysis.whatIf.branch'), pen: { ...playerPen(player), shape: playerPen(player || 1).shape } },
  ];
  const ticks = ticksOf(
    rounds.map(({ name }) => name),
    study,
  );
  const flags = [{ x: rounds.findIndex(({ actual }) => actual === from), label: '?' }];
  return { series, points, width: rounds.length, ticks, phases: [], flags, format: money };
}
