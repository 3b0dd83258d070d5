import { describe, expect, test } from 'vitest';
import { explainProblem, openData } from '../../src/index.ts';
import { corporation, cut, factsOf, messageOf, player, walkthrough } from './samples.ts';

const bid = (id, price) => player(id, 'bid', { company: 'CA', price });
const [undo, redo, chat] = [player(1, 'undo'), player(1, 'redo'), player(9, 'message', { message: 'hello' })];

describe('the envelope', () => {
  test('an imported game follows the site, and has only the options that it names', () => {
    const { save } = openData({ ...walkthrough('1830'), settings: { optional_rules: ['optional_6_train'] } });
    expect(save.setup).toMatchObject({
      followSite: true,
      options: { optional_6_train: true, must_run_best_routes: false },
    });
    expect(save.imported).toBe(70);
  });

  test('F1.3: without ids, the names are the ids', () => {
    const record = {
      title: '1830',
      players: [{ name: 'Ann' }, { name: 'Ben' }],
      actions: [{ id: 1, ...bid('Ann', 165) }],
    };
    expect(factsOf(record)).toMatchObject({ 'bid.CA.Ann': 165, actor: 'player:Ben' });
  });

  test.each([
    [{ id: 5, settings: { seed: 77 } }, 77],
    [{ id: 5, settings: { seed: '77' } }, 77],
    [{ id: 'hs_abc_181793', settings: { seed: '' } }, 181793],
    [{ id: 'hs_abc', settings: null }, 0],
    [{ settings: { seed: String(2n ** 80n + 9n) } }, 9],
  ])('F1.5: the seed of %j', (fields, seed) => {
    expect(openData({ ...cut('1822CA', 0), ...fields }).save.setup.seed).toBe(seed);
  });

  test('F1.3: a blank or very long name does not cost the game', () => {
    const players = [' ', 'x'.repeat(99), 'x'.repeat(98)].map((name, id) => ({ id, name }));
    const { save } = openData({ title: '1830', players, actions: [] });
    expect(save.setup.players).toEqual(['#1', `${'x'.repeat(52)} #2`, `${'x'.repeat(52)} #3`]);
  });

  test('a scenario is spelt with a space', () => {
    expect(openData({ ...cut('1822CA', 0), title: '1822CA WRS' }).save.setup.title).toBe('1822CA-WRS');
  });
});

describe('F3: undo, chat and standing orders', () => {
  const positions = (record) => {
    const ids = [];
    expect(openData(record, { onPosition: (at) => ids.push(at) }).ok).toBe(true);
    return ids;
  };

  test('an undo spares chat, and a redo brings back the latest group', () => {
    const record = cut('1830', 0, bid(1, 165), bid(2, 170), chat, undo, undo, redo, player(2, 'pass'));
    expect(positions(record)).toEqual([0, 1, 3, 7]);
  });

  test('an undo to an action takes back all after it', () => {
    expect(positions(cut('1830', 9, { ...undo, action_id: 2 }))).toEqual([0, 1, 2]);
    expect(positions(cut('1830', 9, { ...undo, action_id: 0 }, redo))).toHaveLength(10);
  });

  test('a dead action need not be legal, nor even readable', () => {
    expect(positions(cut('1830', 1, { type: 'bid', price: 'a lot' }, undo))).toEqual([0, 1]);
  });

  test('auto actions are played with their parent, even a standing order', () => {
    const order = player(3, 'program_share_pass', { auto_actions: [player(1, 'pass'), player(2, 'pass')] });
    expect(factsOf(cut('1830', 0, order)).actor).toBe('player:3');
  });

  test('the game can be ended by anybody, and then takes only chat', () => {
    const ended = [corporation('PRR', 'end_game'), chat];
    expect(factsOf(cut('1830', 6, ...ended))).toMatchObject({ over: true, 'player.2.score': 600 });
    expect(messageOf(openData(cut('1830', 6, ...ended, player(3, 'pass'))))).toContain('The game is over.');
  });

  test('`to` reads the file as if it ended there', () => {
    expect(factsOf(cut('1830', 9, { ...undo, action_id: 0 }), { to: 6 })).toEqual(factsOf(cut('1830', 6)));
    expect(messageOf(openData(cut('1830', 9), { to: 10 }))).toBe('The file has no action 10.');
  });
});

const run = (train, ...connections) =>
  corporation('B&O', 'run_routes', { routes: [{ train, connections, revenue: 990 }] });

describe('a record that breaks names the action and the cause, and keeps what came before', () => {
  test.each([
    [2, bid(3, 801), 'G3 has $600, and this costs $801.'],
    [2, bid(1, 200), 'G1 cannot do that now: the game is waiting for G3.'],
    [2, bid(8, 200), '“8” names nothing in this game now.'],
    [2, bid(3, '200'), 'Its “price” is missing or is not what a game holds there.'],
    [2, player(3, 'swim'), '“swim” is not a move that can be made here.'],
    [2, { ...undo, action_id: [[1]] }, 'Its “action_id” is missing'],
    [2, player(3, 'bid', { company: 'X'.repeat(9999), price: 5 }), `${'X'.repeat(80)}… is not up for bids now.`],
    [11, player(2, 'buy_shares', { shares: Array(200_000).fill(0) }), 'Its “shares” is missing'],
    [
      54,
      corporation('B&O', 'run_routes', { routes: Array(33).fill({ train: '2-0', connections: [] }) }),
      'Its “routes”',
    ],
    [2, redo, 'It is a redo, and nothing has been undone.'],
    [2, { ...undo, action_id: 40 }, 'It undoes back to action 40, which does not come before it.'],
    [11, player(2, 'buy_shares', { shares: ['B&O_1', 'B&O_2'] }), 'A purchase is of one certificate at a time.'],
    [11, player(2, 'buy_shares', { shares: ['PRR_1'] }), 'Certificate PRR_1 is not an ordinary share that is on sale.'],
    [11, player(2, 'buy_shares', { shares: ['B&O_1'], share_price: 1 }), 'It states a price of $1'],
    [42, player(4, 'sell_shares', { shares: ['PRR_0'] }), 'The certificates named do not make up a block of 20%.'],
    [42, player(4, 'sell_shares', { shares: ['PRR_5'] }), 'Certificate PRR_5 is not the seller’s to sell.'],
    [43, player(1, 'buy_company', { company: 'CA', price: 1 }), 'while a player holds PRR_1'],
    [
      52,
      corporation('B&O', 'lay_tile', { hex: 'J14', tile: '57-0', rotation: 0 }),
      'Copy 57-0 of that tile is on the map',
    ],
    [54, run('2-0', ['I15', 'I13']), 'The route needs track that I15 does not have.'],
    [54, run('2-0', ['I15', 'J14'], ['G19', 'F20']), 'The legs of a route do not join into one line.'],
  ])('after %i, case %#', (last, action, cause) => {
    const opened = openData(cut('1830', last, action, player(1, 'pass')));
    expect(messageOf(opened)).toContain(`The game stops at action ${last + 1}. `);
    expect(messageOf(opened)).toContain(cause);
    expect(opened.game).toEqual(openData(cut('1830', last)).game);
    expect(opened.save.log).toHaveLength(last);
  });
});

describe('revenue', () => {
  const withhold = corporation('B&O', 'dividend', { kind: 'withhold' });
  const treasury = (record, options?) => factsOf(record, options)['corporation.B&O.cash'];
  const before = treasury(cut('1830', 54));

  test('F7.8: it is worked out, whatever the record states', () => {
    expect(treasury(cut('1830', 54, run('2-0', ['J14', 'I15']), withhold))).toBe(before + 50);
  });

  test('F7.8: a lenient import pays what is stated for a legal route, as the site did', () => {
    expect(treasury(cut('1830', 54, run('2-0', ['J14', 'I15']), withhold), { lenient: true })).toBe(before + 990);
  });

  test('FB6.6: a lenient import pays what is stated for track that does not exist, and marks it in the save', () => {
    const record = cut('1830', 54, run('2-0', ['I15', 'I13']), withhold);
    const { save } = openData(record, { lenient: true });
    expect(save.log[54].action.routes).toEqual([{ train: '2-0', path: [], stated: 990, legs: [['I15', 'I13']] }]);
    expect(treasury(save)).toBe(before + 990);
    expect(messageOf(openData({ ...save, imported: 54 }))).toContain(
      'Only a move imported from 18xx.games may do that.',
    );
  });
});

describe('ids that repeat or fall', () => {
  const buy = (id, seat, company, price) => ({ id, ...player(seat, 'bid', { company, price }) });
  const withActions = (...actions) => ({ ...walkthrough('1830'), actions });
  const owners = (record, options?) => openData(record, options).game.companies.map(({ id }) => id);

  test('two purchases with one id are both made, and each has its line in a trace', () => {
    const seen = [];
    const record = withActions(buy(1, 1, 'SV', 20), buy(1, 2, 'CS', 40));
    expect(owners(record, { onPosition: (at) => seen.push(at) })).toEqual(['SV', 'CS']);
    expect(seen).toEqual([0, 1, 1]);
  });

  test.each(['1830', '1822CA'])('a game of %s is played in the order of its list', (title) => {
    const record = walkthrough(title);
    const falling = record.actions.map((action, index) => ({ ...action, id: 1000 - (index >> 1) }));
    expect(factsOf({ ...record, actions: falling })).toEqual(factsOf(record));
  });

  test('an undo and a replay up to an action go by its place', () => {
    const actions = [buy(9, 1, 'SV', 20), { ...chat, id: 9 }, buy(4, 2, 'CS', 40), buy(2, 3, 'DH', 70)];
    expect(owners(withActions(...actions, { ...undo, id: 3, action_id: 4 }))).toEqual(['SV', 'CS']);
    expect(owners(withActions(...actions, { ...undo, id: 3, action_id: 9 }))).toEqual(['SV']);
    expect(owners(withActions(...actions), { to: 4 })).toEqual(['SV', 'CS']);
  });
});

describe('what a record says of itself', () => {
  const ended = { ...cut('1830', 3, player(4, 'end_game')), status: 'finished' };
  const result = { 1: 600, 2: 600, 3: 600, 4: 600 };
  const warningOf = (record, options?) => {
    const { warning } = openData(record, options);
    return warning && explainProblem(warning);
  };

  test('a finished one whose moves stop early says so, unless it was cut on purpose', () => {
    const record = { ...walkthrough('1830'), status: 'finished' };
    expect(warningOf(record)).toContain('its moves stop before the end');
    expect(warningOf(record, { to: 3 })).toBeUndefined();
  });

  test('so does one whose moves reach another result', () => {
    expect(openData({ ...ended, result })).toEqual(expect.not.objectContaining({ warning: expect.anything() }));
    expect(warningOf({ ...ended, result: { ...result, 3: 4321 } })).toBe(
      'The record says that G3 finished with $4,321, but its moves lead to $600.',
    );
  });

  test('a pin is named when the game goes another way, and only then', () => {
    const pinned = (record) => ({ ...record, settings: { pin: '5f1a9c2e' } });
    expect(messageOf(openData(pinned(cut('1830', 2, bid(3, 166)))))).toMatch(
      /action 3\. .* older version of its rules/,
    );
    expect(messageOf(openData(pinned(cut('1830', 2, player(3, 'move_token')))))).toContain('older version');
    expect(warningOf(pinned({ ...ended, result: { 1: 5 } }))).toContain('older version of its rules');
    expect(openData(pinned(walkthrough('1830')))).toEqual(expect.not.objectContaining({ problem: expect.anything() }));
  });

  test('a shuffled title with no seed or id names that, even before a move fails', () => {
    const bare = (record) => ({ ...record, id: undefined, settings: undefined });
    expect(messageOf(openData(bare(walkthrough('1822CA'))))).toContain('neither a seed nor an id');
    expect(warningOf(bare(cut('1822CA', 0)))).toContain('neither a seed nor an id');
    expect(warningOf(bare(walkthrough('1830')))).toBeUndefined();
  });
});
