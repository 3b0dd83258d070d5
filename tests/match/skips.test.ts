import { expect, test } from 'vitest';
import { seededChance } from '../../src/bots/chance.ts';
import { randomMove } from '../../src/bots/random.ts';
import { decision, newGame, play, skipsAfter } from '../../src/engine/index.ts';
import { explainRefusal } from '../../src/i18n/explain.ts';
import { recentSkips } from '../../src/play/foresight/index.ts';
import { pass, position, runBest } from '../kit/index.ts';
import { Room } from './kit.ts';

const skipsIn = ({ match }) =>
  recentSkips(match.history).map(({ corporation, step, refusal }) => `${corporation} ${step} ${refusal.code}`);

test('the steps with which a turn ends are explained in the next, and no longer', () => {
  const corporations = { PRR: {}, NYC: { shares: [0, 6], cash: 500 } };
  const room = new Room(position('1830', { corporations, operating: 'PRR' })).play(pass);
  expect(skipsIn(room)).toEqual([
    'PRR station cannot-pay',
    'PRR run no-train-to-run',
    'PRR dividend no-revenue',
    'PRR trains no-train-open',
  ]);
  expect(skipsIn(room.play(pass)).slice(4)).toEqual([
    'NYC station no-city-open',
    'NYC run no-train-to-run',
    'NYC dividend no-revenue',
  ]);
  expect(skipsIn(room.play(pass))).toEqual([]);
});

test('a reason has the figures of its time', () => {
  const corporations = { PRR: { cash: 30, trains: ['2'] } };
  const room = new Room(position('1830', { corporations, operating: 'PRR' })).play(pass);
  expect(recentSkips(room.match.history).map(({ refusal }) => explainRefusal(refusal))).toEqual([
    'PRR has $30, and this costs $40.',
    'PRR has no route from one of its stations to another stop.',
    'PRR earned nothing, so there is nothing to pay out.',
    'PRR has $30, the bank’s cheapest train costs $80, and no train is on sale to it for that.',
  ]);
});

test('a minor is not told of the steps that only majors have', () => {
  const corporations = { 6: { par: 50, trains: ['L', 'L'] } };
  const room = new Room(position('1822CA', { corporations, operating: '6', step: 'run' })).play(runBest);
  expect(skipsIn(room)).toEqual(['6 dividend dividend-fixed', '6 trains train-limit']);
});

test.each([
  ['1830', ['station', 'run', 'dividend', 'trains']],
  ['1822CA', ['track', 'station', 'run', 'dividend', 'trains', 'minor', 'shares']],
])('in a game of %s, every step of a major’s turn is either played or explained', (title, steps) => {
  const game = newGame({ title, players: ['Ada', 'Ben', 'Cy'], seed: 2 });
  const chance = seededChance(2);
  const turns = new Map();
  const note = (corporation, step) => turns.set(corporation, [...(turns.get(corporation) ?? []), step]);
  let checked = 0;
  for (let open = decision(game); open && game.stockRound < 7; open = decision(game)) {
    const action = open.automatic ?? randomMove(game, open, chance);
    if (!open.automatic) note(open.actor, open.step);
    for (const { corporation, step } of skipsAfter(game, action, action === open.automatic)) note(corporation, step);
    const { round } = game;
    play(game, action);
    if (round.kind !== 'operating' || game.round.kind !== 'stock') continue;
    for (const id of round.order.filter((each) => /\D/.test(each))) {
      expect(turns.get(id), id).toEqual(expect.arrayContaining(steps));
      checked++;
    }
    turns.clear();
  }
  expect(checked).toBeGreaterThan(3);
});
