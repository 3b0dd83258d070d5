// What a process has taken, as the system counts it.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

/** @type {(pid: number, file: string) => string} */
const proc = (pid, file) => (existsSync(`/proc/${pid}/${file}`) ? readFileSync(`/proc/${pid}/${file}`, 'utf8') : '');

/**
 * The most memory that it has held, or where the system does not say, what it holds now. Node's own `maxRSS` would
 * start from the parent's size on Linux.
 * @param {number} pid
 */
export function peakBytes(pid) {
  const peak = /VmHWM:\s*(\d+)/.exec(proc(pid, 'status'))?.[1];
  return 1024 * Number(peak ?? spawnSync('ps', ['-o', 'rss=', '-p', String(pid)]).stdout);
}

/**
 * Linux counts the time of all threads in hundredths of a second.
 * @param {number} pid
 */
export function cpuMs(pid) {
  const fields = proc(pid, 'stat').split(' ');
  return 10 * (Number(fields[13]) + Number(fields[14]));
}
