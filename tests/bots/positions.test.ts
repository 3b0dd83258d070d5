import { describe, expect, test } from 'vitest';
import { botMove, playGame, playOn } from '../../src/bots/index.ts';
import { corporationOf, hasRoute, newGame, play, sharesOf } from '../../src/index.ts';
import { ANN, BEN, position } from '../kit/index.ts';

const effort = 0.03;
const passive = { move: () => undefined };
const FOUR = ['Ann', 'Ben', 'Cy', 'Di'];

/** Ann is the bot. The others pass unless told otherwise. */
function stockRound(game, level, others = passive) {
  const seats = game.players.map(({ id }) => (id === ANN ? level : others));
  return playOn(game, seats, { effort, until: ({ round }) => round.kind !== 'stock' }).game;
}

function operatingTurn(game, level) {
  const { index, number } = game.round;
  const until = ({ round }) => round.kind !== 'operating' || round.index !== index || round.number !== number;
  return playOn(
    game,
    game.players.map(() => level),
    { effort, until },
  ).game;
}

/** Who got each private in an auction, and for how much. */
function auction(seats, seed) {
  const { save } = playGame({ title: '1830', players: FOUR, seed }, seats, {
    effort,
    until: ({ stockRound }) => stockRound > 0,
  });
  const game = newGame(save.setup);
  const sales = {};
  for (const { action } of save.log) {
    play(game, action);
    for (const event of game.events) if (event.type === 'company-bought') sales[event.company] = event;
  }
  return sales;
}

/** Bids once on a private and then only moves the auction along. */
const bidder = (company, price) => ({
  move({ game, player, choices }) {
    const isNew = game.bids.every((bid) => bid.company !== company || (bid.player !== player && bid.price < price - 4));
    if (isNew && choices.some((choice) => choice.type === 'bid' && choice.company === company)) {
      return { type: 'bid', by: player, company, price };
    }
    const first = choices.find((choice) => choice.type === 'buy-company');
    return first && { type: 'buy-company', by: player, company: first.company, price: first.min };
  },
});

const grabs = (corporation) => ({
  move({ player, choices }) {
    const share = choices.find((choice) => choice.type === 'buy-share' && choice.corporation === corporation);
    return share && { type: 'buy-share', by: player, corporation, from: share.from };
  },
});

const dumps = (corporation) => ({
  move({ game, player, choices }) {
    const sale = choices.find((choice) => choice.type === 'sell-shares' && choice.corporation === corporation);
    const isPresident = corporationOf(game, corporation).president === player;
    return sale && isPresident
      ? { type: 'sell-shares', by: player, corporation, shares: sale.blocks.at(-1) }
      : undefined;
  },
});

const EAST = { J14: '57:0', F20: '1:0', F22: '57:1' };

describe.each(['club', 'master'])('%s', (level) => {
  test.each([
    ['CA', 165, 1],
    ['CA', 165, 3],
    ['MH', 115, 1],
    ['MH', 115, 2],
  ])('does not let %s go for $%i, from seat %i', (company, least, seat) => {
    const seats = FOUR.map((_, place) => (place === seat ? level : place === 0 ? bidder(company, least) : passive));
    expect(auction(seats, seat)[company].buyer).toBe(seat);
  });

  test.each([
    ['CS', 55],
    ['CS', 70],
    ['DH', 95],
    ['DH', 120],
  ])('leaves %s to somebody who bids $%i', (company, price) => {
    expect(auction([bidder(company, price), level, level, level], 1)[company]).toMatchObject({ buyer: 0, price });
  });

  test('pays about what people do for CA and MH, and no more for the cheap privates', () => {
    const auctions = [1, 2, 3, 4, 5, 6].map((seed) => auction([level, level, level, level], seed));
    for (const [company, usual] of Object.entries({ CS: 47, DH: 86, MH: 134, CA: 208 })) {
      const mean = auctions.reduce((sum, sales) => sum + sales[company].price, 0) / auctions.length;
      expect(mean, company).toBeLessThan(1.1 * usual);
      if (usual > 100) expect(mean, company).toBeGreaterThan(0.9 * usual);
    }
  });

  test.each([
    ['1830', 'B&O', { phase: '4', tiles: EAST }, [2, 5, 0]],
    ['1830', 'B&O', { phase: '5', tiles: EAST }, [3, 4, 1]],
    ['1830', 'NYNH', { phase: '6', tiles: EAST }, [2, 6, 0]],
    ['1822CA', 'GWR', { phase: '5', stockRound: 7 }, [3, 4, 0]],
    ['1822CA', 'ICR', { phase: '6', stockRound: 8 }, [2, 4, 1]],
  ])('%s: sells out of a looted %s before it is dumped (%#)', (title, id, setting, shares) => {
    const { state: game } = position(title, {
      ...setting,
      cash: [200, 200, 200],
      corporations: { [id]: { shares, cash: 1 } },
    });
    expect(corporationOf(stockRound(game, level, dumps(id)), id).president).toBe(BEN);
  });

  test.each([
    ['1830', 'B&O', { phase: '3', tiles: EAST }, [3, 3, 0], ['3']],
    ['1830', 'NYNH', { phase: '4', tiles: EAST }, [4, 3, 0], ['4']],
    ['1830', 'B&O', { phase: '5', tiles: EAST }, [4, 4, 0], ['5']],
    ['1822CA', 'GWR', { phase: '4', stockRound: 6 }, [3, 3, 0], ['4']],
    ['1822CA', 'GT', { phase: '3', stockRound: 5 }, [2, 2, 0], ['3']],
  ])('%s: keeps the presidency of %s with its full treasury (%#)', (title, id, setting, shares, trains) => {
    const corporations = { [id]: { par: 90, shares, cash: 900, trains } };
    const { state: game } = position(title, { ...setting, cash: [450, 900, 0], corporations });
    expect(corporationOf(stockRound(game, level, grabs(id)), id).president).toBe(ANN);
  });

  test.each([
    ['1830', 'B&O', { phase: '4', tiles: EAST }, { price: 40, pool: 4 }],
    ['1830', 'NYNH', { phase: '5', tiles: EAST }, { price: 67, pool: 2 }],
    ['1830', 'B&M', { phase: '6', tiles: EAST }, { price: 30, pool: 5 }],
    ['1822CA', 'GWR', { phase: '5', stockRound: 7 }, { price: 45, pool: 3 }],
  ])(
    '%s: buys too little of %s, which has no train and no cash, to be left with it (%#)',
    (title, id, setting, market) => {
      const corporations = { [id]: { ...market, shares: [0, 3, 0], cash: 5 } };
      const { state: game } = position(title, { ...setting, cash: [250, 100, 100], corporations });
      expect(sharesOf(corporationOf(stockRound(game, level), id), ANN)).toBeLessThan(2);
    },
  );

  test.each([
    ['NYNH', '5', 'trains'],
    ['NYNH', '6', 'track'],
    ['B&O', '6', 'track'],
    ['C&O', '5', 'track'],
  ])('keeps a penniless %s without a route, and so without the duty to buy, in phase %s', (id, phase, step) => {
    const corporations = { [id]: { cash: 90 }, PRR: { shares: [0, 6, 0], trains: ['5'] } };
    const { state: game } = position('1830', { phase, cash: [120, 500, 500], corporations, operating: id, step });
    const after = operatingTurn(game, level);
    expect([hasRoute(after, id), corporationOf(after, id).trains, after.players[ANN].cash]).toEqual([false, [], 120]);
  });

  test('dumps a corporation whose train it cannot pay for', () => {
    const corporations = { 'B&O': { shares: [4, 3, 0], cash: 1 } };
    const { state: game } = position('1830', { phase: '6', tiles: EAST, cash: [50, 900, 300], corporations });
    expect(corporationOf(stockRound(game, level), 'B&O').president).toBe(BEN);
  });

  test('over the holding limit, sells the corporation that is over it', () => {
    const corporations = { 'B&O': { shares: [7, 1, 0], trains: ['5'] }, PRR: { shares: [1, 6, 0], trains: ['5'] } };
    const { state: game } = position('1830', { phase: '5', tiles: EAST, corporations });
    expect(botMove({ level, game, player: ANN, effort }).actions).toMatchObject([{ corporation: 'B&O', shares: 1 }]);
  });

  test('sells its private to its corporation for the top price', () => {
    const corporations = { 'B&O': { cash: 700, trains: ['3', '3'] } };
    const spec = {
      phase: '3',
      tiles: EAST,
      cash: [0, 0, 0],
      corporations,
      privates: { CA: ANN },
      operating: 'B&O',
      step: 'trains',
    };
    expect(operatingTurn(position('1830', spec).state, level).players[ANN].cash).toBe(320);
  });
});

test('a bot that is told of a refusal makes no such offer again', () => {
  const corporations = { PRR: { cash: 50 }, 'B&O': { shares: [0, 6, 0], trains: ['3'] } };
  const { state: game } = position('1830', { phase: '3', corporations, operating: 'PRR', step: 'trains' });
  const offers = (refused) =>
    Array.from(
      { length: 200 },
      (_, seed) => botMove({ level: 'random', game, player: ANN, seed, refused }).actions[0],
    ).filter(({ type }) => type === 'buy-train');
  const [offer] = offers([]);
  expect(offer).toMatchObject({ train: '3-0' });
  expect(offers([offer])).toEqual([]);
});
