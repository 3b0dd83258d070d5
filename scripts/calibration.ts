// How well the review's chances to win are calibrated: `npx tsx scripts/calibration.ts [FILE_OR_FOLDER...]`.
// With no file it plays seeded games between bots. See docs/bots.md.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { transitionsOf, storyOf } from '../src/analysis/replay.ts';
import { playGame, winChances, type Level } from '../src/bots/index.ts';
import { openFile, worth, type Game, type Save } from '../src/index.ts';

const BANDS = [0, 0.1, 0.2, 0.35, 0.5, 0.7, 0.9, 1];
const THIRDS = ['first', 'middle', 'last'];
const NAMES = ['Ada', 'Ben', 'Cy', 'Di', 'Ed'];

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: 'string', default: '60' },
    seed: { type: 'string', default: '900001' },
    level: { type: 'string', default: 'club' },
    titles: { type: 'string', default: '1830,1822CA' },
  },
});

function* botGames() {
  for (const title of values.titles.split(',')) {
    for (let index = 0; index < Number(values.games); index++) {
      const players = NAMES.slice(0, 3 + (index % 3));
      const seats = players.map(() => values.level as Level);
      yield playGame({ title, players, seed: Number(values.seed) + index }, seats);
    }
  }
}

function* recordedGames() {
  const filesAt = (path: string) =>
    statSync(path).isDirectory() ? readdirSync(path).map((name) => join(path, name)) : [path];
  for (const file of positionals.flatMap(filesAt).filter((name) => name.endsWith('.json'))) {
    const opened = openFile(readFileSync(file));
    // A game that was stopped by agreement may have been stopped anywhere.
    if (opened.ok && opened.game.ending && opened.game.ending !== 'agreement') yield opened;
    else console.error(`Left out, as it was not played to an end: ${file}`);
  }
}

const sum = <T>(items: readonly T[], figure: (item: T) => number) =>
  items.reduce((total, item) => total + figure(item), 0);
const mean = <T>(items: readonly T[], figure: (item: T) => number) => sum(items, figure) / items.length;

/** 1 for the largest, shared among equals. */
function leaders(figures: readonly number[]) {
  const top = figures.map((figure) => Number(figure === Math.max(...figures)));
  return top.map((isTop) => isTop / sum(top, Number));
}

/** One forecast at the start of each round, with who won in the end. */
function forecastsOf({ save, game }: { save: Save; game: Game }) {
  const worths = (position: Game) => position.players.map(({ id }) => worth(position, id));
  const won = leaders(worths(game));
  const starts = [...transitionsOf(storyOf(save))]
    .map(({ after }) => after)
    .filter(({ events, ending }) => !ending && events.some(({ type }) => type === 'round-began'));
  return starts.map((position, index) => ({
    chances: winChances(position),
    richest: leaders(worths(position)),
    won,
    third: Math.floor((3 * index) / starts.length),
  }));
}

type Forecast = ReturnType<typeof forecastsOf>[number];
type BySeat = readonly number[];

const brier = (chances: BySeat, won: BySeat) =>
  sum([...won.entries()], ([seat, share]) => ((chances[seat] ?? 0) - share) ** 2);
const hits = (picks: BySeat, won: BySeat) => sum([...won.entries()], ([seat, share]) => (picks[seat] ?? 0) * share);
const percent = (share: number) => `${Math.round(100 * share)}%`;
const row = (...cells: (string | number)[]) => console.log(`| ${cells.join(' | ')} |`);

function report(title: string, games: Forecast[][]) {
  const forecasts = games.flat();
  console.log(`\n${title}: ${games.length} games, ${forecasts.length} forecasts\n`);
  row('third', 'Brier score', 'with equal chances', 'the favourite won', 'the richest won');
  row(...Array(5).fill('---'));
  for (const [index, name] of [...THIRDS, 'all'].entries()) {
    const some = forecasts.filter(({ third }) => third === index || name === 'all');
    const equal = ({ won }: Forecast) => won.map(() => 1 / won.length);
    row(
      name,
      mean(some, ({ chances, won }) => brier(chances, won)).toFixed(2),
      mean(some, (forecast) => brier(equal(forecast), forecast.won)).toFixed(2),
      percent(mean(some, ({ chances, won }) => hits(leaders(chances), won))),
      percent(mean(some, ({ richest, won }) => hits(richest, won))),
    );
  }

  const claims = forecasts.flatMap(({ chances, won }) =>
    chances.map((chance, seat) => ({ chance, won: won[seat] ?? 0 })),
  );
  console.log();
  row('chance given', 'times', 'on average', 'won');
  row(...Array(4).fill('---'));
  let error = 0;
  for (const [index, from] of BANDS.slice(0, -1).entries()) {
    const to = BANDS[index + 1] ?? 1;
    const band = claims.filter(({ chance }) => chance >= from && (chance < to || to === 1));
    if (band.length === 0) continue;
    const [given, won] = [mean(band, ({ chance }) => chance), mean(band, (claim) => claim.won)];
    error += (Math.abs(given - won) * band.length) / claims.length;
    row(`${percent(from)} to ${percent(to)}`, band.length, percent(given), percent(won));
  }
  console.log(`\nMean gap between given and won: ${(100 * error).toFixed(1)} points`);
}

const byTitle = new Map<string, Forecast[][]>();
for (const played of positionals.length > 0 ? recordedGames() : botGames()) {
  const [family = ''] = played.game.setup.title.split('-');
  byTitle.set(family, [...(byTitle.get(family) ?? []), forecastsOf(played)]);
}
for (const [title, games] of byTitle) report(title, games);
if (byTitle.size > 1) report('Together', [...byTitle.values()].flat());
