import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { playGame } from '../../src/bots/index.ts';
import { parseWaypoint } from '../../src/engine/index.ts';
import { exportRecord, factsOf, openData } from '../../src/index.ts';
import { findRecords } from '../conformance/records.ts';
import { readJson, SHARED } from '../kit/shared.ts';

/** A game's record with its routes in the site's oldest form: every hex passed, and no legs. */
function inOldestForm(save, arrange = (hexes) => hexes) {
  const { record } = exportRecord(save);
  const runs = save.log.flatMap(({ action }) => (action.type === 'run' && action.routes.length > 0 ? action : []));
  const actions = record.actions.map((action) => {
    if (!action.routes?.length) return action;
    const { routes } = runs.shift();
    const listed = ({ train, revenue }, index) => ({
      train,
      revenue,
      hexes: arrange(routes[index].path.map((waypoint) => parseWaypoint(waypoint).hex)),
    });
    return { ...action, routes: action.routes.map(listed) };
  });
  return { ...record, actions };
}

describe('F7.7: routes that list only their hexes', () => {
  const request = { title: '1889', players: ['Ada', 'Ben', 'Cy'], seed: 1, followSite: true };
  const { game, save } = playGame(request, Array(3).fill('novice'), { until: ({ phase }) => phase > 2 });

  test.each([
    ['along the route', (hexes) => hexes],
    ['in any order', (hexes) => hexes.toSorted()],
  ])('are traced from a list %s', (_, arrange) => {
    const opened = openData(inOldestForm(save, arrange));
    expect([opened.problem, factsOf(opened.game)]).toEqual([undefined, factsOf(game)]);
  });

  test.each([
    [(hexes) => [...hexes, 'A10'], 'illegal-move'],
    [(hexes) => [...hexes, 'Z99'], 'unknown-id'],
    [(hexes) => [...hexes, 7], 'bad-field'],
    [() => [], 'ancient-route'],
  ])('are refused where no track joins them, and paid as stated only by a lenient import (%#)', (arrange, code) => {
    const record = inOldestForm(save, arrange);
    expect(openData(record).problem.code).toBe(code);
    expect(factsOf(openData(record, { lenient: true }).game)).toEqual(factsOf(game));
  });
});

const FOLDER = join(SHARED, 'more-records/1889', process.env.BINARIO_LONG ? '' : 'real');

test.skipIf(!existsSync(FOLDER))('conformance: the games of 1889 come to the same in that form', () => {
  for (const file of findRecords(FOLDER)) {
    const { game, save } = openData(readJson(file));
    const again = openData(inOldestForm(save));
    expect([file, again.problem, factsOf(again.game)]).toEqual([file, undefined, factsOf(game)]);
  }
});
