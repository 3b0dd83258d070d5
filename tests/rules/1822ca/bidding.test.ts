import { describe, expect, test } from 'vitest';
import { tokensLeft } from '../../../src/families/1822/rules/stock/bidding.ts';
import { biddingOutlook } from '../../../src/families/1822/rules/stock/outlook.ts';
import { freeCash, trainsLeft } from '../../../src/index.ts';
import {
  ANN,
  BEN,
  bid,
  buy,
  buyPrivate,
  certificatesOfAnn,
  CY,
  discard,
  endRound,
  opening,
  pass,
  sell,
  stockRound,
} from './kit.ts';

const lots = ['M1', 'M2', 'M3', 'M4', 'M5', 'M7', 'C1', 'C2', 'C3', 'P2', 'P3', 'P11'];
const auction = (spec = {}) => stockRound({ lots, ...spec });
const removed = (game) => game.events('trains-removed').map(({ train, count }) => `${count} × ${train}`);

describe('bids', () => {
  test('B2.5: the first is at least $100, or $0 for a private, and a raise at least $5', () => {
    const game = auction();
    expect([bid('M1', 95), bid('C1', 95), bid('M1', 102), bid('M5', 100)].map((move) => game.refusal(move))).toEqual([
      'too-little',
      'too-little',
      'bid-multiple',
      'lot-not-on-sale',
    ]);
    game.play(bid('P2', 0), pass);
    expect([game.refusal(bid('P2', 0)), game.allows(bid('P2', 5))]).toEqual(['too-little', true]);
  });

  test('B2.6: only a leading bid ties up money', () => {
    const game = auction().play(bid('M1', 500));
    expect([game.cash(ANN), freeCash(game.state, ANN)]).toEqual([700, 200]);
    expect([game.allows(bid('M2', 200)), game.refusal(bid('M2', 205))]).toEqual([true, 'cash-committed']);
    expect(freeCash(game.play(pass, bid('M1', 505)).state, ANN)).toBe(700);
  });

  test('B2.7: nobody raises his own lead', () => {
    expect(auction().play(bid('M1', 100)).refusal(bid('M1', 105))).toBe('already-leading');
  });

  test('B2.2: the third bid ends the turn', () => {
    const game = auction().play(bid('M1', 100), bid('M2', 100));
    expect([game.actor, game.play(bid('P2', 0)).actor]).toEqual([ANN, BEN]);
  });

  test('B2.8: a beaten token stays on its lot, and serves for a raise there', () => {
    const game = auction({ players: 6 }).play(bid('P2', 0), bid('P3', 0), bid('M1', 100), bid('M1', 105), pass);
    game.skipTo('stock', ANN);
    expect([game.refusal(bid('M2', 100)), game.allows(bid('M1', 110))]).toEqual(['no-bidding-token', true]);
  });

  test('B2.3: after a bid he may sell and bid again, but not buy', () => {
    const game = auction({ phase: '2', corporations: { GWR: {}, GT: { shares: [0, 2] } } }).play(bid('M1', 100));
    expect(game.refusal(buy('GT'))).toBe('bid-this-turn');
    expect(game.play(sell('GWR'), bid('M2', 700)).cash(ANN)).toBe(800);
  });

  test('B2.9: a leading bid counts as a certificate', () => {
    const game = auction({ players: 7, privates: certificatesOfAnn(10) }).play(bid('P11', 0));
    expect(game.refusal(bid('P2', 0))).toBe('certificate-limit');
  });

  test('pitfall 11: at the certificate limit there is no bid on the Tax Haven', () => {
    expect(auction({ players: 7, privates: certificatesOfAnn(11) }).refusal(bid('P11', 0))).toBe('certificate-limit');
  });

  test('B2.1: the round ends when all have passed in succession', () => {
    const game = auction().play(pass, pass, bid('M1', 100), pass, pass, pass);
    expect([game.round, game.play(pass).round]).toEqual(['stock 2', 'operating 2.1']);
  });
});

describe('the end of the round', () => {
  test('B4.2: the leader pays the bank, and a beaten bid lapses', () => {
    const game = endRound(auction().play(bid('P2', 40), bid('M1', 100), pass, bid('P2', 45), bid('C1', 110), pass));
    expect([game.owner('P2'), game.owner('C1'), game.state.bids]).toEqual([BEN, BEN, []]);
    // B3.3: the concession has paid its first $10.
    expect([game.cash(ANN), game.cash(BEN)]).toEqual([600, 555]);
  });

  test.each([
    ['1', 135, 50, 100],
    ['2', 135, 60, 120],
    ['3', 135, 60, 135],
    ['2', 260, 100, 200],
    ['5', 260, 100, 260],
  ])('B4.3: in phase %s a bid of $%i starts a minor at $%i with $%i', (phase, price, par, treasury) => {
    const game = endRound(auction({ phase }).play(bid('M1', price)));
    expect([game.president('1'), game.price('1'), game.cash('1'), game.cash(ANN)]).toEqual([
      ANN,
      par,
      treasury,
      700 - price,
    ]);
  });

  test('B4.3: the highest bid operates first, and between equals the lower box', () => {
    const game = endRound(auction().play(bid('M3', 100), bid('M2', 100), bid('M4', 105)));
    expect(game.state.round.order).toEqual(['4', '2', '3']);
  });

  test('B4.4: each unsold minor removes an L, and slides to a lower box', () => {
    const game = endRound(auction().play(bid('M1', 100), bid('M3', 100)));
    expect([trainsLeft(game.state, 0), game.state.boxes.slice(0, 4)]).toEqual([20, ['M2', 'M4', 'M5', 'M7']]);
  });

  test('B4.4: it removes no other train', () => {
    const game = endRound(auction({ phase: '2', depot: { L: 1 } }).play(bid('M1', 100)));
    expect([removed(game), game.phase]).toEqual([['1 × L'], '2']);
  });

  test('B4.5: the unsold minor in box 1 leaves, with one more train', () => {
    const game = endRound(auction().play(bid('M2', 100)));
    expect([removed(game), game.phase, game.corporation('1').closed]).toEqual([['4 × L'], '1', true]);
    expect(game.state.boxes.slice(0, 4)).toEqual(['M3', 'M4', 'M5', 'M7']);
  });

  test('B4.5: with no bid and three L-trains left, they and a 3 go, and phase 3 begins', () => {
    const game = endRound(auction({ depot: { L: 3 }, corporations: { 14: { trains: ['L'] } } }));
    expect([removed(game), game.phase, game.trains('14'), game.state.round.of]).toEqual([
      ['3 × L', '1 × 3'],
      '3',
      [],
      2,
    ]);
  });

  test('B15.4: a concession just won closes if the removed train starts phase 5', () => {
    const game = endRound(auction({ phase: '4', depot: { 4: 0 } }).play(bid('C1', 100)));
    expect([game.phase, game.owner('C1'), game.cash(ANN)]).toEqual(['5', undefined, 600]);
    expect(game.state.lots.filter((lot) => lot.startsWith('C'))).toEqual([]);
  });

  test('pitfall 9: a lower limit brings discards before anybody acquires a private', () => {
    const corporations = { 11: { trains: ['3'] }, 14: { price: 50, trains: ['3', '3'] } };
    const game = endRound(auction({ phase: '3', depot: { 3: 0 }, corporations, privates: { P12: ANN } }));
    expect([game.phase, game.step, game.actor]).toEqual(['4', 'discard', '14']);
    expect(game.allows({ ...buyPrivate('P12'), by: '11' })).toBe(false);
    expect([game.play(discard('14', '3')).step, game.actor, game.discarded]).toEqual(['acquire-privates', '11', ['3']]);
  });

  test('B4.8: a sold-out major rises, and a minor does not', () => {
    const corporations = { GWR: { shares: [6, 4] }, GT: { shares: [6, 3], pool: 1 }, 14: {} };
    const game = endRound(auction({ phase: '2', corporations }));
    expect(['GWR', 'GT', '14'].map((id) => game.price(id))).toEqual([110, 100, 100]);
  });

  test('B4.9: the players are ordered by cash, equals keep their order, and debt is ignored', () => {
    const game = endRound(auction({ cash: [600, 500, 550], debt: [0, 0, 900] }).play(bid('M1', 100)));
    expect(game.state.order).toEqual([CY, ANN, BEN]);
  });

  test.each([
    ['1', 1],
    ['2', 2],
  ])('B4.10: in phase %s a set has %i operating rounds', (phase, rounds) => {
    expect(endRound(auction({ phase }).play(bid('M1', 100))).state.round.of).toBe(rounds);
  });
});

describe('a first stock round without a bid', () => {
  test('B4.1: ends the whole game', () => expect(endRound(opening('1822CA')).state.ending).toBe('no-bids'));

  test.each(['1822CA-ERS', '1822CA-WRS'])('B18.4: removes five L-trains in %s', (title) => {
    const game = endRound(opening(title));
    expect([game.round, removed(game)]).toEqual(['stock 2', ['5 × L']]);
  });
});

describe('the outlook of a round', () => {
  test('tells what its end will bring', () => {
    const game = auction({ phase: '2', depot: { L: 2 } }).play(
      bid('M2', 100),
      bid('P2', 0),
      pass,
      bid('M2', 150),
      pass,
    );
    expect([ANN, BEN, CY].map((player) => tokensLeft(game.state, player))).toEqual([4, 5, 6]);
    expect(biddingOutlook(game.state)).toEqual({
      trainsRemoved: ['L', 'L', '3'],
      minorRemoved: 'M1',
      nextOrder: [ANN, CY, BEN],
    });
    expect([removed(endRound(game)), game.state.order]).toEqual([
      ['2 × L', '1 × 3'],
      [ANN, CY, BEN],
    ]);
  });

  test('removes no minor once box 1 has a bid', () => {
    const { state } = auction().play(bid('M1', 100));
    expect(biddingOutlook(state)).toMatchObject({ trainsRemoved: ['L', 'L', 'L'], minorRemoved: null });
    expect(trainsLeft(state, 0)).toBe(22);
  });
});
