// Reads positions from standard input, one a line, has `master` move in each, and reports times and memory.
import { createInterface } from 'node:readline';
import { botMove, decision } from '#built/index';
import { now } from './clock.js';
import { peakBytes } from './peak.js';

const times = [];
for await (const line of createInterface(process.stdin)) {
  const game = JSON.parse(line);
  const start = now();
  botMove({ level: 'master', game, player: decision(game)?.awaited ?? 0 });
  times.push(now() - start);
}
globalThis.gc?.();
const { heapUsed, external } = process.memoryUsage();
console.log(JSON.stringify({ times, keptBytes: heapUsed + external, peakBytes: peakBytes() }));
