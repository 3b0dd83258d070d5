import { describe, expect, test } from 'vitest';
import { playOn } from '../../src/bots/index.ts';
import { corporationOf } from '../../src/index.ts';
import { ANN, ONTARIO, position, PRAIRIE, track, turnOf } from '../rules/1822ca/kit.ts';

const effort = 0.01;
const passive = { move: () => undefined };
const EMPTY = {};
const CROWSNEST = track('N16/0 M17/0 L16/0 K15/0 J16/0 I17/0 H16/0 G15/0 F16 E15');
const YELLOWHEAD = track('G11/0 F12 E11 D12/0 D14/0 C15/0');
const without = (tiles, gap) => Object.fromEntries(Object.entries(tiles).filter(([hex]) => hex !== gap));

/** The next turn of a corporation whose president holds one private. */
function turnWith(level, company, id, phase, tiles, started = {}) {
  const { state } = turnOf(
    id,
    { cash: 100, trains: [phase], ...started },
    { phase, tiles, privates: { [company]: ANN } },
  );
  const until = ({ round }) => round.kind !== 'operating' || round.number !== state.round.number;
  const { game, log } = playOn(state, [level, passive, passive], { effort, until });
  return { corporation: corporationOf(game, id), actions: log.map(({ action }) => action) };
}

describe.each(['club', 'master'])('%s in 1822CA', (level) => {
  test.each([
    ['P1', '5P', 'GWR', '5', ONTARIO],
    ['P2', 'LP', 'GWR', '3', ONTARIO],
    ['P3', '2P', 'GWR', '3', ONTARIO],
    ['P4', '2P', 'GWR', '4', ONTARIO],
    ['P5', 'P', 'CNoR', '5', PRAIRIE],
    ['P6', 'P', 'CNoR', '6', { ...PRAIRIE, N16: 'W1:0' }],
    ['P26', 'G', 'CNoR', '3', PRAIRIE],
    ['P27', 'G', 'CNoR', '4', PRAIRIE],
  ])('takes %s for its %s, and runs it', (company, name, id, phase, tiles) => {
    const { corporation, actions } = turnWith(level, company, id, phase, tiles, id === 'GWR' ? { destination: 0 } : {});
    const running = actions.flatMap(
      (action) => action.routes?.map(({ train }) => train) ?? (action.train && action.car),
    );
    expect(running).toContain(corporation.trains.find((train) => train.name === name).id);
  });

  test.each([
    ['P7', '3'],
    ['P8', '6'],
    ['P9', '6'],
    ['P22', '3'],
    ['P23', '4'],
    ['P24', '3'],
    ['P25', '4'],
  ])('brings the money of %s to its major in phase %s', (company, phase) => {
    const { actions } = turnWith(level, company, 'GWR', phase, ONTARIO);
    expect(actions).toContainEqual({ type: 'buy-company', by: 'GWR', company, price: 0 });
  });

  test.each(['P8', 'P9'])('keeps %s while its income still grows', (company) => {
    const { actions } = turnWith(level, company, 'GWR', '3', ONTARIO);
    expect(actions.map(({ type }) => type)).not.toContain('buy-company');
  });

  test.each([
    ['P10', 'CNoR', '3', PRAIRIE, { trains: ['3', '3', '3'], cash: 0 }],
    ['P12', 'GWR', '2', { ...ONTARIO, Z26: '3:3' }, { trains: ['3'], cash: 0 }],
    ['P13', 'CNoR', '3', PRAIRIE],
    ['P14', 'GT', '3', track('AC21/1 AC19 AD18/0')],
    ['P15', 'GT', '3', track('AC21/1 AC19 AD18/0 AD16/0 AE15/0')],
    ['P16', 'CPR', '3', EMPTY],
    ['P17', 'QMOO', '3', EMPTY],
    ['P18', 'CNoR', '3', PRAIRIE],
    ['P19', 'CNoR', '4', without(CROWSNEST, 'F16'), { stations: ['G15'], cash: 0 }],
    ['P20', 'CNoR', '4', without(YELLOWHEAD, 'E11'), { stations: ['G11'], cash: 0 }],
    ['P21', 'CNoR', '3', EMPTY],
    ['P28', 'GWR', '6', ONTARIO, { available: 0, cash: 400 }],
    ['P29', 'GWR', '4', without(ONTARIO, 'Z26'), { trains: ['3'], cash: 0 }],
    ['P30', 'GWR', '3', without(ONTARIO, 'Z26'), { cash: 0 }],
  ])('uses the power of %s with %s in phase %s', (company, id, phase, tiles, started) => {
    const { actions } = turnWith(level, company, id, phase, tiles, started);
    expect(actions.map(({ power }) => power)).toContain(company);
  });

  test('doubles its cash with P7 where that puts it first', () => {
    const { state } = position('1822CA', { phase: '3', cash: [4, 5, 3], privates: { P7: ANN } });
    const until = ({ round }) => round.kind === 'choices';
    const { game } = playOn(state, [passive, passive, passive], { until });
    const { log } = playOn(game, [level, passive, passive], { effort, until: (now) => !until(now) });
    expect(log.map(({ action }) => action)).toEqual([{ type: 'choose', by: ANN, option: 'double-cash' }]);
  });

  test('buys a share with the Tax Haven', () => {
    const corporations = { GWR: { shares: [6, 0, 0], trains: ['5', '5'], cash: 300 } };
    const { state } = position('1822CA', { phase: '5', cash: [120, 0, 0], privates: { P11: ANN }, corporations });
    const { log } = playOn(state, [level, level, level], { effort, until: ({ round }) => round.kind !== 'stock' });
    expect(log.map(({ action }) => action.power)).toContain('P11');
  });
});
