// How fast 18xx.games is, carried over to this machine.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SHARED } from '../tests/kit/shared.ts';
import { median } from './measure.ts';

const BASELINE = join(SHARED, 'records/PEER.md');
const CALIBRATE = join(SHARED, 'tools/calibrate.mjs');
const CALIBRATION_RUNS = 5;

export interface Peer {
  /** What the calibration took here and where the baseline was measured, in milliseconds. */
  calibration: { here: number; there: number } | null;
  /** What a time on the baseline's machine is multiplied by; 1 without a calibration. */
  slowness: number;
  replays: { record: string; ms: number }[];
  routers: { record: string; from: number; to: number; median: number; worst: number }[];
}

const numbersIn = (text) => (text.match(/\d[\d,]*/g) ?? []).map((digits) => Number(digits.replaceAll(',', '')));

/** The rows of the table under a heading: a record, then the numbers of each further cell. */
function tableOf(text, heading) {
  const section = text.split('\n## ').find((part) => part.startsWith(heading));
  return [...section.matchAll(/^\| `(.+?)` \|(.*)$/gm)].map(([, record, rest]) => [
    record,
    ...rest.split('|').map(numbersIn),
  ]);
}

function calibrate(text) {
  if (!existsSync(CALIBRATE)) return null;
  const runs = Array.from({ length: CALIBRATION_RUNS }, () => Number(execFileSync(process.execPath, [CALIBRATE])));
  return { here: median(runs), there: Number(/printed about \*\*(\d+)/.exec(text)[1]) };
}

export function loadPeer(): Peer {
  if (!existsSync(BASELINE)) return { calibration: null, slowness: 1, replays: [], routers: [] };
  const text = readFileSync(BASELINE, 'utf8');
  const calibration = calibrate(text);
  const slowness = calibration ? calibration.here / calibration.there : 1;
  return {
    calibration,
    slowness,
    replays: tableOf(text, 'Replaying').map(([record, , [lenient]]) => ({ record, ms: lenient * slowness })),
    routers: tableOf(text, 'Finding routes').map(([record, [, from, to], [middle], [worst]]) => ({
      ...{ record, from, to },
      median: middle * slowness,
      worst: worst * slowness,
    })),
  };
}
