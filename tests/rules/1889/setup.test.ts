import { describe, expect, test } from 'vitest';
import { ANN, BEN, bid, buyPrivate, CY, lay, opening, pass, position, using } from '../../kit/index.ts';

const BEGINNER = { beginner_game: true };

describe('the set-up', () => {
  test.each([
    [2, 420, 'TR MF ER SMR DR'],
    [3, 420, 'TR MF ER SMR DR SIR'],
    [4, 420, 'TR MF ER SMR DR SIR UTF'],
    [5, 390, 'TR MF ER SMR DR SIR UTF'],
  ])('J1.1, J1.2: %i players have ¥%i each, and bid for %s', (players, cash, lots) => {
    const game = opening('1889', { players });
    expect([game.cash(ANN), game.cash('bank'), game.state.lots.join(' ')]).toEqual([cash, 7000 - players * cash, lots]);
  });

  test('J2.1: TR gets cheaper while nothing is sold, though some privates are left out', () => {
    const game = opening('1889', { players: 2 }).play(pass, pass, buyPrivate('TR', 15));
    expect(game.owner('TR')).toBe(ANN);
  });

  test('J2.1: the auction ends with the last private, and none brings a share', () => {
    const game = opening('1889', { players: 2 }).play(bid('DR', 65), buyPrivate('TR', 20), buyPrivate('MF', 30));
    game.play(buyPrivate('ER', 40), buyPrivate('SMR', 50));
    expect([game.round, game.actor, game.owner('DR'), game.events('share-bought')]).toEqual(['stock 1', BEN, ANN, []]);
  });
});

describe('the beginner game', () => {
  test('J7.2: the seed deals the privates, each is paid for, and the first player opens a stock round', () => {
    const game = opening('1889', { options: BEGINNER, seed: 1 });
    expect(['DR', 'SIR', 'ER'].map((id) => game.owner(id))).toEqual([ANN, BEN, CY]);
    expect([ANN, BEN, CY].map((player) => game.cash(player))).toEqual([360, 330, 380]);
    expect([game.round, game.actor]).toEqual(['stock 1', ANN]);
  });

  test.each([
    [2, 'DR SIR'],
    [4, 'DR ER SIR SMR'],
    [5, 'DR ER SIR SMR TR'],
    [6, 'DR ER MF SIR SMR TR'],
  ])('J7.1: %i players hold %s', (players, ids) => {
    const { companies } = opening('1889', { options: BEGINNER, players }).state;
    expect(companies.map(({ id }) => id).sort()).toEqual(ids.split(' '));
  });

  test('J7.3: they pay their own revenue, and count at their own price', () => {
    const game = opening('1889', { options: BEGINNER, seed: 1 }).skipToRound('stock 2');
    expect([game.cash(BEN), game.worth(BEN)]).toEqual([355, 445]);
  });

  test('J7.3: they have no power, block nothing and cannot be sold', () => {
    const game = position('1889', {
      options: BEGINNER,
      players: 6,
      phase: '3',
      operating: 'KO',
      privates: { TR: ANN, MF: ANN, DR: ANN },
      corporations: { KO: { cash: 200 } },
    });
    expect(game.decision.choices.filter(({ power }) => power)).toEqual([]);
    expect(game.refusal(using('MF', lay('G10', '437:0')))).toBe('no-such-power');
    expect(game.refusal(buyPrivate('TR', 20))).toBe('company-not-for-corporation');
    expect(game.play(lay('K4', '440:0')).step).not.toBe('track');
  });

  test('J7.4: only it has the further tiles', () => {
    const tiled = (options) => position('1889', { options, operating: 'IR', corporations: { IR: {} } });
    expect([{}, BEGINNER].map((options) => tiled(options).allows(lay('E2', 'Beg6:4')))).toEqual([false, true]);
  });
});
