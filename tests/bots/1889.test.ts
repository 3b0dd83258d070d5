import { expect, test } from 'vitest';
import { playGame } from '../../src/bots/index.ts';
import { exportRecord, factsOf, openData } from '../../src/index.ts';

const MOST_GAMES = 12;

function usesIn({ log }, { companies }) {
  const isFree = (action) => action.type === 'lay-tile' && typeof action.by === 'number';
  const powers = log.flatMap(({ action }) => action.power ?? (isFree(action) ? 'ER' : []));
  const bought = log.flatMap(({ action }) => (action.company === 'SMR' && typeof action.by === 'string' ? 'SMR' : []));
  return [...powers, ...bought, ...companies.filter(({ owner }) => typeof owner === 'number').map(({ id }) => id)];
}

test.runIf(process.env.BINARIO_LONG)(
  'bots of 1889 use every private, break the bank, and play games that the site can load',
  () => {
    const unused = new Set(['MF', 'ER', 'SMR', 'DR', 'UTF']);
    for (let seed = 1; seed <= MOST_GAMES && unused.size > 0; seed++) {
      const request = { title: '1889', players: [...'ABCD'], seed, followSite: true };
      const { game, save } = playGame(request, ['club', 'novice', 'club', 'novice']);
      expect(game.ending).toBe('bank');
      expect(factsOf(openData(exportRecord(save).record).game)).toEqual(factsOf(game));
      for (const id of usesIn(save, game)) unused.delete(id);
    }
    expect([...unused]).toEqual([]);
  },
);
