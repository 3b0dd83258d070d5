import { describe, expect, test } from 'vitest';
import { ANN, BEN, buyPrivate, lay, pass, turnOf, using } from '../kit.ts';

const MAJOR = ['GWR'];
const ANY = ['GWR', '14'];

/** What the next operating round of phase 3 pays a private's owner. */
function income(id, owner) {
  const game = turnOf('GWR', {}, { step: 'shares', privates: { [id]: owner } });
  const before = game.cash(owner);
  return game.play(pass).cash(owner) - before;
}

const mayTake = (id, corporation, phase) =>
  turnOf(corporation, {}, { phase: String(phase), privates: { [id]: BEN } }).allows(buyPrivate(id));

// Who may acquire it, from which phase, and what it pays a player and a corporation. With no last figure it closes.
describe.each([
  [['P1'], MAJOR, 5, 5],
  [['P2'], ANY, 1, 0],
  [['P3', 'P4'], MAJOR, 2, 0],
  [['P5', 'P6'], MAJOR, 5, 10],
  [['P7'], MAJOR, 3, 10, 20],
  [['P8'], ANY, 2, 30],
  [['P9'], ANY, 2, 15],
  [['P10', 'P13', 'P19', 'P20', 'P21'], MAJOR, 3, 10, 10],
  [['P12', 'P29', 'P30'], ANY, 1, 10, 10],
  [['P14', 'P15', 'P16', 'P17', 'P18'], ANY, 1, 10, 0],
  [['P22', 'P23', 'P24', 'P25'], MAJOR, 3, 10, 0],
  [['P26', 'P27'], MAJOR, 3, 10],
  [['P28'], ANY, 3, 10, 0],
])('BP0.2: the terms of %j', (ids, takers, phase, toPlayer, toCorporation?) => {
  test.each(ids)('who acquires %s, and when', (id) => {
    expect(ANY.filter((corporation) => mayTake(id, corporation, phase))).toEqual(takers);
    expect([...Array(6).keys()].map((index) => index + 1).find((first) => mayTake(id, 'GWR', first))).toBe(phase);
  });

  test.each(ids)('what %s pays', (id) => {
    const taken = turnOf('GWR', {}, { phase: '5', privates: { [id]: BEN } }).play(buyPrivate(id));
    const paysCorporation = taken.owner(id) === 'GWR' ? income(id, 'GWR') : undefined;
    expect([income(id, BEN), paysCorporation]).toEqual([toPlayer, toCorporation]);
  });
});

describe('B6.5: acquiring privates', () => {
  const offered = () =>
    turnOf('GWR', {}, { tiles: { AB24: '57:1' }, privates: { P12: BEN, P21: ANN, P11: ANN, C1: ANN } });

  test("takes any number for nothing, a rival's with his consent, and never P11 or a concession", () => {
    const game = offered();
    expect(game.choices('buy-company')).toMatchObject([
      { company: 'P12', consent: [BEN], max: 0 },
      { company: 'P21', consent: undefined, max: 0 },
    ]);
    expect([game.play(buyPrivate('P12'), buyPrivate('P21')).step, game.cash(BEN)]).toEqual(['track', 700]);
  });

  test('BP0.4: a power works once that step is over, and never for a player', () => {
    const extra = using('P21', lay('AA25', '621:1'));
    const game = offered();
    expect(game.refusal(extra)).toBe('power-needs-corporation');
    expect([game.play(buyPrivate('P21')).refusal(extra), game.play(pass).allows(extra)]).toEqual([
      'power-not-now',
      true,
    ]);
  });
});
