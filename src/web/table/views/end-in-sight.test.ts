import { expect, test } from 'vitest';
import { playUntil } from '../../../../tests/browser/kit/games.ts';
import { position } from '../../../../tests/kit/position.ts';
import { seededChance } from '../../../bots/chance.ts';
import { randomMove } from '../../../bots/random.ts';
import { corporationOf, decision } from '../../../engine/index.ts';
import { lastPayout, nearestToEnd } from './end-in-sight.ts';
import { makeMove } from '../../../../tests/kit/match.ts';

test('only a market with an end says how far off that is', () => {
  const canada = position('1822CA', { phase: '5', corporations: { CPR: { price: 550 }, GT: { price: 200 } } });
  expect(nearestToEnd(canada.state)).toEqual({ corporation: 'CPR', steps: 3, price: 700 });
  expect(nearestToEnd(position('1830', { corporations: { PRR: { par: 100 } } }).state)).toBeUndefined();
});

const isPartlyPaid = (game, { type, perShare, corporation }) =>
  type === 'dividend' && perShare > 0 && corporationOf(game, corporation).ipo > 0;

test('the bank’s pace leaves out what shares in the IPO would earn', () => {
  const { match } = playUntil('1830', (_, game) => game.events.some((event) => isPartlyPaid(game, event)));
  const { chapter } = match.history.earnings.at(-1);
  const chance = seededChance(1);
  while (match.history.chapters.at(-1) === chapter)
    makeMove(match, randomMove(match.game, decision(match.game), chance));

  const earnings = match.history.earnings.filter((earning) => earning.chapter === chapter);
  const revenue = earnings.reduce((sum, { dividend }) => sum + dividend.revenue, 0);
  const unpaid = earnings.reduce(
    (sum, { moment, dividend }) =>
      sum + dividend.perShare * corporationOf(match.history.positionAt(moment), dividend.corporation).ipo,
    0,
  );
  expect(unpaid).toBeGreaterThan(0);
  expect(lastPayout(match.history, match.history.length)).toBe(revenue - unpaid);
});
