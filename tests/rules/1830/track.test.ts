import { describe, expect, test } from 'vitest';
import { tilesLeft } from '../../../src/engine/index.ts';
import { findTitle } from '../../../src/index.ts';
import { ANN, lay, pass, position, station } from '../../kit/index.ts';

/** A corporation with $500 at the start of its turn. */
const turnOf = (id, { corporations = {}, ...rest } = {}, own = {}) =>
  position('1830', { operating: id, corporations: { [id]: { cash: 500, ...own }, ...corporations }, ...rest });

describe('tiles', () => {
  test('A4.2: one tile a turn, free on open land', () => {
    const game = turnOf('PRR').play(lay('H14', '9:1'));
    expect(game.cash('PRR')).toBe(500);
    expect(game.refusal(lay('H16', '57:1'))).toBe('not-now');
  });

  test.each([
    ['C3.8', 'H16', '57:1', 'tile-not-connected'],
    ['C3.8', 'H14', '9:0', 'tile-not-connected'],
    ['C3.4', 'H14', '57:1', 'wrong-stops'],
    ['C3.2', 'H14', '23:1', 'wrong-color'],
    ['C1.6', 'H12', '57:1', 'hex-takes-no-tiles'],
  ])('%s: PRR may not begin on %s with %s', (_, hex, tile, refusal) => {
    expect(turnOf('PRR').refusal(lay(hex, tile))).toBe(refusal);
  });

  test('C3.1: a tile that has run out cannot be laid', () => {
    const tiles = { B10: '57:0', B16: '57:1', F4: '57:1', H4: '57:1' };
    expect(turnOf('PRR', { tiles }).refusal(lay('H10', '57:1'))).toBe('tile-used-up');
  });

  test('C3.1: a replaced tile goes back to the supply', () => {
    const game = turnOf('PRR', { phase: '3', tiles: { H10: '57:1' } }).play(lay('H10', '14:0'));
    expect(tilesLeft(findTitle('1830').map, game.state.board, '57')).toBe(4);
  });

  test('C3.2: green waits for phase 3', () => {
    const refusalIn = (phase) => turnOf('PRR', { phase, tiles: { H14: '9:1' } }).refusal(lay('H14', '23:1'));
    expect([refusalIn('2'), refusalIn('3')]).toEqual(['color-not-allowed', undefined]);
  });

  test('C3.5: an upgrade keeps the track', () => {
    expect(turnOf('PRR', { phase: '3', tiles: { H14: '9:1' } }).refusal(lay('H14', '25:1'))).toBe('track-lost');
  });

  test('C3.7: no track runs off the map or into the blank side of a gray hex', () => {
    expect(turnOf('CPR').lays('B20')).not.toContain('3:2');
    expect(turnOf('B&O').refusal(lay('J14', '57:1'))).toBe('edge-closed');
    expect(turnOf('B&O').lays('J14')).toEqual(['57:0', '57:3']);
  });

  test('C3.8: a hex with its station takes any rotation that fits', () => {
    expect(turnOf('NYC').lays('E19')).toHaveLength(6);
  });

  test('C3.10: the treasury pays for terrain, without help from the president', () => {
    expect(turnOf('B&O').play(lay('J14', '57:0')).cash('B&O')).toBe(420);
    expect(turnOf('B&O', {}, { cash: 79 }).refusal(lay('J14', '57:0'))).toBe('cannot-pay');
  });

  test('C3.10: terrain is paid for once', () => {
    const game = turnOf('B&O', { phase: '3', tiles: { I17: '7:1' } }).play(lay('I17', '29:1'));
    expect(game.cash('B&O')).toBe(500);
  });

  test('A4.2: a town has no upgrade', () => {
    expect(turnOf('CPR', { phase: '5', tiles: { B20: '4:2' } }).lays('B20')).toEqual([]);
  });

  test('C2.6: a full city blocks the way beyond it, but may itself be upgraded', () => {
    const game = turnOf('PRR', { phase: '3', tiles: { H10: '57:1' }, corporations: { NYC: { stations: ['H10'] } } });
    expect(game.lays('H8')).toEqual([]);
    expect(game.lays('H10')).toContain('14:0');
  });

  test('C2.9: a train that leaves a switch by its common edge has not reached the other branch', () => {
    // On H14, tile 23 joins the east edge to the west and to the north-west.
    const game = turnOf('PRR', { phase: '3', tiles: { H14: '23:4' } });
    expect(game.lays('H16')).not.toEqual([]);
    expect(game.lays('G13')).toEqual([]);
  });

  test('A6.6: New York takes 54 at one rotation, for $80, and NYNH ends up in its second city', () => {
    const game = turnOf('NYNH', { phase: '3' });
    expect(game.lays('G19')).toEqual(['54:0']);
    game.play(lay('G19', '54:0'));
    expect([game.cash('NYNH'), game.stations('NYNH')]).toEqual([420, ['G19/1']]);
  });

  test('A6.7: Baltimore takes only its own tiles', () => {
    const game = turnOf('B&O', { phase: '3' });
    expect(game.lays('I15')).toEqual(['53:0', '53:2', '53:4']);
    expect(game.refusal(lay('I15', '14:0'))).toBe('wrong-label');
  });
});

describe('stations', () => {
  const tiles = { H10: '57:1', H14: '9:1', H16: '57:1' };
  const stationStep = (rest = {}, own = {}) => turnOf('PRR', { tiles, step: 'station', ...rest }, own);

  test("C4.2: the home is placed free in the first turn, and is not that turn's station", () => {
    const game = turnOf('PRR', { tiles }, { turns: 0 });
    expect([game.stations('PRR'), game.cash('PRR')]).toEqual([['H12/0'], 500]);
    expect(game.play(pass).allows(station('H10'))).toBe(true);
  });

  test('C4.1, C4.4: one a turn, at $40 and then $100', () => {
    const game = stationStep().play(station('H10'));
    expect([game.cash('PRR'), game.refusal(station('H16'))]).toEqual([460, 'not-now']);
    expect(
      stationStep({}, { stations: ['H10'] })
        .play(station('H16'))
        .cash('PRR'),
    ).toBe(400);
  });

  test('C4.4: the city must be reached, have room and not hold its station already', () => {
    const game = stationStep({ corporations: { NYC: { stations: ['H10'] } } });
    expect(game.refusal(station('D14'))).toBe('city-not-reached');
    expect(game.refusal(station('H10'))).toBe('city-full');
    expect(game.refusal(station('H12'))).toBe('station-there-already');
  });

  test('C4.3: a home stays reserved for a corporation that has not started', () => {
    const game = stationStep({ tiles: { ...tiles, J14: '57:0' } }, { stations: ['J14'] });
    expect(game.refusal(station('I15'))).toBe('slot-reserved');
  });

  test('F8.6: without the cash for a station there is no station step', () => {
    expect(stationStep({}, { cash: 39 }).step).toBe('trains');
  });
});

describe("Erie's home", () => {
  // NYC runs from Rochester to the east edge of E11.
  const nycNextDoor = (corporations = {}) =>
    turnOf('NYC', { phase: '3', tiles: { E13: '8:1' }, corporations }, { stations: ['D14'] });

  test('pitfall 5, A6.2: before ERIE has placed its home, another may lay the tile but take neither city', () => {
    const corporations = { PRR: { cash: 500, stations: ['D14'] } };
    const tiles = { E13: '8:1', H10: '57:1' };
    const game = position('1830', { phase: '3', operating: 'PRR', tiles, corporations }).play(lay('E11', '59:4'));
    expect(game.choices('place-station')[0].cities).toEqual([{ hex: 'H10', city: 0 }]);
    expect(game.refusal(station('E11', 0))).toBe('hex-claimed');
  });

  test('A6.3: with a tile there, its president first picks either city', () => {
    const game = turnOf('ERIE', { phase: '3', tiles: { E11: '59:4' } }, { turns: 0 });
    expect([game.step, game.refusal(pass)]).toEqual(['pick-city', 'not-now']);
    game.play(station('E11', 1));
    expect([game.stations('ERIE'), game.step, game.cash('ERIE')]).toEqual([['E11/1'], 'track', 500]);
  });

  test('A6.4: without a tile the station goes down unasked, and is lifted by the first tile', () => {
    const game = turnOf('ERIE', { phase: '3' }, { turns: 0 });
    expect([game.stations('ERIE'), game.step]).toEqual([['E11/0'], 'track']);
    expect(game.play(lay('E11', '59:4')).stations('ERIE')).toEqual([]);
    expect(game.play(station('E11', 1)).stations('ERIE')).toEqual(['E11/1']);
  });

  test("pitfall 6: whoever lays the tile chooses ERIE's city, and the prompt and the log name that chooser", () => {
    const game = nycNextDoor({ ERIE: { shares: [0, 6] } }).play(lay('E11', '59:4'));
    expect(game.decision).toMatchObject({ step: 'pick-city', actor: 'NYC', awaited: ANN });
    expect(game.choices('place-station')).toMatchObject([{ by: 'NYC', corporation: 'ERIE', cost: 0 }]);
    game.play(station('E11', 1));
    expect(game.events('station-placed')).toMatchObject([{ corporation: 'ERIE', chooser: 'NYC', city: 1 }]);
  });

  test('C3.12: that choice is not its station of the turn, so it may take the other city', () => {
    const game = nycNextDoor({ ERIE: {} }).play(lay('E11', '59:4'), station('E11', 1), station('E11', 0));
    expect(game.stations('NYC')).toContain('E11/0');
  });
});
