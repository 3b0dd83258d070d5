import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { isSameMove } from '../../src/guide/same-move.ts';
import { followedIn, Tour } from '../../src/guide/walkthroughs/tour.ts';
import { factsOf, openData } from '../../src/records/index.ts';
import { WALKTHROUGHS } from './kit.ts';

const read = (name) => JSON.parse(readFileSync(`tests/records/walkthroughs/${name}.json`, 'utf8'));

describe.each(['1830', '1822CA'])('the walkthrough of %s', (id) => {
  const walkthrough = WALKTHROUGHS[id];

  test('makes the moves of its record', () => {
    const tour = new Tour(walkthrough);
    tour.seek(tour.endOf(walkthrough.steps.length - 1));
    const actionsOf = (moves) => moves.map(({ action }) => action);
    expect(actionsOf(tour.match.history.moves)).toEqual(actionsOf(openData(read(id)).save.log));
  });

  test('has the recorded figures at every step, forwards and backwards', () => {
    const tour = new Tour(walkthrough);
    const steps = read(`${id}.steps`);
    expect(walkthrough.steps).toHaveLength(steps.length);
    for (const { step, page, differs } of [...steps, ...steps.toReversed()]) {
      tour.seek(tour.endOf(step - 1));
      const { game } = tour.match;
      const facts = factsOf(game, ['1', '2', '3', '4']);
      const wanted = { ...page, ...differs };
      for (const [key, figure] of Object.entries(wanted))
        expect(facts[key] || null, `${step} ${key}`).toEqual(figure || null);

      const { cash, corporations } = followedIn(game, walkthrough);
      expect(cash).toBe(wanted[`player.${walkthrough.hero + 1}.cash`]);
      for (const { id: corporation, treasury, price } of corporations) {
        expect([treasury, price]).toEqual([
          wanted[`corporation.${corporation}.cash`],
          wanted[`corporation.${corporation}.price`],
        ]);
      }
    }
  });
});

test('a move counts if it comes to the same as the recorded one', () => {
  const tour = new Tour(WALKTHROUGHS['1830']);
  const counts = (change) => isSameMove(tour.match.game, { ...tour.next, ...change }, tour.next);
  expect([counts({}), counts({ price: 170 })]).toEqual([true, false]);
  tour.seek(tour.startOf(6));
  expect([counts({ rotation: 4 }), counts({ tile: '8' })]).toEqual([true, false]);
  tour.seek(tour.endOf(11) - 1);
  const { routes } = tour.next;
  expect([counts({ routes: routes.toReversed() }), counts({ routes: routes.slice(1) })]).toEqual([true, false]);
});
