import { describe, expect, test } from 'vitest';
import { position } from '../../../tests/kit/index.ts';
import { BruteForce } from '../../../tests/routes/brute-force.ts';
import { seededChance } from '../../bots/chance.ts';
import { randomMove } from '../../bots/random.ts';
import { apply, bestRun, decision, formatWaypoint, newGame, operating, titleOf } from '../../engine/index.ts';
import '../../titles/index.ts';
import { movesOfRun, otherTrack, pathOf, pickStop, pricePlan, stopsToPick, withCar, withPath } from '../index.ts';
import { whyNoFurther } from './sketch.ts';
import { runAgain } from './runs-again.ts';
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

  test('every legal route is drawn by picking its stops in order, from either end', () => {
    let drawn = 0;
    for (const { game, best } of runs.filter((_, at) => at % 6 === 0)) {
      const { attachments } = best;
      const owner = operating(game);
      for (const runner of titleOf(game).routes.runners(game, owner, attachments)) {
        const routes = new BruteForce(game, owner, 1e6).routesOf(runner);
        for (const { calls } of process.env.BINARIO_LONG ? routes : routes.slice(0, 12)) {
          const stops = calls.map(({ hex, index }) => formatWaypoint(hex.id, index));
          for (const picks of [stops, stops.toReversed()]) {
            const plan = picks.reduce((sofar, stop) => pickStop(game, sofar, runner.train.id, stop), {
              attachments,
              routes: [],
            });
            expect([stopsOf(plan.routes[0].path), pricePlan(game, plan).code]).toEqual([picks, undefined]);
            drawn++;
          }
        }
      }
    }
    expect(drawn).toBeGreaterThan(10);
  });

  test('so is a whole run, whatever track the earlier trains were first given', () => {
    for (const { game, best } of runs.filter((run) => run.best.routes.length > 1)) {
      let plan = { ...best, routes: [] };
      for (const { train, path } of best.routes) {
        for (const stop of stopsOf(path)) plan = pickStop(game, plan, train, stop);
      }
      expect(pricePlan(game, plan).revenue).toBe(best.revenue);
    }
  });

  test('the moves of a best run, cars and all, are accepted and earn what it said', () => {
    for (const { game, best } of runs) {
      const outcome = movesOfRun(game, best).reduce((last, move) => apply(last.game, move), { game });
      expect(outcome.events.find(({ type }) => type === 'ran').run.revenue).toBe(best.revenue);
    }
  });

  test('the two ends of a best route are enough for track to be found between them', () => {
    const long = runs.flatMap(({ game, best }) =>
      best.routes.filter(({ path }) => stopsOf(path).length > 2).map((route) => ({ game, best, ...route })),
    );
    expect(long.length).toBeGreaterThan(5);
    for (const { game, best, train, path } of long) {
      const begun = pickStop(game, { ...best, routes: [] }, train, path[0]);
      expect(stopsToPick(game, begun, train)).toContain(path.at(-1));
      const found = pathOf(pickStop(game, begun, train, path.at(-1)), train);
      expect([found[0], found.at(-1)]).toEqual([path[0], path.at(-1)]);
      expect(stopsOf(found).length).toBeLessThanOrEqual(stopsOf(path).length);
    }
  });

  test('last turn’s routes always make a legal run, and mostly keep every hex', () => {
    const kept = runs.flatMap(({ game, by }, at) => {
      const last = runs.slice(0, at).findLast((earlier) => earlier.by === by)?.best;
      if (!last) return [];
      const again = runAgain(game, last.routes);
      expect(pricePlan(game, again).code).toBeUndefined();
      const hexes = ({ routes }) => routes.flatMap(({ path }) => path.map((waypoint) => waypoint.split('/')[0])).sort();
      return [hexes(again).join() === hexes(last).join()];
    });
    expect(kept.filter(Boolean).length / kept.length).toBeGreaterThan(0.75);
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

describe('on the line from Altoona to Philadelphia', () => {
  const tiles = { H10: '57:1', H14: '9:1', H16: '57:1', H18: '59:1' };
  const running = (trains, others = {}) =>
    position('1830', { phase: '3', tiles, corporations: { PRR: { trains }, ...others }, operating: 'PRR', step: 'run' })
      .state;
  const whole = ['H12/0', 'H14', 'H16/0', 'H18/0'];
  const empty = { attachments: [], routes: [] };

  test('only the stops that a train can reach are offered, and the engine says why no more', () => {
    const game = running(['2', '3']);
    const from = (train) => withPath(empty, train, ['H12/0']);
    expect(stopsToPick(game, from('2-0'), '2-0').sort()).toEqual(['H10/0', 'H12/0', 'H16/0']);
    const plan = pickStop(game, from('3-0'), '3-0', 'H18/0');
    expect(pathOf(plan, '3-0')).toEqual(whole);
    expect(whyNoFurther(game, plan, '3-0').code).toBe('route-too-long');
    expect(pathOf(pickStop(game, plan, '3-0', 'H16/0'), '3-0')).toEqual(whole.slice(0, 3));
  });

  test('last turn’s route ends at a city that a rival has since filled', () => {
    const game = running(['3'], { 'B&O': { shares: [0, 6], stations: ['H16'] } });
    expect(runAgain(game, [{ train: '3-0', path: whole }]).routes).toEqual([{ train: '3-0', path: whole.slice(0, 3) }]);
  });

  test('a new train takes over the route of one that has gone, whatever index its cities now have', () => {
    const old = [{ train: '2-5', path: whole.with(-1, 'H18/1') }];
    expect(runAgain(running(['3']), old).routes).toEqual([{ train: '3-0', path: whole }]);
  });
});
