// Reads positions from standard input, one a line, finds each one's best run, and reports times and peak memory.
import { text } from 'node:stream/consumers';
import { bestRun } from '#built/index';
import { now } from './clock.js';
import { peakBytes } from './usage.js';

/** @param {string} line */
function search(line) {
  const game = JSON.parse(line);
  const start = now();
  const { proved } = bestRun(game, { attach: true });
  return { proved, ms: now() - start };
}

const games = (await text(process.stdin)).split('\n');
// What earlier searches left behind is not the next one's memory. But a forced collection also throws compiled code
// away, so the times are taken in a second pass.
for (const game of games) {
  globalThis.gc?.();
  search(game);
}
const peak = peakBytes(process.pid);
console.log(JSON.stringify({ runs: games.map(search), peakBytes: peak }));
