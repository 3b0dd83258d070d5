import { describe, expect, test } from 'vitest';
import { aboutToRun, emptyMap } from '../../bench/staging.ts';
import { changeContents, hexOf, type Station } from '../../src/engine/board/board.ts';
import { seatStation } from '../../src/engine/board/stations.ts';
import type { Game } from '../../src/engine/game/state.ts';
import { corporationOf, operatingRoundOf } from '../../src/engine/game/lookup.ts';
import { bestRun, bestRunFor } from '../../src/engine/routes/search/best-run.ts';
import { expectBest } from './agreement.ts';
import { charteredAsPlaced } from './positions.ts';

type Tiles = Record<string, [tile: string, rotation: number]>;
type Stations = Record<string, Station['kind']>;

function position(title: string, phase: string, id: string, tiles: Tiles, stations: Stations, trains: string[]): Game {
  const game = emptyMap(title, phase);
  for (const [hex, [tile, rotation]] of Object.entries(tiles))
    changeContents(game, hexOf(game, hex), { tile, rotation });
  for (const [hex, kind] of Object.entries(stations))
    seatStation(game, hexOf(game, hex), { corporation: id, city: 0, kind });
  return aboutToRun(charteredAsPlaced(game, id), id, trains);
}

/** In phase 5: Kamloops (D14, $40), then Vancouver (C15, $50), then Seattle (C17, $50), and whatever else is laid. */
const westCoast = (trains: string[], tiles: Tiles = {}) =>
  position('1822CA', '5', 'CNoR', { D14: ['63', 0], ...tiles }, { D14: 'home', C15: 'destination' }, trains);

const ends = (path: readonly string[]) => [path[0], path.at(-1)].sort().join(' ');

test('pitfall 19: only one train earns the destination bonus, so the other goes elsewhere', () => {
  // Alone, each would run from Kamloops to Vancouver for $140, and there is track for both.
  const { routes } = expectBest(westCoast(['2', '2'], { C13: ['7', 5] }), 240);
  expect(routes.map(({ path, revenue }) => [ends(path), revenue]).sort()).toEqual([
    ['C15/0 C17/0', 100],
    ['C15/0 D14/0', 140],
  ]);
});

test('pitfall 20: an E-train uses the same track as another train, and takes the doubled bonus', () => {
  const { routes } = expectBest(westCoast(['3', 'E']), 420);
  expect(routes.map(({ train, path, revenue }) => [train, ends(path), revenue]).sort()).toEqual([
    ['3-0', 'C17/0 D14/0', 140],
    ['E-1', 'C15/0 D14/0', 280],
  ]);
});

test('B10.5: two E-trains do not share track', () => {
  expect(expectBest(westCoast(['E', 'E']), 280).routes).toHaveLength(1);
});

test('B10.4: two local trains take different cities', () => {
  expectBest(westCoast(['L', 'LP']), 90);
});

test('C2.4: two trains cross one edge where it has two lanes', () => {
  const { routes } = expectBest(
    position('1822CA', '5', 'CNoR', { AB24: ['B2', 0] }, { AB24: 'home' }, ['2', '2', '2']),
    200,
  );
  expect(routes.map(({ path }) => ends(path))).toEqual(['AB24/0 AC23/0', 'AB24/0 AC23/0']);
});

test('A6.8: one run cannot use both Altoona and its bypass', () => {
  const tiles: Tiles = { H10: ['57', 1], H14: ['9', 1], H16: ['57', 1] };
  const stations: Stations = { H10: 'home', H16: 'ordinary' };
  expect(expectBest(position('1830', '2', 'NYC', tiles, stations, ['2']), 40).routes[0]?.path).toContain('H12');
  expectBest(position('1830', '2', 'NYC', tiles, stations, ['2', '2']), 60);
});

test.each([
  ['no train', westCoast([])],
  ['only a car', westCoast(['P'])],
  ['no station', position('1822CA', '5', 'CNoR', {}, {}, ['2'])],
  ['no track', position('1830', '2', 'NYC', {}, { E19: 'home' }, ['2'])],
])('a corporation with %s has a proved run of nothing', (_, game) => {
  expect(expectBest(game, 0).routes).toEqual([]);
});

describe('cars', () => {
  // Chilliwack (D16) is a town beyond Seattle, which only the 3-train with the Pullman can add.
  const pullman = () => westCoast(['3', 'LP', 'P'], { D16: ['4', 1] });

  test('with `attach`, the Pullman goes where it earns most', () => {
    expect(expectBest(pullman(), 250).attachments).toEqual([{ car: 'P-2', train: '3-0' }]);
  });

  test('without it, nothing is attached', () => {
    expect(bestRun(pullman())).toMatchObject({ revenue: 240, attachments: [] });
  });

  test('an answer that has been given stands', () => {
    const game = pullman();
    const attachments = (operatingRoundOf(game).attachments = [{ car: 'P-2', train: null }]);
    expect(bestRun(game, { attach: true })).toMatchObject({ revenue: 240, attachments });
  });

  test('a corporation that is not operating can be asked about', () => {
    const game = aboutToRun(pullman(), 'CPR', []);
    const given = [{ car: 'P-2', train: '3-0' }];
    expect(bestRunFor(game, corporationOf(game, 'CNoR'), { given })).toMatchObject({
      revenue: 250,
      attachments: given,
    });
  });
});

test('B10.12: the mail is reported beside the revenue', () => {
  const game = westCoast(['3']);
  game.companies = [{ id: 'P22', owner: 'CNoR', uses: 0, cash: 0, shares: [] }];
  expect(expectBest(game, 190).mail).toBe(45);
});

test('of lineups that earn the same, the one with more mail is taken', () => {
  // Regina ($30) lies between two elevators. The Pullman adds the second, but forgoes the $10 bonus of the first.
  const tiles: Tiles = { K13: ['4', 0], K15: ['621', 0], K17: ['3', 3] };
  const game = position('1822CA', '5', 'CNoR', tiles, { K15: 'ordinary' }, ['2', 'P']);
  game.companies = [{ id: 'P22', owner: 'CNoR', uses: 0, cash: 0, shares: [] }];
  const given = [{ car: 'P-1', train: '2-0' }];
  expect(bestRunFor(game, corporationOf(game, 'CNoR'), { given })).toMatchObject({ revenue: 50, mail: 10 });
  expect(expectBest(game, 50)).toMatchObject({ mail: 20, attachments: [{ car: 'P-1', train: null }] });
});
