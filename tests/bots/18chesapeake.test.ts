import { describe, expect, test } from 'vitest';
import { playOn } from '../../src/bots/index.ts';
import { midGame } from '../rules/18chesapeake/kit.ts';

describe.each(['novice', 'club', 'master'])('%s in 18Chesapeake', (level) => {
  test.each([
    ['C-P', 'PRR', { F2: '57:1' }, ['H2', 'I3']],
    ['B&S', 'PRR', { F2: '57:0' }, ['F4', 'G5']],
    ['C&OC', 'C&O', { G13: '14:2', C3: '9:1', B4: '69:0' }, ['D2']],
  ])('builds with %s', (power, id, tiles, hexes) => {
    const corporations = { [id]: { cash: 400, trains: ['3'] } };
    const { state } = midGame({ phase: '3', privates: { [power]: id }, corporations, tiles, operating: id });
    const { log } = playOn(state, [level, level, level], { effort: 0.01, until: ({ step }) => step === 'run' });
    const lays = log.map(({ action }) => action).filter(({ type }) => type === 'lay-tile');
    expect(lays.map((lay) => lay.power)).toContain(power);
    expect(lays.map(({ hex }) => hex)).toEqual(expect.arrayContaining(hexes));
  });
});
