import { seededChance } from '../../src/bots/chance.ts';
import { must } from '../../src/engine/index.ts';
import type { Checkpoint } from './files.ts';
import type { League } from './league.ts';
import { BATCH, Learner, type Lesson } from './learner.ts';
import type { Memory } from './memory.ts';
import type { Fixture, Played } from './self-play.ts';
import { Trial } from './trial.ts';

/** The games that are played on one set of weights, and how many of them are the trial's. */
const ROUND = { games: 8, contests: 2 };
/** For each new game, so many old ones are judged again, and each position that is judged is studied so often. */
const [RECALLED, PASSES] = [4, 1.6];
/** A batch comes from so many games, or the net would learn their winners by heart. */
const LESSONS = 256;
/** About the steps that a game comes to. */
const STEPS_A_GAME = 8;
const MOST_ELDERS = 6;

const rateAfter = (games: number) => 2e-3 / Math.sqrt(1 + games / 10_000);

export interface Progress {
  readonly checkpoint: Checkpoint;
  readonly played: readonly Played[];
  /** The mean square of the errors, once it learns. */
  readonly loss: number | undefined;
  /** A trial that has just ended. */
  readonly trial: Trial | undefined;
}

/**
 * Plays and learns for as long as it is asked for more. Each round is played while the one before it is studied, and
 * in an order that no clock decides, so a seed gives the same weights on any number of cores.
 */
export async function* train(
  start: Checkpoint,
  league: League,
  memory: Memory,
  playGame: (fixture: Fixture) => Promise<Played>,
): AsyncGenerator<Progress> {
  let { generation, games, champions } = start;
  const chance = seededChance(games);
  const learner = new Learner(start.latest, STEPS_A_GAME * games);
  let lessons: readonly Lesson[] = [];
  let trial = new Trial(learner.steady);
  let begun = games;

  function beginRound() {
    const [latest, judged] = [learner.steady.slice(), trial];
    const champion = must(champions.at(-1));
    // There is nothing to try while the challenger is the champion.
    const contests = judged.challenger.every((weight, at) => weight === champion[at]) ? 0 : ROUND.contests;
    const fixtures = Array.from({ length: ROUND.games }, (_, index) =>
      index < contests
        ? league.contest(begun++, judged.challenger, champion)
        : league.practice(begun++, latest, champions),
    );
    return { judged, contests: fixtures.slice(0, contests), playing: Promise.all(fixtures.map(playGame)) };
  }

  for (let round = beginRound(), next; ; round = next) {
    next = beginRound();
    const played = await round.playing;
    for (const { episode } of played) memory.add(games++, episode);
    const recalled = Array.from({ length: RECALLED * played.length }, () => memory.recall(chance));
    const studied = [...played.map(({ episode }) => episode), ...recalled].filter(({ starts }) => starts.length > 0);
    lessons = [...lessons, ...studied.map((episode) => learner.lessonOf(episode))].slice(-LESSONS);
    const positions = studied.reduce((sum, { starts }) => sum + starts.length, 0);
    const steps = Math.min(memory.games, lessons.length) < LESSONS ? 0 : Math.ceil((PASSES * positions) / BATCH);
    let loss = 0;
    for (let step = 0; step < steps; step++) loss += learner.step(lessons, rateAfter(games), chance) / steps;

    const { judged, contests } = round;
    if (judged === trial) {
      contests.forEach(({ seats }, index) =>
        trial.add(
          must(played[index]?.episode.leads),
          seats.map(({ net }) => net === 0),
        ),
      );
    }
    const ended = trial.outcome && trial;
    if (ended?.outcome === 'won') {
      generation++;
      champions = [...champions, ended.challenger].slice(-MOST_ELDERS);
    }
    if (ended ?? (judged === trial && contests.length === 0)) trial = new Trial(learner.steady);
    const { user, system } = process.cpuUsage();
    const cpuSeconds = start.cpuSeconds + (user + system) / 1e6;
    const checkpoint = { generation, games, cpuSeconds, latest: learner.steady, champions };
    yield { checkpoint, played, loss: steps > 0 ? loss : undefined, trial: ended };
  }
}
