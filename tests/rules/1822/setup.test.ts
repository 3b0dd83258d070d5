import { describe, expect, test } from 'vitest';
import { contentsAt, hexOf } from '../../../src/engine/index.ts';
import {
  ANN,
  BEN,
  bid,
  buy,
  buyTrain,
  convert,
  endRound,
  issue,
  opening,
  par,
  pass,
  payOut,
  PLUS,
  sell,
  slots,
  stockRound,
  turnOf,
  using,
  withhold,
} from './kit.ts';

const pile = (game, letter) => game.state.lots.filter((lot) => lot.startsWith(letter)).join(' ');
const privates = (title, setup) =>
  pile(opening(title, setup), 'P')
    .split(' ')
    .map((id) => Number(id.slice(1)))
    .sort((a, b) => a - b);
const cellOf = (game, id) => [game.corporation(id).cell.row, game.corporation(id).cell.column];

describe('the lots', () => {
  test('G1.1 minors 25 to 30 are out of the game, and their homes are free', () => {
    const game = opening('1822', { players: 2 });
    expect([game.cash(ANN), game.state.lots.length]).toEqual([900, 24 + 10 + 18]);
    expect(game.state.boxes).toEqual(expect.arrayContaining(['M24', 'C1', 'P1']));
    const kept = ({ state }) =>
      contentsAt(state.board, hexOf(state, 'E6')).reservations.map(({ corporation }) => corporation);
    expect([kept(game), kept(opening('1822', { options: PLUS }))]).toEqual([['CR'], ['27', 'CR']]);
  });

  test('G9.1, G10.2 1822+ removes three privates, and each box has its own stack', () => {
    const game = opening('1822', { seed: 33845, options: { plus_expansion: true } });
    expect(pile(game, 'P')).toBe('P1 P13 P3 P14 P19 P4 P12 P10 P21 P11 P2 P5 P18 P16 P6 P7 P15 P9');
    expect(pile(game, 'M')).toMatch(/^M24 M6 M12 M15 M23 M21 M25 /);
    expect(game.state.boxes.slice(-3)).toEqual(['P1', 'P12', 'P18']);
    const single = opening('1822', {
      seed: 33845,
      options: { plus_expansion: true, plus_expansion_single_stack: true },
    });
    expect(single.state.boxes.slice(-3)).toEqual(['P1', 'P13', 'P3']);
    expect(privates('1822', { options: PLUS })).toHaveLength(21);
    for (let seed = 0; seed < 30; seed++)
      expect(privates('1822', { seed, options: { plus_expansion: true } })).toContain(5);
  });

  test('G9.2 a box whose stack has run out stays empty', () => {
    const game = stockRound({
      options: PLUS,
      privates: Object.fromEntries([1, 3, 4, 13, 14, 19].map((number) => [`P${number}`, BEN])),
    });
    expect(endRound(game).state.boxes.filter((lot) => lot.startsWith('P'))).toHaveLength(2);
  });

  test('G9 the options of 1822+ do nothing without it', () => {
    const options = { plus_expansion_no_removals: true, plus_expansion_single_stack: true };
    expect(opening('1822', { options }).state.lots).toEqual(opening('1822').state.lots);
  });

  test('G8.2, G9 the scenarios and their variants have their own privates and first minor', () => {
    expect(pile(opening('1822-NRS', { players: 4, seed: 890141070 }), 'M')).toBe(
      'M16 M3 M29 M27 M10 M8 M9 M7 M26 M6 M2 M28 M5 M4 M15 M1',
    );
    expect(privates('1822-NRS', { players: 2 })).toEqual([1, 2, 3, 4, 6, 7, 8, 9, 11, 12]);
    expect(privates('1822-MRS', { players: 2, options: { starter: true } })).toEqual([
      1, 2, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14,
    ]);
    const both = { players: 5, options: { starter: true, advanced: true } };
    expect(privates('1822-MRS', both)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]);
    expect([opening('1822-MRS', both), opening('1822-MRS')].map(({ state }) => state.boxes[0])).toEqual(['M14', 'M24']);
  });

  test('G8.2 a scenario’s L costs £50, and £70 to convert in phase 2', () => {
    const game = turnOf('7', { cash: 200, trains: [] }, { title: '1822-MRS', phase: '2', step: 'trains' });
    expect(game.play(buyTrain('L'), convert).cash('7')).toBe(80);
  });
});

test('G1.2 LNWR costs its founder nothing, and starts in London and Manchester even where that is full', () => {
  const full = { stations: ['I22'], par: 60 };
  const game = stockRound({ phase: '3', privates: { C1: ANN }, cash: [0], corporations: { MR: full, LYR: full } }).play(
    par('LNWR', 100),
  );
  expect([game.cash('LNWR'), game.shares(ANN, 'LNWR')]).toEqual([100, 1]);
  expect(endRound(game).stations('LNWR')).toEqual(['I22/0', 'M38/3']);
  expect(slots(game, 'I22')).toBe(3);
});

describe('the market', () => {
  test('G2.1 a dividend turns the corner at either end of a row', () => {
    const at = (price) =>
      turnOf('LYR', { price, trains: ['2'] }, { step: 'run', tiles: { H23: '57:2' } }).skipTo('dividend');
    expect(cellOf(at([14, 4]).play(payOut), 'LYR')).toEqual([13, 5]);
    expect(cellOf(at([4, 0]).play(withhold), 'LYR')).toEqual([5, 0]);
  });

  test.each([
    [
      [4, 4],
      [3, 4],
    ],
    [
      [3, 4],
      [4, 5],
    ],
    [
      [0, 20],
      [0, 20],
    ],
  ])('G2.2 a sold-out major goes from %j to %j', (price, to) => {
    expect(
      cellOf(endRound(stockRound({ phase: '3', corporations: { GWR: { price, shares: [6, 4] } } })), 'GWR'),
    ).toEqual(to);
  });

  test('G2.3, G2.4 anybody’s sale costs a row for each share, and he may sell again at the new price', () => {
    const game = stockRound({ players: 2, phase: '3', cash: [0], corporations: { GWR: { shares: [3, 6] } } });
    expect([game.play(sell('GWR', 2)).cash(ANN), game.price('GWR')]).toEqual([200, 80]);
    expect([game.play(sell('GWR')).cash(ANN), game.price('GWR')]).toEqual([280, 70]);
  });

  test('G2.3 an issue is paid after its fall, which stops at the foot of the column', () => {
    const game = turnOf('GWR', { price: [8, 10], trains: ['3'] }, { step: 'shares' }).play(issue(3));
    expect([game.cash('GWR'), cellOf(game, 'GWR')]).toEqual([360, [8, 10]]);
    expect(
      turnOf('GWR', { trains: ['3'] }, { step: 'shares' })
        .play(issue(2))
        .cash('GWR'),
    ).toBe(160);
  });

  test('G2.4 a president borrows only when he has sold all that he can', () => {
    const game = turnOf('7', {}, { phase: '5', step: 'trains', cash: [0], corporations: { GWR: { shares: [2, 6] } } });
    expect(game.play(sell('GWR')).refusal(buyTrain('5'))).toBe('sell-before-loan');
    expect(game.play(sell('GWR'), buyTrain('5')).state.players[ANN].debt).toBe(465);
  });
});

describe('the end', () => {
  test('G6.1 a broken bank adds no round', () => {
    const game = turnOf('24', { trains: ['2'] }, { bank: 1 }).skipToRound('over');
    expect([game.state.ending, game.state.round.number]).toEqual(['bank', 2]);
  });

  test.each(['1822', '1822-MRS', '1822-NRS'])('G6.1 %s ends if nobody bids in the first round', (title) => {
    expect(opening(title).play(pass, pass, pass).state.ending).toBe('no-bids');
    expect(opening(title).play(bid('P1', 0), pass, pass, pass, pass).state.ending).toBeNull();
  });
});

test.each([
  [false, 'power-used'],
  [true, undefined],
])('G7.11 with tax_haven_multiple %s, a second share for the Tax Haven meets %s', (multiple, refusal) => {
  const trains = ['3'];
  const game = stockRound({
    phase: '3',
    options: { tax_haven_multiple: multiple },
    privates: { P16: ANN },
    corporations: { GWR: { trains }, MR: { trains } },
  });
  game
    .play(using('P16', buy('GWR')))
    .skipToRound('stock 3')
    .skipTo('stock', ANN);
  game.state.companies = game.state.companies.map((haven) => ({ ...haven, cash: 100 }));
  game.state.bank -= 100;
  expect(game.refusal(using('P16', buy('MR')))).toBe(refusal);
});
