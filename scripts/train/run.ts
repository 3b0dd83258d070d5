import { seededChance } from '../../src/bots/chance.ts';
import { must } from '../../src/engine/index.ts';
import type { Checkpoint } from './files.ts';
import type { League } from './league.ts';
import { Learner } from './learner.ts';
import { Memory } from './memory.ts';
import type { Fixture, Played } from './self-play.ts';
import { Trial } from './trial.ts';

/** The games that are played on one set of weights, and how many of them are the trial's. */
const ROUND = { games: 8, contests: 2 };
/** There is one step for so many floats of new positions, so each is studied four or five times. */
const FLOATS_A_STEP = 25_000;
/** About what that comes to. */
const STEPS_A_GAME = 20;
/** A run that resumes has no games in its memory, and must not learn from the first few alone. */
const LEAST_MEMORY = 200;
const MOST_ELDERS = 6;

const rateAfter = (games: number) => 3.5e-4 / Math.sqrt(1 + games / 10_000);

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
  playGame: (fixture: Fixture) => Promise<Played>,
): AsyncGenerator<Progress> {
  let { generation, games, champions } = start;
  const chance = seededChance(games);
  const learner = new Learner(start.latest, STEPS_A_GAME * games);
  const memory = new Memory();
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
    games += played.length;
    for (const { episode } of played) memory.add(episode, games, learner, chance);
    const floats = played.reduce((sum, { episode }) => sum + episode.floats.length, 0);
    const steps = memory.games < LEAST_MEMORY ? 0 : Math.ceil(floats / FLOATS_A_STEP);
    let loss = 0;
    for (let step = 0; step < steps; step++) loss += learner.step(memory.lessons, rateAfter(games), chance) / steps;

    const { judged, contests } = round;
    if (judged === trial) {
      contests.forEach(({ seats }, index) =>
        trial.add(
          must(played[index]).episode,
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
