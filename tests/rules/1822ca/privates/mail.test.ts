import { describe, expect, test } from 'vitest';
import { ANN, attach, ONTARIO, payOut, PRAIRIE, priced, run, track, turnOf } from '../kit.ts';

const carrier = (contracts, started, spec = {}, id = 'GWR') =>
  turnOf(id, started, {
    step: 'run',
    tiles: ONTARIO,
    privates: Object.fromEntries(contracts.map((contract) => [contract, id])),
    ...spec,
  });

describe.each(['P22', 'P23'])('%s: a large contract', (id) => {
  test("B10.12: pays half of a route's two ends, so a further town lowers it", () => {
    const game = carrier([id], { trains: ['4'] }, { phase: '4' });
    const mail = (path) => priced(game, `4: ${path}`).mail;
    expect([mail('AC23/0 AB24/0 AA25/0'), mail('AC23/0 AB24/0 AA25/0 Z26/0')]).toEqual([35, 25]);
  });

  test('B10.12: takes plain values, even from an E that earns the destination bonus', () => {
    const game = carrier([id], { trains: ['E'], destination: 0 }, { phase: '7' });
    expect(priced(game, 'E: AB24/0 AA25/0 Z26/0 Z28/0')).toMatchObject({ revenue: 120, mail: 20 });
  });

  test('pitfall 16: pays nothing for the LP, even with a town or the grain train', () => {
    const game = carrier([id], { trains: ['LP', 'G'] }, { tiles: PRAIRIE }, 'CNoR');
    expect(priced(game, 'LP: N16/0 M17/0').mail).toBe(0);
    expect(priced(game.play(attach('G', 'LP')), 'LP: N16/0 M17/0 L16/0').mail).toBe(0);
  });
});

describe.each(['P24', 'P25'])('%s: a small contract', (id) => {
  test('B10.12, pitfall 16: pays by the phase, even for the LP in one city', () => {
    const mail = (phase) => priced(carrier([id], { trains: ['LP'] }, { phase }), 'LP: AB24/0').mail;
    expect([...'34567'].map(mail)).toEqual([20, 20, 30, 30, 40]);
  });

  test('BP22.1: pays nothing when no train runs', () => {
    expect(
      carrier([id], { trains: ['LP'] })
        .play(run())
        .cash('GWR'),
    ).toBe(0);
  });
});

test('B10.12: a 5-train from a $60 city to a town brings $35, and with the LP $35 + $30', () => {
  const game = carrier(
    ['P22', 'P24'],
    { trains: ['5', 'LP'], stations: ['AG17'] },
    { phase: '5', tiles: track('AG17/0 AF16/0') },
  );
  expect([priced(game, '5: AG17/0 AF16/0').mail, priced(game, '5: AG17/0 AF16/0', 'LP: AG17/0').mail]).toEqual([
    35, 65,
  ]);
});

test('BP22.2: with all four, each route carries the best that is left', () => {
  const game = carrier(['P22', 'P23', 'P24', 'P25'], { trains: ['3', '3'] });
  expect(priced(game, '3: AC23/0 AB24/0', '3: AB24/0 AA25/0').mail).toBe(30 + 25);
  expect(priced(game, '3: AC23/0 AB24/0', '3: AB24/0 AA25/0 Z26/0').mail).toBe(30 + 20);
});

test('B10.12: mail goes to the treasury, and is nothing to the dividend or the price', () => {
  const game = carrier(['P22'], { trains: ['3'], shares: [6, 4] }).play(run('3: AC23/0 AB24/0 AA25/0'), payOut);
  expect([game.cash('GWR'), game.cash(ANN), game.price('GWR')]).toEqual([35, 754, 100]);
});
