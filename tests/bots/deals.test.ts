import { describe, expect, test } from 'vitest';
import { botConsents, botCounterOffer, botMove, hints, playGame, playOn } from '../../src/index.ts';
import { ANN, BEN, bid, buyPrivate, CY, opening, pass, position } from '../kit/index.ts';
import { nameMinor, turnOf } from '../rules/1822ca/kit.ts';
import { Room } from '../match/kit.ts';

const LEVELS = ['novice', 'club', 'master'];
const EAST = { J14: '57:0', F20: '1:0', F22: '57:1' };
const effort = 0.02;

/** Ben's rich PRR is buying trains. Ann has B&O, with a 3-train and a new 4-train, and two privates. */
const shopping = () =>
  position('1830', {
    phase: '4',
    tiles: EAST,
    corporations: {
      PRR: { shares: [0, 6, 0], cash: 1000 },
      'B&O': { shares: [6, 0, 0], trains: ['3', '4'], cash: 400 },
    },
    privates: { DH: ANN, CA: ANN },
    operating: 'PRR',
    step: 'trains',
  });
const train = (name, price) => ({ type: 'buy-train', by: 'PRR', train: `${name}-0`, name, price });
const company = (by, id, price) => ({ type: 'buy-company', by, company: id, price });

/** Ann's PRR must buy a $300 train with $100. She has $50, CA, and no share that she can sell. */
const forced = (more = {}) =>
  position('1830', {
    phase: '3',
    depot: { 3: 0 },
    operating: 'PRR',
    step: 'trains',
    tiles: { H10: '57:1', ...EAST },
    cash: [50, 600, 1500],
    privates: { CA: ANN },
    corporations: {
      PRR: { cash: 100, shares: [2, 1, 1] },
      'B&O': { shares: [0, 6, 0], trains: ['3', '3'], cash: 700 },
    },
    ...more,
  });

describe.each(LEVELS)('%s', (level) => {
  const answer = (game, player, action) =>
    botConsents({ level, game, player, action }) || (botCounterOffer({ level, game, player, action }) ?? false);

  test.each([
    ['a new $300 train', train('4', 75), 340],
    ['an older $180 train', train('3', 45), 120],
    ['CA, for which its own corporation could pay $320', company('PRR', 'CA', 83), 320],
    ['DH', company('PRR', 'DH', 70), 140],
  ])('does not sell %s cheaply, and names a price below which haggling finds nothing', (_, offer, least) => {
    const { state: game } = shopping();
    const price = answer(game, ANN, offer);
    expect(price).toBeGreaterThanOrEqual(least);
    expect(answer(game, ANN, { ...offer, price: price - 1 })).toBe(price);
    expect(answer(game, ANN, { ...offer, price })).toBe(true);
  });

  test('names no price that the buyer could not pay', () => {
    const { state: game } = shopping();
    game.corporations.find(({ id }) => id === 'PRR').cash = 200;
    expect(answer(game, ANN, train('4', 200))).toBe(false);
  });

  test('buys a private that its corporation can take, but not at any price, and pays little for one that it cannot', () => {
    const corporations = { 'B&O': { shares: [0, 6, 0], trains: ['3', '3'], cash: 700 } };
    const spec = { phase: '3', stockRound: 3, tiles: EAST, cash: [100, 900, 900], corporations, privates: { CA: ANN } };
    const { state: game } = position('1830', spec);
    expect(answer(game, BEN, company(BEN, 'CA', 160))).toBe(true);
    expect(answer(game, BEN, company(BEN, 'CA', 320))).toBeLessThan(240);
    expect(answer(game, CY, company(CY, 'CA', 320))).toBeLessThan(160);
  });

  test('offers a private to each player at a fair price before it goes bankrupt', () => {
    const { state: game } = forced();
    const refused = [];
    const next = () => botMove({ level, game, player: ANN, effort, refused }).actions[0];
    while (next().type !== 'bankrupt') refused.push(next());
    expect(refused.filter(({ type }) => type === 'buy-company')).toEqual([
      company(CY, 'CA', 160),
      company(BEN, 'CA', 160),
    ]);
  });

  test('is saved by a buyer, unless the bankruptcy would make that one the winner', () => {
    const willing = { move: () => undefined, consents: ({ action }) => action.type === 'buy-company' };
    const until = ({ step }) => step !== 'trains';
    const { game } = playOn(forced().state, [level, willing, willing], { effort, until });
    expect([game.ending, game.corporations[0].trains.length]).toEqual([null, 1]);
    expect(answer(forced().state, CY, company(CY, 'CA', 1))).toBe(false);
  });

  test('comes back into a contest for a private that is still cheap', () => {
    const table = opening('1830').play(bid('CS', 45), pass, pass, bid('CA', 165), bid('CA', 170), bid('CA', 175));
    table.play(buyPrivate('SV', 20), buyPrivate('DH', 70), buyPrivate('MH', 110), pass, bid('CA', 180), pass);
    expect(botMove({ level, game: table.state, player: ANN, effort }).actions).toMatchObject([
      { type: 'bid', price: 185 },
    ]);
  });

  test('exchanges MH at the start of the turn in which its corporation’s train will close it', () => {
    const corporations = { 'B&O': { shares: [6, 0, 0], cash: 460 }, NYC: { shares: [0, 6, 0], trains: ['4'] } };
    const spec = { phase: '4', depot: { 4: 0 }, tiles: EAST, corporations, privates: { MH: ANN }, operating: 'B&O' };
    const { state: game } = position('1830', spec);
    game.events = [{ type: 'turn-began', corporation: 'B&O', president: ANN }];
    expect(botMove({ level, game, player: ANN, effort }).actions).toMatchObject([{ type: 'buy-share', power: 'MH' }]);
  });

  test('agrees to stop only once the result is settled, whether it leads or not', () => {
    const stops = (game) =>
      game.players.map(({ id }) => answer(game, id, { type: 'end-game', by: (id + 1) % game.players.length }));
    const request = { title: '1830', players: ['Ann', 'Ben', 'Cy'], seed: 1 };
    const early = playGame(request, ['novice', 'novice', 'novice'], { until: ({ stockRound }) => stockRound === 3 });
    expect(stops(early.game)).toEqual([false, false, false]);
    expect(stops(settled().state)).toEqual([true, true, true]);
  });
});

/** Ann is thousands ahead, and the bank is nearly empty. */
function settled() {
  const corporations = { 'B&O': { shares: [6, 1, 1], trains: ['6'] } };
  const table = position('1830', { phase: '6', stockRound: 8, tiles: EAST, cash: [8000, 1200, 1200], corporations });
  expect(table.state.bank).toBeLessThan(2000);
  return table;
}

test('a hint names the offer that would avert a bankruptcy', () => {
  expect(hints(forced().state, ANN)[0]).toMatchObject({ actions: [{ by: CY }], reason: { code: 'averts-bankruptcy' } });
});

test('a bot whose minor has been named with its consent accepts every way of paying', () => {
  const spec = {
    step: 'minor',
    tiles: { AB24: '57:1', AA25: '621:1' },
    corporations: { 14: { price: 60, shares: [0, 2] } },
  };
  const table = turnOf('GWR', { price: 70, cash: 200, trains: ['3'] }, spec).play(nameMinor('14'));
  const [{ ways }] = table.choices('pay-for-minor');
  const accepts = ({ shares }) =>
    botConsents({
      level: 'master',
      game: table.state,
      player: BEN,
      action: { type: 'pay-for-minor', by: 'GWR', shares },
    });
  expect(ways.map(accepts)).toEqual([true, true, true]);
});

describe('at the table', () => {
  test('a counter-offer is kept for the one who asked, and binds the bot', () => {
    const room = new Room(shopping(), { bots: ['club', null, null] });
    const offer = (price) => room.send(BEN, { type: 'move', actions: [company('PRR', 'CA', price)] }).think();
    expect(offer(83).match.state.declined).toMatchObject({ by: ANN, price: 320 });
    expect(offer(320).game.companies).toContainEqual(expect.objectContaining({ id: 'CA', owner: 'PRR' }));
  });

  test('bots are asked before the game is ended, and refuse while it is open', () => {
    const bots = [null, 'novice', 'master'];
    const open = new Room(opening('1830'), { bots }).send(ANN, { type: 'end' }).think();
    expect([open.game.ending, open.match.state.declined.by]).toEqual([null, BEN]);
    expect(new Room(settled(), { bots }).send(ANN, { type: 'end' }).think().game.ending).toBe('agreement');
  });
});
