import { existsSync } from 'node:fs';
import { join, relative } from 'node:path';
import { describe, expect, test } from 'vitest';
import { checkRuns, chronicleOf, storyOf } from '../../src/analysis/index.ts';
import { playGame } from '../../src/bots/index.ts';
import { openData } from '../../src/index.ts';
import { findRecords, RECORDS } from '../conformance/records.ts';
import { readJson, readLines } from '../kit/shared.ts';
import { checkSums } from './sums.ts';

const NAMES = ['__proto__', 'bank', 'PRR', 'constructor', '=1+1'];
const TITLES = ['1830', '1822CA', '1822CA-ERS', '1822CA-WRS'];
const seeds = Array.from({ length: process.env.BINARIO_LONG ? 48 : 2 }, (_, index) => index);

test.each(seeds)('the sums of random game %i add up, whatever the players are called', (seed) => {
  const players = NAMES.slice(0, 3 + (seed % 3));
  const request = { title: TITLES[seed % TITLES.length], players, seed, followSite: seed % 8 > 3 };
  const { save, game } = playGame(
    request,
    players.map(() => 'random'),
  );
  checkSums(save, game);
});

describe.skipIf(!existsSync(RECORDS))('recorded games', () => {
  const names = existsSync(RECORDS) ? findRecords(RECORDS).map((file) => relative(RECORDS, file)) : [];
  const sample = names.filter(
    (name, index) => process.env.BINARIO_LONG || !name.includes('generated') || index % 4 === 0,
  );
  const open = (name) => openData(readJson(join(RECORDS, name)), { lenient: true });

  test.each(sample)('the sums of %s add up', (name) => {
    const { save, game } = open(name);
    checkSums(save, game);
  });

  test.each(['1830/real/26855', '1822CA/real/wrs-end-market'])('the missed revenue of %s is as known', (name) => {
    const story = storyOf(open(`${name}.json`).save);
    const known = readLines(join(RECORDS, `${name}.routes.jsonl`));
    expect(checkRuns(story, chronicleOf(story)).map((run) => [run.corporation, run.missed, run.proved])).toEqual(
      known.map(({ entity, played, best }) => [entity, best - played, true]),
    );
  });
});
