import { botMove, decision, must, newGame, playGame, rollOut, type Game } from './built.ts';
import { now } from './clock.js';
import { TITLES } from './games.ts';
import { median, percentile, time } from './measure.ts';
import type { Row } from './report.ts';

const EVERY = 10;
const SEEDS = [1, 2];
const THOUGHT_MS = { median: 300, longest: 2000 };
const SELF_PLAY_MS: Readonly<Record<string, number>> = { 1830: 250 };
const [WARM_UP_GAMES, TIMED_GAMES] = [10, 11];

/** What `master` takes at full effort, asked at every tenth decision of games among `club`s. */
function thinkingTimes(title: string): number[] {
  const times: number[] = [];
  let decisions = 0;
  function ask(game: Game) {
    const { awaited, automatic } = must(decision(game));
    if (automatic || ++decisions % EVERY !== 0) return false;
    const start = now();
    botMove({ level: 'master', game, player: awaited });
    times.push(now() - start);
    return false;
  }
  for (const seed of SEEDS)
    playGame({ title, players: [...'ABCD'], seed }, ['club', 'club', 'club', 'club'], { until: ask });
  return times;
}

/** Whole games as training and the search play them: by the net, with no search. */
function selfPlayTime(title: string): number {
  const gameOf = (seed: number) => rollOut(newGame({ title, players: [...'ABCD'], seed }), {}, Infinity, seed);
  const times = Array.from({ length: WARM_UP_GAMES + TIMED_GAMES }, (_, seed) => time(() => gameOf(seed)));
  return median(times.slice(WARM_UP_GAMES));
}

export const bots = (): Row[] =>
  TITLES.flatMap((title) => {
    const selfPlay = selfPlayTime(title);
    const times = thinkingTimes(title);
    const at = (share: number) => percentile(times, share);
    const work = `${times.length} moves of master, ${title}`;
    return [
      { work: `a game of self-play, ${title}`, value: selfPlay, unit: 'ms', atMost: SELF_PLAY_MS[title] },
      { work: `${work}: median`, value: at(0.5), unit: 'ms', atMost: THOUGHT_MS.median },
      { work: `${work}: 90th percentile`, value: at(0.9), unit: 'ms' },
      { work: `${work}: slowest`, value: at(1), unit: 'ms', atMost: THOUGHT_MS.longest },
    ];
  });
