import { describe, expect, test } from 'vitest';
import { BEN, buyPrivate, buyTrain, endRound, stockRound, turnOf } from '../kit.ts';

describe.each([
  ['P8', 10],
  ['P9', 5],
])('%s', (id, rate) => {
  const owned = (phase, started, spec = {}) =>
    endRound(stockRound({ phase, bank: 1000, privates: { [id]: BEN }, corporations: { 14: started }, ...spec }));

  test(`BP8.1, BP8.2: pays $${rate} times the phase, and the bank puts as much on the card`, () => {
    const game = owned('4', {});
    expect([game.cash(BEN), game.cash('bank')]).toEqual([700 + 4 * rate, 1000 - 8 * rate]);
    expect(game.worth(BEN)).toBe(game.cash(BEN));
  });

  test('BP8.3: gives all its credit to the corporation that acquires it, and closes', () => {
    const game = owned('3', { trains: ['3'] })
      .skipToRound('operating 2.2')
      .play(buyPrivate(id));
    expect([game.cash('14'), game.owner(id)]).toEqual([6 * rate, undefined]);
  });

  test('BP8.4: closes in phase 7, and its credit goes back to the bank', () => {
    const game = owned('6', { cash: 750 }, { depot: { 6: 1 } })
      .skipTo('trains')
      .play(buyTrain('7'));
    expect([game.owner(id), game.cash('bank')]).toEqual([undefined, 1750 - 6 * rate]);
  });

  test('BP8.4: closes in its bid box too', () => {
    const game = turnOf('14', { cash: 750 }, { phase: '6', step: 'trains', depot: { 6: 0 }, lots: [id] });
    expect([game.state.boxes.includes(id), game.play(buyTrain('7')).state.lots.includes(id)]).toEqual([true, false]);
  });
});
