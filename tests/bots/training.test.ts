import { describe, expect, test } from 'vitest';
import { League } from '../../scripts/train/league.ts';
import { freshWeights, Learner } from '../../scripts/train/learner.ts';
import selfPlay from '../../scripts/train/self-play.ts';
import { Trial } from '../../scripts/train/trial.ts';
import { seededChance } from '../../src/bots/chance.ts';
import { floatsOf } from '../../src/bots/net/net.ts';
import weights from '../../src/families/classic/bot/weights.json' with { type: 'json' };
import { findTitle } from '../../src/index.ts';

const trained = floatsOf(weights.floats);
const league = new League(findTitle('1830'), {}, 1);

test('a seed gives one game of self-play, from which a new net learns', () => {
  const [{ episode }, again] = [1, 2].map(() => selfPlay(league.practice(3, trained, [trained])));
  expect(again.episode.leads).toEqual(episode.leads);
  expect(Buffer.from(again.episode.floats.buffer).equals(Buffer.from(episode.floats.buffer))).toBe(true);

  const chance = seededChance(1);
  const learner = new Learner(freshWeights(chance));
  const lesson = new Learner(trained).lessonOf(episode);
  expect([...lesson.targets.slice(-episode.players)]).toEqual(episode.leads.map(Math.fround));
  const losses = Array.from({ length: 100 }, () => learner.step([lesson], 3e-3, chance));
  expect(losses.at(-1)).toBeLessThan(losses[0] / 4);
});

test('the league plays every number of players, on seeds that no match uses', () => {
  const requests = Array.from({ length: 100 }, (_, game) => league.practice(game, trained, [trained]).request);
  expect(new Set(requests.map(({ players }) => players.length))).toEqual(new Set([2, 3, 4, 5, 6]));
  expect(Math.min(...requests.map(({ seed }) => seed))).toBeGreaterThanOrEqual(1_000_000);
});

describe('the sequential test', () => {
  /** Of 100 trials of a challenger who wins this share of two-player games, those that he passes. */
  function passed(share) {
    const chance = seededChance(7);
    return Array.from({ length: 100 }, () => {
      const trial = new Trial(new Float32Array(1));
      while (!trial.outcome) {
        const wins = chance.fraction() < share ? [1, 0] : [0, 1];
        trial.add({ leads: wins, wins }, [true, false]);
      }
      return trial.outcome;
    }).filter((outcome) => outcome === 'won').length;
  }

  test('keeps a better challenger, seldom an equal one, and no worse one', () => {
    expect(passed(0.65)).toBeGreaterThan(90);
    expect(passed(0.5)).toBeLessThan(15);
    expect(passed(0.4)).toBeLessThan(2);
  });
});
