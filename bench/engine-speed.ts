import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { COMMAND } from '../scripts/lib/build.js';
import { bestRoutes, copyGame, Match, must, type Game } from './built.ts';
import { now, wallClock } from './clock.js';
import { longestGame, open, randomGame, readRecord, TITLES, type GameFile } from './games.ts';
import { liveMemory, MB, time, timeEach } from './measure.ts';
import type { Peer } from './peer.ts';
import type { Row } from './report.ts';

const TIMES_THE_SITE = 30;
const COPY_MICROSECONDS = { 1830: 10, '1822CA': 25 };
const DECISIONS_A_SECOND = { 1830: 50_000, '1822CA': 20_000 };
const STARTUP_MS = 150;

/** From parsed JSON to the last position, with every move checked and every revenue worked out. */
export function replay({ replays }: Peer): Row[] {
  const games: (GameFile & { ms?: number })[] =
    replays.length > 0 ? replays.map(({ record, ms }) => ({ ...readRecord(record), ms })) : TITLES.map(longestGame);
  const times = timeEach(
    games.map(
      ({ data }) =>
        () =>
          open(data),
    ),
    { fewestPasses: 150 },
  );
  return games.map(({ name, ms }, index) => ({
    work: `import and replay ${name}`,
    value: must(times[index]),
    unit: 'ms',
    baseline: ms,
    atMost: ms && ms / TIMES_THE_SITE,
  }));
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
