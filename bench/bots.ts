import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { chromium, type Browser } from '@playwright/test';
import { findChromium } from '../scripts/lib/browsers.js';
import type { Task } from '../src/play/index.ts';
import { startThinker } from './bot-probes.js';
import { decision, must, newGame, playGame, rollOut, type Game } from './built.ts';
import { TITLES } from './games.ts';
import { MB, median, percentile, sum, time } from './measure.ts';
import type { Row } from './report.ts';
import { inFolder, withServer } from './server-kit.ts';
import { peakBytes } from './usage.js';

const EVERY = 10;
const SEEDS = [1, 2];
const THOUGHT_MS = { median: 300, longest: 2000 };
const THOUGHT_MB = 150;
/** With memory to spare V8 lets garbage pile up, so the peak alone does not say what a worker needs. */
const SMALL_HEAP = '--js-flags=--max-semi-space-size=8 --max-old-space-size=48';
const SELF_PLAY_MS: Readonly<Record<string, number>> = { 1830: 250 };
const [WARM_UP_GAMES, TIMED_GAMES] = [10, 21];

/** A move of `master` at every tenth decision of games among `club`s. */
function tasksIn(title: string): string[] {
  const tasks: string[] = [];
  let decisions = 0;
  function note(game: Game) {
    const { automatic, awaited } = must(decision(game));
    if (automatic || ++decisions % EVERY > 0) return false;
    const task: Task = { kind: 'move', key: '', level: 'master', game, player: awaited, seed: decisions, refused: [] };
    tasks.push(JSON.stringify(task));
    return false;
  }
  for (const seed of SEEDS)
    playGame({ title, players: [...'ABCD'], seed }, ['club', 'club', 'club', 'club'], { until: note });
  return tasks;
}

/** A page's workers run in its process. */
async function pageBytes(browser: Browser): Promise<number> {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  return sum(processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => peakBytes(id)));
}

/** The moves are made at full effort in a new worker of the built app, so the first includes loading the title. */
async function thinking(address: string, tasks: readonly string[], args: string[] = []) {
  const assets = readdirSync(new URL('../dist/web/assets', import.meta.url));
  const script = `/assets/${must(assets.find((name) => /^thinker\.worker-.*\.js$/.test(name)))}`;
  const browser = await chromium.launch({ executablePath: findChromium(), args });
  try {
    const page = await browser.newPage({ bypassCSP: true, serviceWorkers: 'block' });
    await page.goto(address, { waitUntil: 'networkidle' });
    await page.addScriptTag({ path: fileURLToPath(import.meta.resolve('comlink')) });
    const before = await pageBytes(browser);
    const thinker = await page.evaluateHandle(startThinker, script);
    const times: number[] = [];
    // One at a time, as at a table. All at once, the page's copies of them would count as the worker's memory.
    for (const task of tasks) times.push(await thinker.evaluate((think, each) => think(each), task));
    return { times, bytes: (await pageBytes(browser)) - before };
  } finally {
    await browser.close();
  }
}

/** Whole games as training and the search play them: by the net, with no search. */
function selfPlayTime(title: string): number {
  const gameOf = (seed: number) => rollOut(newGame({ title, players: [...'ABCD'], seed }), {}, Infinity, seed);
  const times = Array.from({ length: WARM_UP_GAMES + TIMED_GAMES }, (_, seed) => time(() => gameOf(seed)));
  return median(times.slice(WARM_UP_GAMES));
}

async function measure(address: string): Promise<Row[]> {
  const rows: Row[] = [];
  for (const title of TITLES) {
    const selfPlay = selfPlayTime(title);
    const tasks = tasksIn(title);
    const { times, bytes } = await thinking(address, tasks);
    const confined = await thinking(address, tasks, [SMALL_HEAP]);
    const at = (share: number) => percentile(times, share);
    const work = `${times.length} moves of master, ${title}`;
    rows.push(
      { work: `a game of self-play, ${title}`, value: selfPlay, unit: 'ms', atMost: SELF_PLAY_MS[title] },
      { work: `${work}: median`, value: at(0.5), unit: 'ms', atMost: THOUGHT_MS.median },
      { work: `${work}: 90th percentile`, value: at(0.9), unit: 'ms' },
      { work: `${work}: slowest`, value: at(1), unit: 'ms', atMost: THOUGHT_MS.longest },
      { work: `${work}: the worker's memory`, value: bytes / MB, unit: 'MB', atMost: THOUGHT_MB },
      { work: `${work}, in a small heap: slowest`, value: Math.max(...confined.times), unit: 'ms' },
      { work: `${work}, in a small heap: memory`, value: confined.bytes / MB, unit: 'MB' },
    );
  }
  return rows;
}

export const bots = (): Promise<Row[]> => inFolder((data) => withServer(data, ({ address }) => measure(address)));
