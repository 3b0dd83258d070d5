import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { expect, test } from 'vitest';
import { POINTS_PER_LOG_ODDS, ratingsFrom } from '../../bots/rating.ts';
import { NEWCOMER, skillsAfter } from './ratings.ts';

test('equal results give equal ratings, and ten times the odds give 400 points', () => {
  expect(ratingsFrom(0.25, 10 / 13)).toEqual({ novice: 1500, club: 1500, master: 1900 });
});

test.each([1200, 1500, 1750])('somebody who plays like a bot of %i comes to be rated so', (strength) => {
  const chance = xoroshiro128plus(strength);
  const bot = { mu: 1500, sigma: 0 };
  let skill = NEWCOMER;
  let sum = 0;
  for (let game = 0; game < 1000; game++) {
    // With noise of Gumbel's kind, the odds of winning are those that the scale promises.
    const noise = () => -POINTS_PER_LOG_ODDS * Math.log(-Math.log(uniformFloat64(chance)));
    const scores = [strength, bot.mu, bot.mu, bot.mu].map((mu) => mu + noise());
    const places = scores.map((score) => 1 + scores.filter((other) => other > score).length);
    [skill] = skillsAfter([skill, bot, bot, bot], places);
    sum += skill.mu;
  }
  expect(Math.abs(sum / 1000 - strength)).toBeLessThan(50);
});
