import { readFileSync } from 'node:fs';
import {
  actionsOf,
  bestRun,
  chronicleOf,
  decision,
  explainRefusalIn,
  formatSave,
  LEVELS,
  newGame,
  openFile,
  play,
  playGame,
  registerTitle,
  storyOf,
  worth,
} from 'binario';
import { classicRules, defineTitle, pay } from 'binario/titles';
import { expect, test } from 'vitest';
import thrifty from '../../examples/thrifty-bot.js';
import { valley1822 } from '../../examples/tiny-1822.js';
import { valley } from '../../examples/tiny-title.js';

registerTitle(valley);
registerTitle(valley1822);
const request = (seed) => ({ title: 'Valley', players: ['Ada', 'Ben', 'Cy'], seed });

/** The example bot, but for selling its private to its corporation and using it. */
const digger = {
  move(turn) {
    const choice = turn.choices.find(
      ({ type, power, consent }) => power ?? (type === 'buy-company' && !consent?.length),
    );
    return choice ? actionsOf(turn.game, choice)[0] : thrifty.move(turn);
  },
};

function eventsOf({ setup, log }) {
  const game = newGame(setup);
  return log.flatMap(({ action }) => {
    const best = action.type === 'run' ? bestRun(game) : undefined;
    expect(play(game, action)).toBeUndefined();
    if (best) expect(game.events.find(({ type }) => type === 'ran')?.run.revenue ?? 0).toBe(best.revenue);
    return game.events;
  });
}

test('the invented title is written against the public API alone', () => {
  const source = readFileSync(new URL('../../examples/tiny-title.js', import.meta.url), 'utf8');
  expect([...source.matchAll(/from '(.+)'/g)].map(([, name]) => name)).toEqual(['binario/titles']);
});

test.each(LEVELS)('%s bots play it to the end, and the save opens', (level) => {
  const { game, save } = playGame(request(1), Array(3).fill(level), { effort: 0.01 });
  expect(decision(game)).toBeUndefined();
  const accounts = [...game.players, ...game.corporations];
  expect(accounts.reduce((sum, { cash }) => sum + cash, game.bank)).toBe(valley.bank);
  expect(worth(openFile(Buffer.from(formatSave(save))).game, 0)).toBe(worth(game, 0));
});

test('its private and its own dividend policy take effect, and every run is the best', () => {
  const events = [1, 2, 3, 4, 5, 6].flatMap((seed) =>
    eventsOf(playGame(request(seed), [digger, digger, 'random']).save),
  );
  expect(events).toContainEqual(expect.objectContaining({ type: 'tile-laid', hex: 'C5', cost: 0, power: 'TC' }));
  expect(events).toContainEqual(expect.objectContaining({ type: 'company-closed', company: 'TC' }));

  // Away from the market's right edge, where a marker turns.
  const rises = events.flatMap((event, index) => {
    if (event.type !== 'price-moved' || event.direction !== 'right' || event.from > 70) return [];
    const { revenue } = events.slice(0, index).findLast(({ type }) => type === 'dividend');
    return `${revenue >= event.from ? 'large' : 'small'} payout: +${event.to - event.from}`;
  });
  expect(new Set(rises)).toEqual(new Set(['large payout: +20', 'small payout: +10']));
});

test.each(LEVELS)('%s bots play an invented title of the 1822 family, and its save opens', (level) => {
  const { game, save } = playGame({ ...request(2), title: 'Valley22' }, Array(3).fill(level), { effort: 0.01 });
  expect(game.corporations.some(({ turns }) => turns > 0)).toBe(true);
  expect(openFile(Buffer.from(formatSave(save))).game).toEqual(game);
});

test('it has the family’s minors, destinations, loans and cars, and the privates that it chose', () => {
  const events = [1, 2, 3, 4, 5, 6, 7, 8].flatMap((seed) => {
    const { save } = playGame({ ...request(seed), title: 'Valley22' }, Array(3).fill('random'));
    const game = newGame(save.setup);
    return save.log.flatMap(({ action }) => play(game, action) ?? game.events);
  });
  const seen = events.flatMap(({ type, kind, reason, power, step }) => [type, kind, reason, power, step]);
  expect(['minor', 'destination', 'loan', 'attached', 'mail', 'P3'].filter((each) => !seen.includes(each))).toEqual([]);
});

test('a refusal is worded in the title’s currency', () => {
  const game = newGame({ ...request(1), title: 'Valley22' });
  expect(explainRefusalIn(game, play(game, { type: 'bid', by: 0, company: 'M1', price: 5 }))).toContain('£100');
});

test('the analysis books what an invented private pays', () => {
  const powers = { TC: { onWon: (game, player) => pay(game, 'bank', player, 7, 'credit', 'TC') } };
  registerTitle(defineTitle({ ...valley, id: 'Rebate' }, classicRules({ powers })));
  const until = (game) => game.round.kind === 'stock';
  const { game, save } = playGame({ ...request(1), title: 'Rebate' }, [thrifty, thrifty, thrifty], { until });
  expect(chronicleOf(storyOf(save)).sources[0].privates).toEqual([{ company: 'TC', net: 7 }]);
  expect(worth(game, 0)).toBe(407);
});

test.each([
  [{ phases: valley.phases.slice(0, 1) }, 'train 2 names the unknown phase 4'],
  [{ depot: valley.depot.slice(0, 1) }, 'phase 4 names the unknown train 4'],
  [{ cards: [...valley.cards, ...valley.cards] }, 'it has the company TC twice'],
  [{ seatings: [] }, 'it has no seatings'],
])('a mistake in the components is named: %#', (mistake, message) => {
  expect(() => defineTitle({ ...valley, ...mistake }, classicRules())).toThrow(message);
});
