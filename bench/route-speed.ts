import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { readLines, SHARED } from '../tests/kit/shared.ts';
import { bestRun, copyGame, type Game } from './built.ts';
import { collectionsOf, open, readRecord, TITLES, type GameFile } from './games.ts';
import { MB, median, percentile, timeEach } from './measure.ts';
import type { Peer } from './peer.ts';
import type { Row } from './report.ts';
import { worstCases } from './worst-cases.ts';

/** Each statistic: the share of positions that it covers, and its target on real games and on others. */
const STATISTICS = [
  { name: 'median', share: 0.5, real: 0.5 },
  { name: '99%', share: 0.99, real: 10 },
  { name: 'worst', share: 1, real: 50, other: 250 },
];
const WORST_CASE = { ms: 2000, megabytes: 200 };

function runPositions({ data }: GameFile) {
  const positions: { at: number; game: Game }[] = [];
  open(data, { onRun: (at, game) => positions.push({ at, game: copyGame(game) }) });
  return positions;
}

/** A board that the engine has not seen, so that the time includes building the graph. */
const unseen = (game: Game) => ({ ...game, board: { ...game.board } });

const searchTimes = (positions: { game: Game }[]) =>
  timeEach(
    positions.map(
      ({ game }) =>
        () =>
          bestRun(unseen(game), { attach: true }),
    ),
  );

const unproved = (work: string, runs: { proved: boolean }[]): Row => ({
  work: `${work}: unproved`,
  value: runs.filter(({ proved }) => !proved).length,
  unit: '',
  atMost: 0,
});

export function collectionRows(title: string, source: string, games: GameFile[], slowness: number): Row[] {
  const positions = games.flatMap(runPositions);
  const times = searchTimes(positions);
  const work = `best run, ${positions.length} ${source} positions of ${title}`;
  const rows = STATISTICS.map(({ name, share, real, other }) => {
    const target = source === 'real' ? real : other;
    return {
      work: `${work}: ${name}`,
      value: percentile(times, share),
      unit: 'ms',
      atMost: target && target * slowness,
    };
  });
  return [
    ...rows,
    unproved(
      work,
      positions.map(({ game }) => bestRun(game, { attach: true })),
    ),
  ];
}

/** The late positions on which the site's router was timed. */
function peerRows({ record, from, to, ...baseline }: Peer['routers'][number]): Row[] {
  const timed = readLines<{ at: number }>(`${SHARED}/records/${record}.routes.jsonl`).filter(
    ({ at }) => at >= from && at <= to,
  );
  const times = searchTimes(runPositions(readRecord(record)).filter(({ at }) => timed.some((line) => line.at === at)));
  const work = `best run, ${times.length} late positions of ${record}`;
  return [
    { work: `${work}: median`, value: median(times), unit: 'ms', baseline: baseline.median },
    { work: `${work}: worst`, value: Math.max(...times), unit: 'ms', baseline: baseline.worst },
  ];
}

export const routes = ({ slowness, routers }: Peer): Row[] => [
  ...TITLES.flatMap((title) =>
    Object.entries(collectionsOf(title)).flatMap(([source, games]) => collectionRows(title, source, games, slowness)),
  ),
  ...routers.flatMap(peerRows),
];

/** The searches run in a process of their own, whose peak memory is theirs and Node's alone. */
export function denseMaps({ slowness }: Peer): Row[] {
  const script = fileURLToPath(new URL('search-alone.js', import.meta.url));
  return TITLES.flatMap((title) => {
    const input = worstCases(title)
      .map(({ game }) => JSON.stringify(game))
      .join('\n');
    const said = execFileSync(process.execPath, ['--expose-gc', script], { input, encoding: 'utf8' });
    const { runs, peakBytes } = JSON.parse(said) as { runs: { proved: boolean; ms: number }[]; peakBytes: number };
    const times = runs.map(({ ms }) => ms);
    const work = `best run, ${runs.length} worst cases of ${title}`;
    return [
      { work: `${work}: median`, value: median(times), unit: 'ms' },
      { work: `${work}: worst`, value: Math.max(...times), unit: 'ms', atMost: WORST_CASE.ms * slowness },
      { work: `${work}: peak of the process`, value: peakBytes / MB, unit: 'MB', atMost: WORST_CASE.megabytes },
      unproved(work, runs),
    ];
  });
}
