import { must } from '../../src/engine/index.ts';
import type { Checkpoint } from './files.ts';
import type { League } from './league.ts';
import type { Fixture, Played } from './self-play.ts';
import type { Study } from './study.ts';
import { Trial } from './trial.ts';

/** The games that are played on one set of weights, and how many of them are played in earnest. */
const ROUND = { games: 8, contests: 2 };
/** A trial is slowest to tell two nets apart that are nearly alike, so the next waits for so many games. */
const BETWEEN_TRIALS = 600;
const MOST_ELDERS = 6;

export interface Progress {
  readonly checkpoint: Checkpoint;
  readonly played: readonly Played[];
  /** The mean square of the errors, once it learns. */
  readonly loss: number | undefined;
  /** A trial that has just ended. */
  readonly trial?: Trial | undefined;
  /** Whether an exploiter won each of its games in earnest. */
  readonly exploits?: readonly boolean[];
}

/** It plays and learns until the study's length, or for as long as it is asked for more. */
export type Run = (
  study: Study,
  league: League,
  play: (fixture: Fixture) => Promise<Played>,
) => AsyncGenerator<Progress>;

/**
 * Each round is played while the one before it is studied, and in an order that no clock decides, so a seed gives the
 * same weights on any number of cores.
 */
async function* rounds<Round extends { readonly fixtures: readonly Fixture[] }>(
  study: Study,
  play: Parameters<Run>[2],
  draw: (firstGame: number) => Round,
): AsyncGenerator<Round & Pick<Progress, 'played' | 'loss'>> {
  let games = study.checkpoint.games;
  function begin() {
    const round = draw(games);
    games += round.fixtures.length;
    return { round, playing: Promise.all(round.fixtures.map(play)) };
  }
  for (let current = begin(), next; ; current = next) {
    next = begin();
    const played = await current.playing;
    yield { ...current.round, played, loss: study.takeIn(played.map(({ episode }) => episode)) };
  }
}

/** Self-play, in which a challenger that passes its trial becomes the champion. A run that has a length ends with one. */
export const train: Run = async function* (study, league, play) {
  let { generation, champions } = study.checkpoint;
  let trial: Trial | undefined;
  let last: Trial | undefined;
  let due = study.checkpoint.games + BETWEEN_TRIALS;

  function draw(first: number) {
    const [latest, champion] = [study.latest.slice(), must(champions.at(-1))];
    if (first >= study.length) trial = last ??= new Trial(latest);
    else if (first >= due && first + BETWEEN_TRIALS < study.length) trial ??= new Trial(latest);
    const contests = last ? ROUND.games : ROUND.contests;
    const fixtures = Array.from({ length: ROUND.games }, (_, index) =>
      trial && index < contests
        ? league.contest(first + index, trial.challenger, champion)
        : league.practice(first + index, latest, champions),
    );
    return { fixtures, judged: trial, contests };
  }

  for await (const { fixtures, judged, contests, played, loss } of rounds(study, play, draw)) {
    for (const [index, { seats }] of fixtures.slice(0, judged && judged === trial ? contests : 0).entries()) {
      const isChallenger = seats.map(({ net }) => net === 0);
      judged?.add(must(played[index]?.episode.leads), isChallenger);
    }
    const ended = trial?.outcome && trial;
    if (ended) [trial, due] = [undefined, study.checkpoint.games + BETWEEN_TRIALS];
    if (ended?.outcome === 'won') {
      generation++;
      champions = [...champions, ended.challenger].slice(-MOST_ELDERS);
    }
    yield { checkpoint: { ...study.checkpoint, generation, champions }, played, loss, trial: ended };
    if (ended && ended === last) return;
  }
};

/** One seat learns to beat a champion that never changes. How often it wins shows how far that can be exploited. */
export const exploit: Run = async function* (study, league, play) {
  const champion = must(study.checkpoint.champions.at(-1));

  function draw(first: number) {
    const latest = study.latest.slice();
    const fixtureOf = (index: number) => league.exploit(first + index, latest, champion, index < ROUND.contests);
    return { fixtures: Array.from({ length: ROUND.games }, (_, index) => fixtureOf(index)) };
  }

  for await (const { fixtures, played, loss } of rounds(study, play, draw)) {
    const exploits = fixtures.slice(0, ROUND.contests).map(({ exploiter }, index) => {
      const leads = must(played[index]?.episode.leads);
      return leads[must(exploiter)] === Math.max(...leads);
    });
    yield { checkpoint: study.checkpoint, played, loss, exploits };
    if (study.checkpoint.games >= study.length) return;
  }
};
