import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { bestBy } from '../../src/bots/reasons.ts';
import { UNLIMITED } from '../../src/bots/track/earnings.ts';
import { layOptions } from '../../src/bots/track/lays.ts';
import { CARE } from '../../src/bots/track/lookahead.ts';
import { profileOf } from '../../src/bots/track/profile.ts';
import { turnAfter } from '../../src/bots/track/rehearsal.ts';
import { bestRun, bestRunFor, copyGame, corporationOf, decision, hexOf } from '../../src/engine/index.ts';
import { operating, reachesStop, reachOf } from '../../src/engine/index.ts';
import { openFile } from '../../src/records/index.ts';
import { position, turnOf } from '../rules/1822ca/kit.ts';

/** NYC is to lay a tile, and its diesel earns $200. */
const { game: stalled } = openFile(readFileSync(new URL('positions/stops-building.json', import.meta.url)));

const bestLay = (game, care, roundsLeft = 8) =>
  bestBy(layOptions(game, decision(game).choices, { care, roundsLeft }), ({ value }) => value);

/** The operating corporation lays some tiles, and nobody else moves. */
function built(start, care, tiles) {
  const lays = [];
  let game = start;
  while (lays.length < tiles) {
    const lay = bestLay(game, care, tiles + 4 - lays.length);
    if (lay.action.type === 'pass') break;
    lays.push(lay);
    game = turnAfter(game, lay.action);
  }
  return { game, lays };
}

const reaches = (game, hex) => reachesStop(reachOf(game, operating(game).id), hexOf(game, hex), 0);

describe.each(Object.entries(CARE))('a %s planner', (_name, care) => {
  test('extends a diesel’s route by four lays, two of them on one hex', () => {
    const { game, lays } = built(stalled, care, 4);
    expect(lays.map(({ action }) => action.hex)).toEqual(['G17', 'H18', 'H18', 'I17']);
    expect(bestRun(game).revenue).toBeGreaterThanOrEqual(care === CARE.hasty ? 400 : 410);
  });

  test('states what the tile that ends a plan adds to the run', () => {
    const { game } = built(stalled, care, 3);
    const { action, reason } = bestLay(game, care);
    const gain = bestRun(turnAfter(game, action)).revenue - bestRun(game).revenue;
    expect(reason).toEqual({ code: 'track-earns', figures: { gain } });
  });

  test('begins no plan that the game leaves no time for', () => {
    const { action } = bestLay(stalled, care, 0);
    const gain = action.type === 'pass' ? Infinity : bestRun(turnAfter(stalled, action)).revenue - 200;
    expect(gain).toBeGreaterThan(0);
  });

  test('connects a remote corporation', () => {
    const corporations = { CPR: { trains: ['5'], cash: 400 } };
    const { game } = built(position('1830', { phase: '5', operating: 'CPR', corporations }).state, care, 7);
    expect(bestRun(game).revenue).toBeGreaterThanOrEqual(120);
  });

  test('builds a major to its destination', () => {
    const { state } = turnOf('CNoR', { trains: ['4'], cash: 400 }, { phase: '4' });
    expect(reaches(built(state, care, 20).game, 'C15')).toBe(true);
  });

  test('builds a major to its president’s minor, and not to a rival’s', () => {
    const toMinor = (shares) => {
      const major = { trains: ['3'], cash: 200, destination: 0 };
      const { state } = turnOf('CNoR', major, { corporations: { 19: { shares } } });
      return reaches(built(state, care, 12).game, 'V18');
    };
    expect([toMinor([1, 0, 0]), toMinor([0, 1, 0])]).toEqual([true, false]);
  });
});

test('a lay that helps other corporations is worth less where rivals own them', () => {
  const { game } = built(stalled, CARE.steady, 1);
  const valueWith = (shares) => {
    const draft = copyGame(game);
    for (const other of draft.corporations) if (other !== operating(draft)) other.shares = shares;
    return bestLay(draft, CARE.steady).value;
  };
  const unowned = valueWith([0, 0, 0, 0]);
  expect(valueWith([6, 0, 2, 2])).toBeLessThan(unowned);
  expect(valueWith([0, 6, 0, 0])).toBeGreaterThan(unowned);
});

describe('a profile', () => {
  const figures = (profile) => [2, 5, UNLIMITED].flatMap((reach) => [profile.now(reach, 0), profile.soon(reach, 1)]);

  test('gives what a lone train earns', () => {
    for (const corporation of stalled.corporations) {
      const [{ name }] = corporation.trains;
      const earned = profileOf(stalled, corporation).now(Number(name) || UNLIMITED, 0);
      expect(earned).toBe(bestRunFor(stalled, corporation).revenue);
    }
  });

  test('outlasts a lay elsewhere, and no other', () => {
    const { game } = built(stalled, CARE.hasty, 1);
    const isKept = (id) => profileOf(stalled, corporationOf(stalled, id)) === profileOf(game, corporationOf(game, id));
    expect([isKept('C&O'), isKept('NYC')]).toEqual([true, false]);
  });

  test('is the same whichever boards came before', () => {
    for (let tiles = 0; tiles <= 4; tiles++) {
      const { game } = built(stalled, CARE.hasty, tiles);
      const unseen = copyGame(game);
      unseen.board = { ...game.board, sites: game.board.sites.map((site) => ({ ...site })) };
      for (const corporation of game.corporations)
        expect(figures(profileOf(game, corporation))).toEqual(figures(profileOf(unseen, corporation)));
    }
  });
});
