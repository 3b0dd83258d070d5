import { expect, test } from 'vitest';
import { faceOn, hexOf } from '../../src/engine/board/board.ts';
import type { Game } from '../../src/engine/game/state.ts';
import { operating } from '../../src/engine/game/lookup.ts';
import { parseWaypoint } from '../../src/engine/routes/path.ts';
import type { BestRun } from '../../src/engine/routes/search/best-run.ts';
import { bruteRevenue, expectBest } from './agreement.ts';
import { seededPosition } from './positions.ts';

const LONG = Boolean(process.env.BINARIO_LONG);
const POSITIONS = LONG ? 2000 : 200;
const MAX_STEPS = LONG ? 40_000 : 20_000;

/** What a run puts to the test. */
function featuresOf(game: Game, { routes, attachments }: BestRun): string[] {
  const nameOf = (id: string) => operating(game).trains.find((train) => train.id === id)!.name;
  const waypoints = routes.flatMap(({ path }) => path.map(parseWaypoint));
  const faces = waypoints.map(({ hex }) => faceOn(game, hexOf(game, hex)));
  const stops = waypoints.map(({ stop }, index) => faces[index]!.stops[stop ?? -1]);
  const features = [
    ...routes.map(({ train }) => nameOf(train)),
    ...routes.flatMap(({ bonuses }) => bonuses.map(({ kind }) => kind)),
    ...attachments.filter(({ train }) => train !== null).map(({ car }) => nameOf(car)),
    routes.some(({ path }) => path.length === 1) && 'one city',
    waypoints.some(({ hex, stop }) => hex === 'H12' && stop === null) && 'bypass',
    stops.some((stop) => stop?.group) && 'group',
    stops.some((stop) => stop?.terminal) && 'terminal',
    faces.some((face) => face.junction) && 'junction',
    faces.some((face) => face.doubled) && 'lanes',
    faces.some((face) => face.linked) && 'linked',
  ];
  return features.filter((feature) => feature !== false);
}

test.each([
  ['1830', '2, 3, 4, 5, 6, D, bypass, group'],
  [
    '1822CA',
    'L, 2, 3, 4, 5, 6, 7, E, 2P, LP, 5P, P, G, destination, sawmill, port, one city, group, terminal, junction, lanes, linked',
  ],
])('the finder agrees with brute force on seeded positions of %s', async (title, features) => {
  const seen = new Set<string>();
  for (let seed = 0, compared = 0; compared < POSITIONS; seed++) {
    const game = seededPosition(title, seed);
    const revenue = bruteRevenue(game, MAX_STEPS);
    if (revenue === undefined) continue;
    for (const feature of featuresOf(game, expectBest(game, revenue, `seed ${seed}`))) seen.add(feature);
    compared++;
    // Vitest's worker must get a word in now and then.
    await new Promise(setImmediate);
  }
  expect(features.split(', ').filter((feature) => !seen.has(feature))).toEqual([]);
});
