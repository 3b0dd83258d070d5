import { botMove, decision, must, playGame, type Game } from './built.ts';
import { now } from './clock.js';
import { TITLES } from './games.ts';
import { percentile } from './measure.ts';
import type { Row } from './report.ts';

const EVERY = 10;
const SEEDS = [1, 2];
const LONGEST_THOUGHT_MS = 2000;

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

export const bots = (): Row[] =>
  TITLES.flatMap((title) => {
    const times = thinkingTimes(title);
    const at = (share: number) => percentile(times, share);
    const work = `${times.length} moves of master, ${title}`;
    return [
      { work: `${work}: median`, value: at(0.5), unit: 'ms' },
      { work: `${work}: 90th percentile`, value: at(0.9), unit: 'ms' },
      { work: `${work}: slowest`, value: at(1), unit: 'ms', atMost: LONGEST_THOUGHT_MS },
    ];
  });
