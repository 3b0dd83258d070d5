import { botMove, decision, playGame } from './built.ts';
import { now } from './clock.js';
import { TITLES } from './games.ts';
import type { Row } from './report.ts';

const EVERY = 10;
const SEEDS = [1, 2];
const LONGEST_THOUGHT_MS = 2000;

/** What `master` takes at full effort, asked at every tenth decision of games among `club`s. */
function thinkingTimes(title): number[] {
  const times = [];
  let decisions = 0;
  function ask(game) {
    const { awaited, automatic } = decision(game);
    if (automatic || ++decisions % EVERY !== 0) return false;
    const start = now();
    botMove({ level: 'master', game, player: awaited });
    times.push(now() - start);
    return false;
  }
  for (const seed of SEEDS) playGame({ title, players: [...'ABCD'], seed }, Array(4).fill('club'), { until: ask });
  return times.sort((a, b) => a - b);
}

export const bots = (): Row[] =>
  TITLES.flatMap((title) => {
    const times = thinkingTimes(title);
    const at = (share) => times[Math.floor(share * (times.length - 1))];
    const work = `${times.length} moves of master, ${title}`;
    return [
      { work: `${work}: median`, value: at(0.5), unit: 'ms' },
      { work: `${work}: nine in ten`, value: at(0.9), unit: 'ms' },
      { work: `${work}: slowest`, value: at(1), unit: 'ms', atMost: LONGEST_THOUGHT_MS },
    ];
  });
