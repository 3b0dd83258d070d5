import { test } from 'vitest';
import { playGame } from '../../src/bots/index.ts';
import '../../src/titles/index.ts';
import { expectWhole } from './round-trip.ts';

const LONG = Boolean(process.env.BINARIO_LONG);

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
