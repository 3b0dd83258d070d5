// npm run bench [-- NAME...] [--json]
import { cpus } from 'node:os';
import { bots } from './bots.ts';
import { clockName } from './clock.js';
import { command, copy, memory, randomPlay, replay } from './engine-speed.ts';
import { hasRecords } from './games.ts';
import { growth, manyGames } from './growth.ts';
import { longRecords } from './long-records.ts';
import { loadPeer, type Peer } from './peer.ts';
import { relatives } from './relatives.ts';
import { formatTable, ratioOf, verdictOf, type Row } from './report.ts';
import { denseMaps, routes } from './route-speed.ts';
import { serverArchive } from './server-archive.ts';
import { serverBots } from './server-bots.ts';
import { serverCluster } from './server-cluster.ts';
import { serverLoad } from './server-load.ts';
import { table } from './table-speed.ts';

const BENCHMARKS: Record<string, (peer: Peer) => Row[] | Promise<Row[]>> = {
  replay,
  // Before any that keeps thousands of positions, after which V8 makes each copy in its old space.
  copy,
  routes,
  'worst-cases': denseMaps,
  relatives,
  play: randomPlay,
  memory,
  command,
  growth,
  'long-records': longRecords,
  'many-games': manyGames,
  bots,
  table,
  'server-load': serverLoad,
  'server-bots': serverBots,
  'server-cluster': serverCluster,
  'server-archive': serverArchive,
};

const args = process.argv.slice(2);
const chosen = args.filter((arg) => arg !== '--json');
const unknown = chosen.find((name) => !Object.hasOwn(BENCHMARKS, name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${Object.keys(BENCHMARKS).join(', ')}.`);
  process.exit(2);
}

console.error('Calibrating…');
const peer = loadPeer();
const rows: (Row & { benchmark: string; ratio?: number; result?: string })[] = [];
for (const [benchmark, measure] of Object.entries(BENCHMARKS)) {
  if (chosen.length > 0 && !chosen.includes(benchmark)) continue;
  console.error(`Measuring ${benchmark}…`);
  for (const row of await measure(peer)) rows.push({ benchmark, ...row, ratio: ratioOf(row), result: verdictOf(row) });
}

const machine = `${cpus()[0]?.model ?? process.arch}, Node ${process.versions.node}`;
const { calibration, slowness } = peer;
if (args.includes('--json')) {
  console.log(
    JSON.stringify({ machine, clock: clockName, calibration, games: hasRecords ? 'shared' : 'seeded', rows }, null, 2),
  );
} else {
  const count = (result: string) => rows.filter((row) => row.result === result).length;
  console.log(
    `${formatTable(rows)}\n\n${machine}. Times are ${clockName} time; those of whole processes are wall time.`,
  );
  console.log(
    calibration
      ? `Calibration: ${calibration.here} ms here, ${calibration.there} ms for the baseline. Its times, and the targets, are multiplied by ${slowness.toFixed(2)}.`
      : 'There is no calibration without ../shared: these are raw times, against targets that are not scaled to this machine.',
  );
  if (!hasRecords) console.log('Without the shared records the games are seeded ones, and there is no baseline.');
  console.log(`${count('pass')} pass, ${count('miss')} miss`);
}
