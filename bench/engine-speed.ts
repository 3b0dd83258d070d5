import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { COMMAND } from '../scripts/lib/build.js';
import { bestRoutes, copyGame, Match, must, play, startGame, type Game, type Save } from './built.ts';
import { now, wallClock } from './clock.js';
import { longestGame, open, randomGame, readRecord, TITLES, type GameFile } from './games.ts';
import { liveMemory, MB, sum, time, timeEach } from './measure.ts';
import type { Peer } from './peer.ts';
import type { Row } from './report.ts';

const TIMES_THE_SITE = { record: 60, ownMoves: 100 };
/** What the Rust engine of RL_18xx reports for 1830. */
const MOVES_A_SECOND = 217_000;
/** What a game does only once is still being compiled after some hundreds of passes, and that CPU time would count. */
const REPLAY_PASSES = 500;
const COPY_MICROSECONDS = { 1830: 10, '1822CA': 25 };
const DECISIONS_A_SECOND = { 1830: 50_000, '1822CA': 20_000 };
const STARTUP_MS = 150;

export function playAll({ setup, log }: Save): void {
  const draft = startGame(setup);
  for (const entry of log) {
    if ('action' in entry && play(draft, entry.action, true)) throw new Error(`Move ${entry.number} is refused`);
  }
}

/** A record from parsed JSON, and then the moves of its save. Every move is checked, and every revenue worked out. */
export function replay({ replays }: Peer): Row[] {
  const games: (GameFile & { ms?: number })[] =
    replays.length > 0 ? replays.map(({ record, ms }) => ({ ...readRecord(record), ms })) : TITLES.map(longestGame);
  const saves = games.map(({ data }) => JSON.parse(JSON.stringify(open(data).save)) as Save);
  const timesOf = <T>(files: T[], work: (file: T) => unknown) =>
    timeEach(
      files.map((file) => () => work(file)),
      { fewestPasses: REPLAY_PASSES },
    );
  const rowsOf = (work: string, times: number[], factor: number): Row[] =>
    games.map(({ name, ms }, index) => ({
      work: `${work} ${name}`,
      value: must(times[index]),
      unit: 'ms',
      baseline: ms,
      atMost: ms && ms / factor,
    }));
  const imports = timesOf(games, ({ data }) => open(data));
  const plays = timesOf(saves, playAll);
  const rates = TITLES.map((title): Row => {
    const total = (amounts: number[]) => sum(amounts.filter((_, index) => saves[index]?.setup.title === title));
    return {
      work: `replay a save's own moves, ${title}`,
      value: (1000 * total(saves.map(({ log }) => log.length))) / total(plays),
      unit: '/s',
      atLeast: MOVES_A_SECOND,
    };
  });
  return [
    ...rowsOf('import and replay', imports, TIMES_THE_SITE.record),
    ...rowsOf('replay the saved moves of', plays, TIMES_THE_SITE.ownMoves),
    ...rates,
  ];
}

export function copy({ slowness }: Peer): Row[] {
  return TITLES.map((title) => {
    const { save } = longestGame(title);
    const late = open(save, { to: save.log[Math.floor(0.95 * save.log.length)]?.number }).game;
    // The copies are kept, or the compiler could leave the work out.
    const copies = new Array<Game>(1000).fill(late);
    const [ms] = timeEach([() => copies.forEach((_, index) => (copies[index] = copyGame(late)))]);
    const value = (1000 * ms) / copies.length;
    return { work: `copy a late position, ${title}`, value, unit: 'µs', atMost: COPY_MICROSECONDS[title] * slowness };
  });
}

/** Whole games that no earlier call has seen, for about ten seconds. */
function decisionsASecond(title: string, firstSeed: number) {
  let [decisions, playing, searching] = [0, 0, 0];
  function findRoutes(game: Game) {
    const start = now();
    const routes = bestRoutes(game);
    searching += now() - start;
    return routes;
  }
  for (let seed = firstSeed; playing < 10_000; seed++) {
    playing += time(() => (decisions += randomGame(title, seed, findRoutes).actions.length));
  }
  return (1000 * decisions) / (playing - searching);
}

export function randomPlay({ slowness }: Peer): Row[] {
  return TITLES.map((title) => {
    decisionsASecond(title, 1_000_000);
    return {
      work: `random play, ${title}: decisions, searches left out`,
      value: decisionsASecond(title, 0),
      unit: '/s',
      atLeast: DECISIONS_A_SECOND[title] / slowness,
    };
  });
}

/** A game as the table holds it: its log, its position and the checkpoints of its history. */
export function memory(): Row[] {
  const GAMES = 50;
  return TITLES.map((title) => {
    const { name, data } = longestGame(title);
    const text = JSON.stringify(data);
    const load = () => Array.from({ length: GAMES }, () => new Match(open(JSON.parse(text)).save));
    const held = [load()];
    const before = liveMemory();
    held.push(load());
    const value = (liveMemory() - before) / must(held[1]).length / MB;
    return { work: `memory for ${name} with its history`, value, unit: 'MB', atMost: 1 };
  });
}

export function command({ slowness }: Peer): Row[] {
  const folder = mkdtempSync(join(tmpdir(), 'binario-'));
  const node =
    (...args: string[]) =>
    () =>
      execFileSync(process.execPath, args);
  const games = TITLES.map(longestGame);
  const replays = games.map(({ data }, index) => {
    const file = join(folder, `${index}.json`);
    writeFileSync(file, JSON.stringify(data));
    return node(COMMAND, 'replay', file, '--json');
  });
  const [bare, ...times] = timeEach([node('-e', '0'), ...replays], { fewestPasses: 15, clock: wallClock });
  rmSync(folder, { recursive: true });
  return games.map(({ name }, index) => ({
    work: `binario replay ${name}, beyond node -e 0`,
    value: must(times[index]) - bare,
    unit: 'ms',
    atMost: STARTUP_MS * slowness,
  }));
}
