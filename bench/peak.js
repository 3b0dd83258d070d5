import { existsSync, readFileSync } from 'node:fs';

const STATUS = '/proc/self/status';

/** The most memory that this process has had. On Linux `maxRSS` starts from the parent's size, so it is not used there. */
export function peakBytes() {
  const mark = existsSync(STATUS) && /VmHWM:\s*(\d+)/.exec(readFileSync(STATUS, 'utf8'));
  return 1024 * (mark ? Number(mark[1]) : process.resourceUsage().maxRSS);
}
