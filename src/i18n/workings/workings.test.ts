import { describe, expect, test } from 'vitest';
import {
  ANN,
  bid,
  buy,
  buyTrain,
  opening,
  par,
  pass,
  payOut,
  position,
  runBest,
  sell,
} from '../../../tests/kit/index.ts';
import { seededChance } from '../../bots/chance.ts';
import { randomMove } from '../../bots/random.ts';
import { apply, decision, newGame } from '../../engine/index.ts';
import { effectsOf } from '../../play/foresight/index.ts';
import { describeEffects } from '../foretell.ts';
import { narrate } from '../narrate.ts';
import { LANGUAGES } from '../languages.ts';
import { wordsFor } from '../words.ts';
import { hasWorkings, workingOf } from './index.ts';

const wordsOf = (game, locale = 'en') => wordsFor(game, LANGUAGES[locale]);

/** Makes a move, and gives the rule and the sums behind the last of its events that fits. */
function after(game, move) {
  const before = game.state;
  const { state } = game.play(move);
  return (type, reason?) => {
    const index = state.events.findLastIndex((event) => event.type === type && event.reason === reason);
    const { rule, sums } = workingOf(before, state, index, wordsOf(state));
    return [rule, ...sums.map((sum) => sum.replaceAll('\u00a0', ' '))];
  };
}

test('a sale shows the block, each step of the fall, and the holdings behind a new president', () => {
  const of = after(position('1830', { corporations: { PRR: { shares: [3, 2, 1] } } }), sell('PRR', 2));
  expect(of('shares-sold')).toEqual(['C6.5', '2 × $100 = $200']);
  expect(of('price-moved')).toEqual(['A3.11', '2 shares were sold.', '2 steps down: $100 → $90 → $82']);
  expect(of('president-changed')).toEqual(['C6.8', 'Ann 10%, Ben 20%, Cy 10%']);
});

test('a float shows what is sold, and the capital', () => {
  const of = after(position('1830', { corporations: { PRR: { par: 67, shares: [5], floated: false } } }), buy('PRR'));
  expect(of('floated')).toEqual(['A3.6', '60% is now sold.']);
  expect(of('payment', 'capital')).toEqual(['A3.6', '10 × $67 = $670']);
});

test('a run shows its stops, and a dividend each holder’s part', () => {
  const corporations = { PRR: { shares: [5, 2], pool: 1, trains: ['2'] } };
  const game = position('1830', { tiles: { H10: '57:1' }, corporations, operating: 'PRR', step: 'run' });
  expect(after(game, runBest)('ran')[1]).toMatch(
    /^2-train: (Altoona 10 \+ Pittsburgh 20|Pittsburgh 20 \+ Altoona 10) = \$30$/,
  );
  const of = after(game, payOut);
  expect(of('dividend')).toEqual(['A4.4', '$30 ÷ 10 shares = $3 a share']);
  expect(of('payment', 'dividend')).toEqual(['A4.4', 'Ann: 5 × $3 = $15', 'Ben: 2 × $3 = $6', 'PRR: 1 × $3 = $3']);
});

test('the end of a stock round of 1822CA shows the minor’s start, the removed trains and the new order', () => {
  const game = opening('1822CA').play(bid('M6', 135), pass, pass, pass);
  const of = after(game, pass);
  expect(of('started')).toEqual(['B4.3', 'A bid of $135 gives a price of $50 and a treasury of $100.']);
  expect(of('payment', 'capital')).toEqual(of('started'));
  expect(of('trains-removed')).toEqual(['B4.4', expect.stringMatching(/^Without a bid: M\d+, M\d+, M\d+$/)]);
  expect(of('order-changed')).toEqual(['B4.9', 'Ben $700, Cy $700, Ann $565']);
});

test('every line of a concession’s conversion shows the same sum', () => {
  const of = after(position('1822CA', { phase: '2', privates: { C2: ANN } }), par('CPR', 80));
  const sums = ['B3.2', 'President’s certificate: 1 × $80 = $80', 'The concession covers $80, and its owner pays $0.'];
  expect([of('started'), of('payment', 'capital'), of('company-closed'), of('floated')]).toEqual(Array(4).fill(sums));
});

test('a loan shows what was missing, and the interest', () => {
  const spec = { phase: '3', cash: [45], corporations: { 1: { par: 50, cash: 100 } }, operating: '1', step: 'trains' };
  const game = position('1822CA', spec);
  const of = after(game, buyTrain('3'));
  expect(of('payment', 'loan')).toEqual([
    'B12.15',
    '$200 for the train − $100 in the treasury − $45 from the president = $55',
  ]);
  expect(of('debt-changed')).toEqual(['B12.15', '$0 owed + $55 borrowed + $28 interest = $83']);
  expect(game.state.players[ANN].debt).toBe(83);
});

describe.each([
  ['1830', 'en'],
  ['18Chesapeake', 'it'],
  ['1822CA', 'it'],
])('in a whole game of %s, in "%s"', (title, locale) => {
  test('every line that has workings gets its rule in words, and every effect its sentence', () => {
    let game = newGame({ title, players: ['Ada', 'Ben', 'Cy'], seed: 1 });
    const words = wordsOf(game, locale);
    const chance = seededChance(1);
    const texts = [];
    const rules = new Set();
    for (let open = decision(game); open; open = decision(game)) {
      const action = randomMove(game, open, chance);
      texts.push(...describeEffects(words, game, effectsOf(game, action)).map(({ text }) => text));
      const next = apply(game, action).game;
      for (const { event } of narrate(next.events, words).filter((line) => hasWorkings(line.event, words))) {
        const { sums, gist, rule } = workingOf(game, next, next.events.indexOf(event), words);
        texts.push(...sums, `${rule} ${gist}`);
        rules.add(rule);
      }
      game = next;
    }
    expect(texts.filter((text) => /undefined|NaN|workings\.|consequences\.|\d[.,]\d\d? ×/.test(text))).toEqual([]);
    expect(rules.size).toBeGreaterThan(15);
  });
});
