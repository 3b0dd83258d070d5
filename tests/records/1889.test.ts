import { existsSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { playGame } from '../../src/bots/index.ts';
import { exportRecord, factsOf, openData } from '../../src/index.ts';
import { checkSums } from '../analysis/sums.ts';
import { findRecords } from '../conformance/records.ts';
import { readJson, SHARED } from '../kit/shared.ts';

const LONG = Boolean(process.env.BINARIO_LONG);
const FOLDER = join(SHARED, 'more-records/1889');

/** It comes back from the site's form as the same game, and its analysis adds up. */
function expectWhole({ save, game }) {
  const exported = exportRecord(save);
  expect([exported.departure, factsOf(openData(exported.record).game)]).toEqual([undefined, factsOf(game)]);
  checkSums(save, game);
}

test.each(Array.from({ length: LONG ? 24 : 2 }, (_, seed) => seed))(
  '1889: random game %i is exported whole',
  (seed) => {
    const players = [...'ABCDEF'].slice(0, 2 + (seed % 5));
    const request = { title: '1889', players, seed, followSite: true, options: { beginner_game: seed % 4 === 1 } };
    expectWhole(
      playGame(
        request,
        players.map((_, seat) => (seat % 2 === 0 ? 'random' : 'novice')),
      ),
    );
  },
);

const names = existsSync(FOLDER) ? findRecords(FOLDER).map((file) => relative(FOLDER, file)) : [];

test.each(names.filter((name) => LONG || name.startsWith('real')))('conformance: 1889/%s is exported whole', (name) => {
  expectWhole(openData(readJson(join(FOLDER, name))));
});
