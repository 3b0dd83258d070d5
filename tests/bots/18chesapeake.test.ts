import { describe, expect, test } from 'vitest';
import { botMove, playOn } from '../../src/bots/index.ts';
import { midGame } from '../rules/18chesapeake/kit.ts';

describe.each(['novice', 'club', 'master'])('%s in 18Chesapeake', (level) => {
  test('does not ask for the last share of its rival’s corporation', () => {
    const corporations = { 'B&O': { shares: [3, 6], pool: 1, trains: ['5'], cash: 900 } };
    const { state } = midGame({ players: 2, phase: '5', cash: [85], corporations, tiles: { G7: '9:1', F8: 'X6:0' } });
    const { actions } = botMove({ level, game: state, player: 0, effort: 0.01 });
    expect(actions[0].type).not.toBe('buy-share');
  });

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
