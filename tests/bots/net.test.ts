import { describe, expect, test } from 'vitest';
import { assembleKernel } from '../../scripts/lib/assemble.js';
import { backward, clearSlopes, SLOPES } from '../../scripts/train/gradient.ts';
import { seededChance } from '../../src/bots/chance.ts';
import { knowledgeOf } from '../../src/bots/knowledge.ts';
import kernel from '../../src/bots/net/kernel.json' with { type: 'json' };
import { LAYOUT, MOST, OUTPUTS } from '../../src/bots/net/layout.ts';
import { Net } from '../../src/bots/net/net.ts';
import { aimOf, chancesOf, judge, netOf } from '../../src/bots/value/judge.ts';
import { listTitles, newGame } from '../../src/index.ts';
import { position } from '../kit/index.ts';

const { ends, inputs, outputs, products } = LAYOUT;

function randomNet(seed) {
  const chance = seededChance(seed);
  const net = new Net(
    Float32Array.from({ length: ends.weights }, () => 0.4 * (chance.fraction() - 0.5)),
    SLOPES,
  );
  for (const { start, rows, columns } of Object.values(inputs))
    for (let at = 0; at < (MOST[rows] ?? rows) * columns; at++)
      net.floats[start + at] = chance.pick([0, chance.fraction()]);
  return net;
}

/** The same products, an element at a time. */
function byHand(net, floats = Float64Array.from(net.floats)) {
  for (const { out, left, right, isTransposed, isFirst, rectifies } of products) {
    const inner = isTransposed ? right.columns : net.rowsOf(right);
    for (let row = 0; row < net.rowsOf(out); row++) {
      for (let column = 0; column < out.columns; column++) {
        const at = out.start + row * out.columns + column;
        let sum = isFirst ? 0 : floats[at];
        for (let k = 0; k < inner; k++) {
          const weight = isTransposed ? column * right.columns + k : k * right.columns + column;
          sum += floats[left.start + row * left.columns + k] * floats[right.start + weight];
        }
        floats[at] = rectifies ? Math.max(0, sum) : sum;
      }
    }
  }
  return floats;
}

const outputsOf = (net) => [
  ...Array.from({ length: net.players * OUTPUTS.player }, (_, at) => outputs.players.start + at),
  ...Array.from({ length: net.corporations * OUTPUTS.corporation }, (_, at) => outputs.corporations.start + at),
];

test('the kernel is its source, assembled. After a change: node scripts/kernel.js', async () => {
  expect(kernel.wasm).toBe(await assembleKernel());
});

test.each([
  [2, 0],
  [4, 8],
  [7, 23],
])('the kernel multiplies rightly for %i players and %i corporations', (players, corporations) => {
  const net = randomNet(players);
  net.forward(players, corporations);
  const expected = byHand(net);
  for (const at of outputsOf(net)) expect(net.floats[at]).toBeCloseTo(expected[at], 3);
});

test('the slope of every layer’s weights is what a small change to them shows', () => {
  const net = randomNet(1);
  net.forward(3, 5);
  clearSlopes(net);
  const places = outputsOf(net);
  places.forEach((at, index) => (net.floats[SLOPES + at] = Math.sin(index + 1)));
  backward(net);
  function lossWith(weight, change) {
    const floats = Float64Array.from(net.floats.subarray(0, ends.all));
    floats[weight] += change;
    byHand(net, floats);
    return places.reduce((sum, at, index) => sum + Math.sin(index + 1) * floats[at], 0);
  }
  for (const { start, rows, columns } of LAYOUT.weights) {
    const slopes = net.floats.subarray(SLOPES + start, SLOPES + start + rows * columns);
    const steepest = slopes.indexOf(Math.max(...slopes));
    expect(slopes[steepest]).toBeGreaterThan(0);
    expect((lossWith(start + steepest, 1e-6) - lossWith(start + steepest, -1e-6)) / 2e-6).toBeCloseTo(
      slopes[steepest],
      2,
    );
  }
});

test('weights of another shape are refused', () => {
  expect(() => new Net(new Float32Array(10))).toThrow(`The net has ${ends.weights} weights, and was given 10.`);
});

test.each(listTitles())('$id fits the net, and its weights are under 500 kB', ({ id, seatings, charters }) => {
  const { players } = seatings.at(-1);
  const game = newGame({ title: id, seed: 1, players: [...'ABCDEFGHIJKL'].slice(0, players) });
  expect([players <= MOST.players, charters.length <= MOST.corporations]).toEqual([true, true]);
  expect(JSON.stringify(knowledgeOf(game).weights).length).toBeLessThan(500_000);
  expect(judge(netOf(game), game).leads.reduce((sum, lead) => sum + lead)).toBeCloseTo(0);
});

describe('the judgement', () => {
  const tiles = { J14: '57:0', F20: '1:0', F22: '57:1' };
  function leadOfAnn(corporation, cash = 300) {
    const corporations = {
      'B&O': { shares: [6, 1, 1], trains: ['5'], cash: 100, ...corporation },
      NYNH: { shares: [1, 6, 1], trains: ['5'], cash: 100 },
      PRR: { shares: [1, 1, 6], trains: ['5'], cash: 100 },
    };
    const { state } = position('1830', { phase: '6', stockRound: 6, tiles, cash: [cash, 300, 300], corporations });
    return judge(netOf(state), state).leads[0];
  }

  test('likes cash, shares and a train', () => {
    expect(leadOfAnn({}, 600)).toBeGreaterThan(leadOfAnn({}) + 150);
    expect(leadOfAnn({ shares: [4, 1, 1] })).toBeLessThan(leadOfAnn({}) - 50);
    expect(leadOfAnn({ trains: [] })).toBeLessThan(leadOfAnn({}) - 200);
  });

  test('a player who cannot win still gains by every dollar, and fears the leader most', () => {
    const aim = (...leads) => aimOf({ leads, doubt: 100 }, 0);
    expect(aim(-3900, 4000, -100)).toBeGreaterThan(aim(-4000, 4000, 0));
    expect(aim(0, 900, -900)).toBeGreaterThan(aim(0, 1000, -1000));
    expect(chancesOf({ leads: [5, 5, -10], doubt: 0 })).toEqual([0.5, 0.5, 0]);
  });
});
