import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { decision, must, newGame, playGame, rollOut, type Game } from './built.ts';
import { TITLES } from './games.ts';
import { MB, median, percentile, time } from './measure.ts';
import type { Row } from './report.ts';

const EVERY = 10;
const SEEDS = [1, 2];
const THOUGHT_MS = { median: 300, longest: 2000 };
const THOUGHT_MB = 150;
const SELF_PLAY_MS: Readonly<Record<string, number>> = { 1830: 250 };
const [WARM_UP_GAMES, TIMED_GAMES] = [10, 11];

/** What `master` takes at full effort, in a process of its own, at every tenth decision of games among `club`s. */
function thinking(title: string) {
  const positions: string[] = [];
  let decisions = 0;
  function note(game: Game) {
    if (!must(decision(game)).automatic && ++decisions % EVERY === 0) positions.push(JSON.stringify(game));
    return false;
  }
  for (const seed of SEEDS)
    playGame({ title, players: [...'ABCD'], seed }, ['club', 'club', 'club', 'club'], { until: note });
  const script = fileURLToPath(new URL('think-alone.js', import.meta.url));
  const said = execFileSync(process.execPath, ['--expose-gc', script], {
    input: positions.join('\n'),
    encoding: 'utf8',
  });
  return JSON.parse(said) as { times: number[]; keptBytes: number; peakBytes: number };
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
    const { times, keptBytes, peakBytes } = thinking(title);
    const at = (share: number) => percentile(times, share);
    const work = `${times.length} moves of master, ${title}`;
    return [
      { work: `a game of self-play, ${title}`, value: selfPlay, unit: 'ms', atMost: SELF_PLAY_MS[title] },
      { work: `${work}: median`, value: at(0.5), unit: 'ms', atMost: THOUGHT_MS.median },
      { work: `${work}: 90th percentile`, value: at(0.9), unit: 'ms' },
      { work: `${work}: slowest`, value: at(1), unit: 'ms', atMost: THOUGHT_MS.longest },
      { work: `${work}: memory kept`, value: keptBytes / MB, unit: 'MB' },
      { work: `${work}: peak of the process`, value: peakBytes / MB, unit: 'MB', atMost: THOUGHT_MB },
    ];
  });
