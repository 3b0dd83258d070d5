import { findTitle, fitsOn, Match, must, phaseOf, randomMove, seededChance, type Save, type Title } from './built.ts';
import { now } from './clock.js';
import { longestGame, open, playThrough, randomGame, saveOf, TITLES } from './games.ts';
import { liveMemory, MB, median, mediansOf, time, timeEach, timePasses } from './measure.ts';
import type { Peer } from './peer.ts';
import type { Row } from './report.ts';

const ABOUT_TEN = 12;
const NO_MORE = 1.25;
const JUMP_MS = 20;
const FLAT_MEGABYTES = 1;

/** From phase 5 everybody passes and runs no train, so that the bank lasts and every stretch of the game is alike. */
function stalledGame(title: string, seed: number) {
  const chance = seededChance(seed);
  const options: Record<string, boolean> = title === '1830' ? { must_run_best_routes: false } : {};
  let opening = 0;
  // By the site's rules, so that it can be made a record of that site too.
  const played = playThrough({ title, seed, options, followSite: true }, (game, next) => {
    if (!(Number(phaseOf(game).name) < 5)) {
      const idle = next.choices.filter(({ type, by }) => type === 'pass' && by === next.actor);
      return randomMove(game, idle.length > 0 ? { ...next, choices: idle } : next, chance, () => []);
    }
    opening++;
    return randomMove(game, next, chance);
  });
  return { save: saveOf(played), opening };
}

/** The first such game that has gone on for several times the length of a real one. */
export function veryLongGame(title: string) {
  for (let seed = 0; seed < 1000; seed++) {
    const game = stalledGame(title, seed);
    if (game.save.log.length - game.opening >= 4000) return game;
  }
  throw new Error(`No game of ${title} goes on long enough`);
}

/** What ten times as much of a file costs to open, beyond the start that both have in common. */
export function tenfoldRow(work: string, fileOf: (times: number) => unknown): Row {
  const [none, one, ten] = [fileOf(0), fileOf(1), fileOf(10)];
  // The start can cost ten times the smaller part, so it is taken off within each pass. Its first turn only refills the caches.
  const passes = timePasses(
    [none, none, one, ten].map((file) => () => open(file)),
    { fewestPasses: 25 },
  );
  const beyondStart = (task: number) => median(passes.map((times) => must(times[task]) - must(times[1])));
  return { work, value: beyondStart(3) / beyondStart(2), unit: '×', atMost: ABOUT_TEN };
}

function replayRows(title: string, { save, opening }: ReturnType<typeof stalledGame>): Row[] {
  const tenth = Math.floor((save.log.length - opening) / 10);
  const cut = (tenths: number) => ({ ...save, log: save.log.slice(0, opening + tenths * tenth) });

  const lateToEarly = Array.from({ length: 25 }, () => {
    const marks: number[] = [];
    open(save, { onPosition: (at) => at >= opening && (at - opening) % tenth === 0 && marks.push(now()) });
    const timeOf = (part: number) => must(marks[part]) - must(marks[part - 1]);
    return timeOf(10) / timeOf(2);
  });
  return [
    tenfoldRow(`replay ${10 * tenth} moves against ${tenth}, ${title}`, cut),
    {
      work: `a move in the last tenth against the second, ${title}`,
      value: median(lateToEarly),
      unit: '×',
      atMost: NO_MORE,
    },
  ];
}

/** The slowest of all moments to go to, and the slowest of the last hundred undos. */
function historyRows(name: string, save: Save, slowness: number): Row[] {
  const match = new Match(save);
  const jumpTo = (moment: number) => () => {
    // The history remembers the last position that it was asked for.
    match.history.positionAt(0);
    return match.history.positionAt(moment);
  };
  const jumps = timeEach(Array.from({ length: match.history.length }, (_, moment) => jumpTo(moment)));
  const passes = Array.from({ length: 5 }, () => {
    const fresh = new Match(save);
    return Array.from({ length: 100 }, () => time(() => fresh.perform({ type: 'undo' })));
  });
  const undos = mediansOf(passes);
  const rest = { unit: 'ms', atMost: JUMP_MS * slowness };
  return [
    { work: `go to any moment of ${name}: worst`, value: Math.max(...jumps), ...rest },
    { work: `undo in ${name}: worst`, value: Math.max(...undos), ...rest },
  ];
}

export const growth = ({ slowness }: Peer): Row[] =>
  TITLES.flatMap((title) => {
    const [long, { name, save }] = [veryLongGame(title), longestGame(title)];
    return [
      ...replayRows(title, long),
      ...historyRows(name, save, slowness),
      ...historyRows(`${long.save.log.length} moves of ${title}`, long.save, slowness),
    ];
  });

/** The engine keeps which tiles fit on what. That table has an end, but thousands of games would not reach it. */
function workOutEveryFit({ map }: Title) {
  for (const hex of map.hexes) {
    const faces = new Set([hex.printed]);
    for (const face of faces) {
      const withoutTown = face.stops.length === 1 && face.stops[0]?.kind === 'town' ? fitsOn(map, hex, face, true) : [];
      for (const fit of [...fitsOn(map, hex, face), ...withoutTown]) faces.add(fit.face);
    }
  }
}

/** Every fifth game is 1822CA. */
export function manyGames(): Row[] {
  function memoryAfter(from: number, to: number) {
    for (let seed = from; seed < to; seed++) randomGame(seed % 5 === 0 ? '1822CA' : '1830', seed);
    return liveMemory() / MB;
  }
  const before = liveMemory() / MB;
  for (const title of TITLES) workOutEveryFit(must(findTitle(title)));
  const table = liveMemory() / MB - before;
  const [early, late] = [memoryAfter(0, 200), memoryAfter(200, 1000)];
  return [
    { work: 'memory to complete the table of tiles that fit, both titles', value: table, unit: 'MB' },
    { work: 'memory then gained from game 200 to game 1,000', value: late - early, unit: 'MB', atMost: FLAT_MEGABYTES },
  ];
}
