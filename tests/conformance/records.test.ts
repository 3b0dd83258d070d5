import { cpSync, existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { readLines, SHARED } from '../kit/shared.ts';
import { checkRecord, describeMisses, findRecords, recordFolders, RECORDS } from './records.ts';

describe.skipIf(!existsSync(RECORDS))('conformance', () => {
  const files = existsSync(RECORDS) ? recordFolders().flatMap(findRecords) : [];
  const names = files.map((file) => relative(SHARED, file));

  test.each(names)('%s', (name) => {
    expect(describeMisses(checkRecord(join(SHARED, name)))).toEqual([]);
  });

  test.each([
    ['trace lines', 'trace', (line) => ({ ...line, set: { ...line.set, bank: 1 } })],
    ['trace lines', 'trace', (line) => ({ ...line, at: line.at + 100_000 })],
    ['probes', 'probes', (line) => line.action && { ...line, legal: !line.legal }],
    ['sets of lays', 'probes', (line) => line.lays && { ...line, lays: { ...line.lays, A9: ['7:0'] } }],
    ['sets of stations', 'probes', (line) => line.stations && { ...line, stations: { ...line.stations, A9: [0] } }],
    ['route positions', 'routes', (line) => ({ ...line, best: line.best + 10 })],
    ['route positions', 'routes', (line) => ({ ...line, played: line.played + 10 })],
    ['route positions', 'routes', (line) => ({ ...line, routes: [] })],
  ])('a falsified expectation among the %s is a miss (%#)', (kind, suffix, falsify) => {
    const folder = mkdtempSync(join(tmpdir(), 'binario-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const [original, copy] = [join(RECORDS, '1830/real/end-bank'), join(folder, 'game')];
    cpSync(`${original}.json`, `${copy}.json`);
    const [line] = readLines(`${original}.${suffix}.jsonl`).map(falsify).filter(Boolean);
    writeFileSync(`${copy}.${suffix}.jsonl`, JSON.stringify(line));
    expect(checkRecord(`${copy}.json`)).toContainEqual({ kind, at: line.at, fault: expect.any(String) });
  });
});
