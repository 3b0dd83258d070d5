import { expect, test } from 'vitest';
import { tilesLeft } from '../../../src/engine/index.ts';
import { titleOf } from '../../../src/index.ts';
import { lay, midGame, run, station } from './kit.ts';

const TO_WASHINGTON = { G7: '9:1', F8: 'X1:0' };
const turnOf = (id, started, more) =>
  midGame({ corporations: { [id]: { cash: 200, ...started } }, operating: id, ...more });
const designs = (lays) => [...new Set(lays.map((each) => each.split(':')[0]))];

test('K4.1: an upgrade of plain track must add a line that the corporation reaches', () => {
  const game = turnOf('B&O', {}, { phase: '3', tiles: { G7: '9:1' } });
  // B&O comes into G7 by edge 4. The branch of the first leaves edge 1, which it could reach only by turning round.
  expect(game.refusal(lay('G7', '24:1'))).toBe('upgrade-of-no-use');
  expect(game.allows(lay('G7', '23:4'))).toBe(true);
});

test('K4.2: plain yellow tiles never run out, and gray ones come in phase D', () => {
  const inPhase = (phase) => turnOf('PRR', {}, { phase, tiles: { F2: '611:4' } });
  const { state } = inPhase('6');
  expect(['7', '8', '9'].map((tile) => tilesLeft(titleOf(state).map, state.board, tile))).toEqual(
    Array(3).fill(Infinity),
  );
  expect([designs(inPhase('6').lays('F2')), designs(inPhase('D').lays('F2'))]).toEqual([[], ['915']]);
});

test.each([
  [undefined, 'X1'],
  ['X1:0', 'X2'],
  ['X2:0', 'X6'],
  ['X6:0', 'X8'],
])('K4.3: Washington goes from %s to %s', (old, next) => {
  const game = turnOf('B&O', {}, { phase: 'D', tiles: { G7: '9:1', ...(old && { F8: old }) } });
  expect(designs(game.lays('F8'))).toEqual([next]);
});

test('K4.4: Baltimore’s green tile costs $40 and keeps the cities apart, with B&O’s home on its track', () => {
  const game = turnOf('B&O', {}, { phase: '3' });
  expect(designs(game.lays('H6'))).toEqual(['X3', 'X4', 'X5']);
  game.play(lay('H6', 'X3:2'));
  expect([game.cash('B&O'), game.stations('B&O')]).toEqual([160, ['H6/1']]);
});

test('K4.4: only B&O’s city is reserved, and the brown tile merges the two with the reservation', () => {
  const tiles = { H4: '57:0', H6: 'X3:5' };
  const merging = turnOf('SRR', { stations: ['H6/1'] }, { phase: '5', tiles }).play(lay('H6', 'X7:3'));
  expect(merging.stations('SRR')).toEqual(['H4/0', 'H6/0']);
  const contents = merging.state.board.sites[titleOf(merging.state).map.findHex('H6').index];
  expect(contents.reservations).toEqual([{ corporation: 'B&O', city: 0 }]);

  const around = { H4: '15:0', G5: '7:4', G3: '4:2', F2: '15:5', F4: '9:0', F6: '8:3', G7: '8:2', H6: 'X3:5' };
  const game = turnOf('SRR', {}, { phase: '3', tiles: around, step: 'station' });
  expect([game.refusal(station('H6', 0)), game.refusal(station('H6', 1))]).toEqual(['slot-reserved', undefined]);
});

test('K4.5: PLE runs from its red home, and no route has both halves of Pittsburgh', () => {
  const game = turnOf('PLE', { trains: ['3'] }, { phase: '3', tiles: { B4: '3:2' }, step: 'run' });
  expect(game.refusal(run('3: A3/0 B4/0 B2/0'))).toBe('route-area-twice');
  expect(game.play(run('3: A3/0 B4/0')).events('ran')[0].run.revenue).toBe(60);
});

test.each([
  ['2', '2', 30],
  ['3', '3', 40],
  ['4', '4', 40],
  ['5', '5', 50],
  ['6', '6', 50],
  ['D', '5', 60],
])('K4.6: in phase %s Norfolk pays a %s-train $%i', (phase, train, value) => {
  const game = turnOf('C&O', { trains: [train] }, { phase, tiles: { G13: '57:2' }, step: 'run' });
  expect(game.play(run(`${train}: G13/0 H14/0`)).events('ran')[0].run.revenue).toBe(20 + value);
});

test('the best run is compulsory only with the option', () => {
  const idleRun = (options) =>
    turnOf('B&O', { trains: ['2'] }, { options, tiles: TO_WASHINGTON, step: 'run' }).refusal(run());
  expect([idleRun({}), idleRun({ must_run_best_routes: true })]).toEqual([undefined, 'not-the-best-run']);
});
