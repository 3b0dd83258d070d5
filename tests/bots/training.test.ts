import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { replay } from '../../scripts/train/episode.ts';
import { weightsFileOf } from '../../scripts/train/files.ts';
import { League } from '../../scripts/train/league.ts';
import { freshWeights, Learner } from '../../scripts/train/learner.ts';
import { Memory } from '../../scripts/train/memory.ts';
import { train } from '../../scripts/train/run.ts';
import selfPlay from '../../scripts/train/self-play.ts';
import { borrowing, challenging, knowledgeIn, reigning, resumed } from '../../scripts/train/start.ts';
import { rateAfter, Study } from '../../scripts/train/study.ts';
import { Trial } from '../../scripts/train/trial.ts';
import { seededChance } from '../../src/bots/chance.ts';
import { INPUTS, LAYOUT } from '../../src/bots/net/layout.ts';
import { floatsOf, Net } from '../../src/bots/net/net.ts';
import weights from '../../src/families/classic/bot/weights.json' with { type: 'json' };
import { findTitle, listTitles } from '../../src/index.ts';

const trained = floatsOf(weights.floats);
const league = new League(findTitle('1830'), {}, 1);

function gamesFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'binario-games-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

test('a seed gives one game of self-play, from which a new net learns', () => {
  const fixture = { ...league.practice(3, trained, [trained]), isCut: false };
  const [{ episode }, again] = [1, 2].map(() => selfPlay(fixture));
  expect(again.episode.leads).toEqual(episode.leads);
  expect(Buffer.from(again.episode.floats.buffer).equals(Buffer.from(episode.floats.buffer))).toBe(true);

  const chance = seededChance(1);
  const learner = new Learner(freshWeights(chance));
  const lesson = new Learner(trained).lessonOf(episode);
  expect([...lesson.targets.slice(-episode.players)]).toEqual(episode.leads.map(Math.fround));
  const losses = Array.from({ length: 50 }, () => learner.step([lesson], 2e-2, chance));
  expect(losses.at(-1)).toBeLessThan(losses[0] / 4);
});

test('a game that is cut short has no result, and what it did not see spoils no weight', () => {
  const fixtures = Array.from({ length: 10 }, (_, game) => ({
    ...league.practice(game, trained, [trained]),
    isCut: true,
  }));
  let episode;
  for (const fixture of fixtures) if (!({ episode } = selfPlay(fixture)).episode.leads) break;
  expect([episode.leads, episode.floats.some(Number.isNaN)]).toEqual([undefined, true]);
  const learner = new Learner(trained);
  const lesson = learner.lessonOf(episode);
  for (let step = 0; step < 25; step++) learner.step([lesson], 1e-3, seededChance(step));
  expect(learner.steady.every(Number.isFinite)).toBe(true);
  expect(learner.steady).not.toEqual(trained);
});

test('an exploiter has one seat, and is told which', () => {
  const fixture = league.exploit(1, trained, trained, false);
  expect(fixture.seats.map(({ net }) => net === 0)).toEqual([0, 1, 2, 3].map((seat) => seat === fixture.exploiter));
  const [marked, plain] = [fixture, { ...fixture, exploiter: undefined }].map((each) => selfPlay(each).episode);
  const [net, other] = [new Net(trained), new Net(trained)];
  replay(net, marked, 0);
  replay(other, plain, 0);
  const { start } = LAYOUT.inputs.players;
  const inputs = ({ floats }, seat) =>
    floats.slice(start + seat * INPUTS.player, start + (seat + 1) * INPUTS.player).join();
  expect([0, 1, 2, 3].filter((seat) => inputs(net, seat) !== inputs(other, seat))).toEqual([fixture.exploiter]);
});

test('the memory outlasts a run, but for the games after its checkpoint', () => {
  const folder = gamesFolder();
  const memory = new Memory(folder, 0);
  for (let game = 0; game < 12; game++) memory.add(game, { starts: Uint32Array.of(game) });
  const [resumed, chance] = [new Memory(folder, 11), seededChance(1)];
  const recalled = Array.from({ length: 500 }, () => resumed.recall(chance).starts[0]);
  expect([resumed.games, Math.max(...recalled)]).toEqual([11, 10]);
  expect(recalled.filter((game) => game > 5).length).toBeGreaterThan(300);
  expect(new Memory(folder, 0).games).toBe(0);
});

test('the league plays every number of players, on seeds that no match uses', () => {
  const requests = Array.from({ length: 100 }, (_, game) => league.practice(game, trained, [trained]).request);
  expect(new Set(requests.map(({ players }) => players.length))).toEqual(new Set([2, 3, 4, 5, 6]));
  expect(Math.min(...requests.map(({ seed }) => seed))).toBeGreaterThanOrEqual(1_000_000);
});

describe('a run starts', () => {
  const own = reigning('1830', weights);
  const stoppedAt = (games) => ({ generation: 1, games, cpuSeconds: 1, latest: trained, champions: [trained] });

  test('where the last one stopped, unless the weights have come further', () => {
    expect(resumed(own, stoppedAt(weights.games + 8)).games).toBe(weights.games + 8);
    expect(resumed(own, stoppedAt(8)).games).toBe(weights.games);
    expect(resumed(own, undefined).games).toBe(weights.games);
  });

  test('from a committed challenger on a new clone, with its games and hours, against the same champion', () => {
    const { floats } = knowledgeIn(findTitle('1889')).weights;
    const challenger = { ...weights, floats, games: weights.games + 8, cpuSeconds: weights.cpuSeconds + 2 };
    expect(challenging(own, challenger)).toEqual({
      generation: weights.generation,
      games: weights.games + 8,
      cpuSeconds: weights.cpuSeconds + 2,
      latest: floatsOf(floats),
      champions: [trained],
    });
    expect(challenging(own, { ...challenger, games: 8 })).toBe(own);
    expect(challenging(own, undefined)).toBe(own);
  });

  test('from borrowed weights against the title’s own, and can be resumed before its first champion', () => {
    const other = knowledgeIn(findTitle('1889')).weights;
    const start = borrowing(own, other);
    expect(start).toMatchObject({ generation: weights.generation, games: weights.games, champions: [trained] });
    expect(start.latest).toEqual(floatsOf(other.floats));
    expect(resumed(own, start)).toBe(start);
  });

  test('at nothing in a title that plays on its family’s weights', () => {
    expect(reigning('18Other', weights)).toMatchObject({ games: 0, cpuSeconds: 0, latest: trained });
  });
});

describe('a run of so many games', () => {
  test('learns at the usual rate at first, and at a tenth of it in the end', () => {
    const parts = [5000, 8500, 10_000, 10_100].map((games) => rateAfter(games, 10_000) / rateAfter(games, Infinity));
    expect(parts).toEqual([1, 0.5, 0.1, 0.1].map((part) => expect.closeTo(part)));
  });

  test('learns at the rate of its weights’ age, where its count began later', () => {
    expect(rateAfter(0, 10_000, 40_000)).toBe(rateAfter(40_000, Infinity));
  });

  test.each([
    ['wins', 0, 1],
    ['loses', 1, 0],
  ])('ends with a trial, which the challenger %s', async (_, winner, generation) => {
    const start = { generation: 0, games: 0, cpuSeconds: 0, latest: trained, champions: [trained] };
    const study = new Study(start, new Memory(gamesFolder(), 0), 24);
    const play = async ({ seats }) => ({
      episode: { starts: [], corporations: [], leads: seats.map(({ net }) => Number(net === winner)) },
    });
    const steps = [];
    for await (const step of train(study, league, play)) steps.push(step);
    expect(steps.map(({ trial }) => trial?.games)).toEqual([undefined, undefined, undefined, undefined, 16]);
    expect(steps.at(-1).checkpoint.generation).toBe(generation);
  });
});

describe('the sequential test', () => {
  /** Of 100 trials of a challenger who wins this share of two-player games, those that he passes. */
  function passed(share) {
    const chance = seededChance(7);
    return Array.from({ length: 100 }, () => {
      const trial = new Trial(new Float32Array(1));
      while (!trial.outcome) {
        const wins = chance.fraction() < share ? [1, 0] : [0, 1];
        trial.add(wins, [true, false]);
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

test.each(listTitles())('$id plays on the weights that its training writes', (title) => {
  expect(knowledgeIn(title).weights).toEqual(JSON.parse(readFileSync(weightsFileOf(title.id), 'utf8')));
});

test('the first weights of a title go into its room, and a scenario’s within its game’s', () => {
  expect(['18New', '1830-Short'].map(weightsFileOf)).toEqual([
    join('src/titles/18new/bot/weights.json'),
    join('src/titles/1830/bot/1830-short/weights.json'),
  ]);
});
