import { describe, expect, test } from 'vitest';
import { seededChance } from '../bots/chance.ts';
import { randomMove } from '../bots/random.ts';
import { apply, bestRun, decision, newGame } from '../engine/index.ts';
import '../titles/index.ts';
import { movesOfRun, otherTrack, pathOf, pickStop, pricePlan, stopsToPick, withCar, withPath } from './index.ts';
import { extensionsOf, withoutEnd } from './legs.ts';

/** Every position of a seeded game in which a corporation is to run. */
function runsOf(title, seed) {
  let game = newGame({ title, players: ['Ada', 'Ben', 'Cy'], seed });
  const chance = seededChance(seed);
  const runs = [];
  for (let open = decision(game); open; open = decision(game)) {
    if (open.step === 'run') runs.push({ game, by: open.actor, best: bestRun(game, { attach: true }) });
    game = apply(game, randomMove(game, open, chance)).game;
  }
  return runs;
}

const either = (path) => [path.join(), path.toReversed().join()];
const stopsOf = (path) => path.filter((waypoint) => waypoint.includes('/'));

describe.each([
  ['1830', 1],
  ['1822CA', 1],
])('in a game of %s', (title, seed) => {
  const runs = runsOf(title, seed);

  test('every route of a best run can be drawn stop by stop, from any of its stations', () => {
    expect(runs.length).toBeGreaterThan(30);
    for (const { game, by, best } of runs) {
      for (const { path } of best.routes) {
        const offered = (part) => extensionsOf(game, by, part).flatMap((extension) => either(extension.path));
        const places = stopsOf(path).map((stop) => path.indexOf(stop));
        const stations = places.filter((at) => offered([]).includes(path[at]));
        expect(stations).not.toEqual([]);
        for (const start of stations) {
          let [from, to] = [start, start];
          for (const next of [...places.filter((at) => at > start), ...places.filter((at) => at < start).reverse()]) {
            const drawn = path.slice(from, to + 1);
            [from, to] = [Math.min(from, next), Math.max(to, next)];
            expect(offered(drawn)).toContain(path.slice(from, to + 1).join());
          }
        }
      }
    }
  });

  test('the moves of a best run, cars and all, are accepted and earn what it said', () => {
    for (const { game, best } of runs) {
      const outcome = movesOfRun(game, best).reduce((last, move) => apply(last.game, move), { game });
      expect(outcome.events.find(({ type }) => type === 'ran').run.revenue).toBe(best.revenue);
    }
  });

  test('picking an end takes it off, and picking it again puts it back', () => {
    const { game, best } = runs.findLast((run) => run.best.routes[0]?.path.length > 4);
    const { train, path } = best.routes[0];
    const shorter = pickStop(game, best, train, path.at(-1));
    expect(stopsOf(pathOf(shorter, train))).toEqual(stopsOf(path).slice(0, -1));
    expect(stopsToPick(game, shorter, train)).toContain(path.at(-1));
    expect(pricePlan(game, pickStop(game, shorter, train, path.at(-1))).revenue).toBe(best.revenue);
  });
});

test('other track keeps the stops and changes the way', () => {
  const rerouted = [1, 2, 3]
    .flatMap((seed) => runsOf('1822CA-ERS', seed))
    .flatMap(({ game, best }) =>
      best.routes.flatMap(({ train, path }) => {
        const other = otherTrack(game, best, train);
        return other ? [{ path, other: pathOf(other, train) }] : [];
      }),
    );
  expect(rerouted).not.toEqual([]);
  for (const { path, other } of rerouted) {
    expect(stopsOf(other)).toEqual(stopsOf(path));
    expect(other).not.toEqual(path);
  }
});

test.each([
  [['A1/0', 'A3', 'A5/0', 'A7', 'A9/1'], 'A9/1', ['A1/0', 'A3', 'A5/0']],
  [['A1/0', 'A3', 'A5/0', 'A7', 'A9/1'], 'A1/0', ['A9/1', 'A7', 'A5/0']],
  [['A1/0'], 'A1/0', []],
])('%j without %s is %j', (path, end, rest) => {
  expect(withoutEnd(path, end)).toEqual(rest);
});

test('a route keeps its place in the run, and an empty one is dropped', () => {
  const plan = { attachments: [], routes: ['2-0', '2-1'].map((train) => ({ train, path: ['A1/0'] })) };
  expect(withPath(plan, '2-0', ['B2/0']).routes[0]).toEqual({ train: '2-0', path: ['B2/0'] });
  expect(withPath(plan, '2-0', []).routes).toEqual([plan.routes[1]]);
});

test('a car takes the place of another on the same train', () => {
  expect(withCar({ attachments: [{ car: 'P-0', train: '5-0' }], routes: [] }, 'G-0', '5-0').attachments).toEqual([
    { car: 'P-0', train: null },
    { car: 'G-0', train: '5-0' },
  ]);
});
