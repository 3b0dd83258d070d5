// Reads positions from standard input, one a line, finds each one's best run, and reports times and peak memory.
import { existsSync, readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { bestRun } from '#built/index';
import { now } from './clock.js';

/** On Linux `maxRSS` starts from the parent's size, so the process's own high-water mark is read instead. */
function peakKilobytes() {
  const STATUS = '/proc/self/status';
  const mark = existsSync(STATUS) && /VmHWM:\s*(\d+)/.exec(readFileSync(STATUS, 'utf8'));
  return mark ? Number(mark[1]) : process.resourceUsage().maxRSS;
}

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
const peakBytes = 1024 * peakKilobytes();
console.log(JSON.stringify({ runs: games.map(search), peakBytes }));
