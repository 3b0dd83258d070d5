// The titles for which 18xx.games was not timed, each held against the relative for which it was.
import { must, type Save } from './built.ts';
import { playAll } from './engine-speed.ts';
import { hasRecords, open, realGames, type GameFile } from './games.ts';
import { sum, timeEach } from './measure.ts';
import type { Peer } from './peer.ts';
import type { Row } from './report.ts';
import { collectionRows } from './route-speed.ts';

const PAIRS = [
  { title: '1889', relative: '1830' },
  { title: '18Chesapeake', relative: '1830' },
  { title: '1822', relative: '1822CA' },
];

/** The microseconds that a move takes in each set of games. */
function moveTimes(sets: readonly GameFile[][]): number[] {
  const saves = sets.map((games) => games.map(({ data }) => JSON.parse(JSON.stringify(open(data).save)) as Save));
  const times = timeEach(
    saves.map((set) => () => set.forEach(playAll)),
    { fewestPasses: 25 },
  );
  return saves.map((set, index) => (1000 * must(times[index])) / sum(set.map(({ log }) => log.length)));
}

export function relatives({ slowness }: Peer): Row[] {
  if (!hasRecords) return [];
  const titles = [...new Set(PAIRS.flatMap(({ title, relative }) => [title, relative]))];
  const times = moveTimes(titles.map(realGames));
  const timeOf = (title: string) => must(times[titles.indexOf(title)]);
  return PAIRS.flatMap(({ title, relative }) => [
    {
      work: `replay a saved move of ${title}, against ${relative}`,
      value: timeOf(title),
      unit: 'µs',
      atMost: timeOf(relative),
    },
    ...collectionRows(title, 'real', realGames(title), slowness),
  ]);
}
