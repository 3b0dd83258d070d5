import { describe, expect, test } from 'vitest';
import { chronicleOf } from '../../src/analysis/index.ts';
import { refusalOf } from '../../src/engine/index.ts';
import { apply, explainRefusal, listTitles, newGame, playGame, titleOf, worth } from '../../src/index.ts';
import { checkConservation } from '../kit/conservation.ts';
import { playChecked } from '../play/playout.ts';

const options = { physical_board: true };
const SEEDS = Array.from({ length: process.env.BINARIO_LONG ? 12 : 1 }, (_, seed) => seed);

function requestOf({ id, seatings }, seed) {
  const { players } = seatings[(seed + 1) % seatings.length];
  return { title: id, seed, options, players: Array.from('ABCDEFG').slice(0, players) };
}

/** Any correction at all, possible or not. */
function anyChange(game, chance) {
  const { market, trainKinds, cards } = titleOf(game);
  const started = game.corporations.filter(({ cell }) => cell);
  const someone = () => chance.pick(chance.between(0, 9) > 0 && started.length > 0 ? started : game.corporations);
  const shuffled = (items) =>
    items
      .map((item) => [chance.between(0, 999), item])
      .sort(([a], [b]) => a - b)
      .map(([, item]) => item);
  const place = () =>
    chance.pick(['depot', 'pool', 'box', { corporation: someone().id }, { corporation: someone().id }]);
  const { id: corporation, shares, pool } = someone();
  const player = chance.pick(game.order);
  const party = chance.pick([player, corporation]);
  const nudged = (count) => count + chance.pick([-1, 0, 0, 0, 0, 1]);
  return chance.pick([
    { what: 'cash', party, cash: chance.between(-20, 900) },
    { what: 'owed', player, amount: chance.between(0, 60) },
    { what: 'holdings', corporation, shares: shares.map(nudged), pool: nudged(pool) },
    { what: 'holdings', corporation, shares: shuffled(shares), pool },
    { what: 'price', corporation, row: chance.between(0, market.rows.length), column: chance.between(0, 12) },
    { what: 'train', name: chance.pick([...trainKinds.keys()]), from: place(), to: place() },
    { what: 'train', name: someone().trains[0]?.name ?? '', from: place(), to: place() },
    { what: 'stations', corporation, stations: chance.between(-1, 3) },
    {
      what: 'owner',
      company: chance.pick([...game.companies, cards[0]]).id,
      owner: chance.between(0, 3) > 0 ? party : null,
    },
    { what: 'order', order: shuffled(game.order) },
    { what: 'lots', lots: shuffled(game.lots) },
  ]);
}

const meddler = (made) => (game, chance) => {
  if (chance.between(1, 5) > 1) return undefined;
  const changes = Array.from({ length: chance.pick([1, 1, 2]) }, () => anyChange(game, chance));
  const action = { type: 'correct', by: chance.pick(game.order), changes };
  const before = JSON.stringify(game);
  const refusal = refusalOf(game, action);
  expect(JSON.stringify(game) === before).toBe(true);
  if (refusal) expect(explainRefusal(refusal)).toMatch(/ .*\.$/);
  else for (const { what } of changes) made.add(what);
  return refusal ? undefined : action;
};

/** Of each family, the title with the shortest games. */
const smallest = listTitles()
  .toSorted((a, b) => a.bank - b.bank)
  .filter(({ family }, index, all) => all.findIndex((other) => other.family === family) === index);

describe.each(listTitles())('$id on a physical board', (title) => {
  test.each(SEEDS)('random seats play it to its end, with the invariants held (seed %i)', (seed) => {
    const request = requestOf(title, seed);
    const { game, save } = playGame(
      request,
      request.players.map(() => 'random'),
    );
    expect(game.ending).not.toBeNull();
    let position = newGame(request);
    for (const { action } of save.log) {
      const next = apply(position, action).game;
      checkConservation(position, next);
      position = next;
    }
    expect(save.log.map(({ action }) => action.type)).toContain('declare-run');
    expect(save.log.filter(({ action }) => 'hex' in action || 'routes' in action)).toEqual([]);
  });

  test.runIf(process.env.BINARIO_LONG ?? smallest.includes(title)).each(SEEDS)(
    'corrections break no promise, and the sources of worth add up (seed %i)',
    (seed) => {
      const made = new Set();
      const { game, actions } = playChecked(requestOf(title, seed), meddler(made));
      expect([...made]).toEqual(expect.arrayContaining(['cash', 'order']));
      const { sources } = chronicleOf({ setup: game.setup, moves: actions });
      const sums = sources.map(({ totals }) => Object.values(totals).reduce((sum, amount) => sum + amount));
      expect(sums).toEqual(game.players.map(({ id }) => worth(game, id)));
    },
  );
});

test('a level that needs the map says so', () => {
  expect(() => playGame({ title: '1830', players: ['A', 'B'], options }, ['random', 'club'])).toThrow(
    /"club" needs the map/,
  );
});
