import { expect, test } from 'vitest';
import { choose, lay, ONTARIO, pass, priced, revenues, sawmillOn, track, turnOf, using } from '../kit.ts';

const OPEN = choose('open-sawmill');
const CLOSED = choose('closed-sawmill');
const owner = (id, started, spec) => turnOf(id, started, { privates: { P13: id }, ...spec });

test('BP13.1, BP13.2: P13 marks a hex for nothing, closes, and the choice follows at once', () => {
  const game = owner('GWR', {}, {}).play(sawmillOn('H8'));
  expect([game.owner('P13'), game.step, game.allows(pass)]).toEqual([undefined, 'power-choice', false]);
  expect([game.play(OPEN).step, game.cash('GWR')]).toEqual(['track', 0]);
});

test('BP13.3: a white hex with a town or a plain city', () => {
  const { hexes } = owner('GWR', {}, { tiles: { Z26: '8:4' } }).choices('mark-hex')[0];
  const barred = ['AC21', 'N16', 'AA25', 'G15', 'Z28', 'AB24', 'AN6', 'AO3', 'AC23', 'AA27', 'Z26'];
  expect([...barred, 'D10', 'G13', 'AG13', 'H8'].filter((hex) => hexes.includes(hex))).toEqual([
    'D10',
    'G13',
    'AG13',
    'H8',
  ]);
});

test.each([
  ['an open', OPEN, 80, 60],
  ['a closed', CLOSED, 70, 40],
])("BP13.4: %s sawmill, for its builder and for a rival's minor", (_, choice, own, rival) => {
  const corporations = { 14: { shares: [0, 2], trains: ['3'] } };
  const game = owner('GWR', { trains: ['3'], stations: ['Z28'] }, { step: 'run', tiles: ONTARIO, corporations });
  expect(revenues(game.play(sawmillOn('Z26'), choice), '3: Z28/0 Z26/0 AA25/0')).toEqual([own]);
  expect(revenues(game.skipTo('run', '14'), '3: AA25/0 Z26/0')).toEqual([rival]);
});

test('B10.11: one route gets it, the last of equals, and the mail does not', () => {
  const spec = { step: 'run', tiles: ONTARIO, privates: { P13: 'GWR', P22: 'GWR' } };
  const game = owner('GWR', { trains: ['3', '2'], stations: ['Z28'] }, spec).play(sawmillOn('Z26'), OPEN);
  const { routes, mail } = priced(game, '3: AB24/0 AA25/0 Z26/0', '2: Z28/0 Z26/0');
  expect([routes.map(({ revenue }) => revenue), mail]).toEqual([[60, 50], 15]);
});

const NORTH = 'C15/0 D14/0 D12/0 D10/0';
const pacific = (started, hex) =>
  owner('PGE', { trains: ['E', '5'], ...started }, { phase: '7', step: 'run', tiles: track(NORTH) }).play(
    sawmillOn(hex),
    OPEN,
  );

test("pitfall 17: an E-train gets it doubled, and only at its owner's station", () => {
  expect(revenues(pacific({ stations: ['D10'] }, 'D10'), `E: ${NORTH}`)).toEqual([2 * (60 + 20 + 20)]);
  expect(revenues(pacific({ stations: ['D10'] }, 'D14'), `E: ${NORTH}`)).toEqual([2 * (60 + 20)]);
});

test('B10.11: on the destination it is doubled with the destination bonus', () => {
  const game = pacific({ destination: 0 }, 'D10');
  expect([revenues(game, `5: ${NORTH}`), revenues(game, '5: D14/0 D12/0 D10/0')]).toEqual([[110 + 20 + 40], [50 + 20]]);
  expect(revenues(game, `E: ${NORTH}`, `5: ${NORTH}`)).toEqual([160 + 40 + 80, 110]);
});

test('BP13.4, BP13.5: it outlasts an upgrade, and its town cannot be removed', () => {
  const game = owner('GWR', { trains: ['3'] }, { tiles: ONTARIO, privates: { P13: 'GWR', P29: 'GWR' } }).play(
    sawmillOn('Z26'),
    OPEN,
  );
  expect(game.refusal(using('P29', lay('Z26', '80:4')))).toBe('power-not-there');
  expect(revenues(game.play(lay('Z26', '143:4')).skipTo('run'), '3: AB24/0 AA25/0 Z26/0')).toEqual([80]);
});
