import { expect, test } from 'vitest';
import { followedIn, Tour } from '../../src/guide/walkthroughs/tour.ts';
import { WALKTHROUGHS } from './kit.ts';

test('the walkthrough of 1889 comes to the figures that its text quotes', () => {
  const walkthrough = WALKTHROUGHS['1889'];
  const tour = new Tour(walkthrough);
  const after = (step) => {
    tour.seek(tour.endOf(step - 1));
    const { cash, corporations } = followedIn(tour.match.game, walkthrough);
    return [cash, corporations[0].treasury, corporations[0].price];
  };
  expect([3, 4, 6, 12, 14].map(after)).toEqual([
    [10, 700, 70],
    [30, 700, 70],
    [30, 700, 65],
    [100, 500, 70],
    [100, 320, 70],
  ]);
});
