import { existsSync } from 'node:fs';
import { join, relative } from 'node:path';
import { describe, test } from 'vitest';
import { openData } from '../../src/index.ts';
import { findRecords, MORE_RECORDS } from '../conformance/records.ts';
import { readJson } from '../kit/shared.ts';
import { expectWhole } from './round-trip.ts';

const SAMPLE = /^(1889|18Chesapeake).real|^18Chesapeake.*0042|nrs-short/;

describe.skipIf(!existsSync(MORE_RECORDS))('conformance: a further record survives import, export and import', () => {
  const names = existsSync(MORE_RECORDS) ? findRecords(MORE_RECORDS).map((file) => relative(MORE_RECORDS, file)) : [];

  test.each(names.filter((name) => process.env.BINARIO_LONG || SAMPLE.test(name)))('%s', (name) => {
    expectWhole(openData(readJson(join(MORE_RECORDS, name))));
  });
});
