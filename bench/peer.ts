// How fast 18xx.games is, carried over to this machine.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { must } from '../src/engine/must.ts';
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

const numbersIn = (text: string) => (text.match(/\d[\d,]*/g) ?? []).map((digits) => Number(digits.replaceAll(',', '')));

/** The rows of the table under a heading: a record, and a way to a number of one of its further cells. */
function tableOf(text: string, heading: string) {
  const section = must(text.split('\n## ').find((part) => part.startsWith(heading)));
  return [...section.matchAll(/^\| `(.+?)` \|(.*)$/gm)].map(([, record = '', rest = '']) => ({
    record,
    numberAt: (cell: number, place = 0) => must(rest.split('|').map(numbersIn)[cell]?.[place]),
  }));
}

function calibrate(text: string) {
  if (!existsSync(CALIBRATE)) return null;
  const runs = Array.from({ length: CALIBRATION_RUNS }, () => Number(execFileSync(process.execPath, [CALIBRATE])));
  return { here: median(runs), there: Number(/printed about \*\*(\d+)/.exec(text)?.[1]) };
}

export function loadPeer(): Peer {
  if (!existsSync(BASELINE)) return { calibration: null, slowness: 1, replays: [], routers: [] };
  const text = readFileSync(BASELINE, 'utf8');
  const calibration = calibrate(text);
  const slowness = calibration ? calibration.here / calibration.there : 1;
  return {
    calibration,
    slowness,
    replays: tableOf(text, 'Replaying').map(({ record, numberAt }) => ({ record, ms: numberAt(1) * slowness })),
    routers: tableOf(text, 'Finding routes').map(({ record, numberAt }) => ({
      record,
      from: numberAt(0, 1),
      to: numberAt(0, 2),
      median: numberAt(1) * slowness,
      worst: numberAt(2) * slowness,
    })),
  };
}
