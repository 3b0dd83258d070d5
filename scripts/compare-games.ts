// Sets groups of games side by side: npx tsx scripts/compare-games.ts FOLDER...
// A folder holds saves, such as the arena's, or records of 18xx.games. Each title in it gets a column of a Markdown table.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { mean } from '../src/bots/mean.ts';
import { copyGame, corporationOf, operating, play, startGame, titleOf, worth } from '../src/engine/index.ts';
import type { Game, GameEvent } from '../src/engine/index.ts';
import { liveMoves, openFile, type Save } from '../src/records/index.ts';
import '../src/titles/index.ts';

/** A treasury below this is empty, and one from this on is rich. */
const [PENNILESS, RICH] = [100, 300];

const HABITS = [
  'dumps of a trainless, penniless corporation from phase 4',
  'of which stripped first',
  'presidencies given up by selling',
  'of which with a rich treasury',
  'takeovers by buying',
  'turns that end without a train',
  'acquisitions',
] as const;

/** One game's figures by name. A figure that it lacks is left out of the mean. */
class Course {
  readonly figures = new Map<string, number>(HABITS.map((habit) => [habit, 0]));
  private rounds = 0;
  private readonly lastRuns = new Map<string, number>();
  /** The corporations that have sold a train since the last stock round but one, by the round. */
  private readonly stripped = new Map<string, number>();

  note(before: Game, after: Game): void {
    const ended = after.events.some(({ type }) => type === 'turn-began' || type === 'round-began');
    if (ended && before.round.kind === 'operating' && corporationOf(after, operating(before).id).trains.length === 0)
      this.count('turns that end without a train');
    for (const event of after.events) this.noteEvent(before, after, event);
  }

  finish(game: Game): void {
    for (const ending of ['bank', 'bankruptcy'])
      this.figures.set(`ended by ${ending}, %`, 100 * Number(game.ending === ending));
    // A game that was given up or went bankrupt says nothing about length or wealth.
    if (game.ending !== 'bank' && game.ending !== 'market') return;
    const worths = game.players.map(({ id }) => worth(game, id));
    const majors = game.corporations.filter(({ kind, trains }) => kind === 'major' && trains.length > 0);
    this.figures.set('operating rounds', this.rounds);
    this.figures.set('last runs', mean(majors.flatMap(({ id }) => this.lastRuns.get(id) ?? [])));
    this.figures.set('winner’s worth', Math.max(...worths));
    this.figures.set('all players’ worth', mean(worths) * worths.length);
  }

  private noteEvent(before: Game, after: Game, event: GameEvent): void {
    if (event.type === 'round-began' && event.round === 'operating') this.rounds++;
    if (event.type === 'phase-began') this.figures.set(`operating round of phase ${event.phase}`, this.rounds);
    if (event.type === 'ran') this.lastRuns.set(event.corporation, event.run.revenue);
    if (event.type === 'minor-acquired') this.count('acquisitions');
    if (event.type === 'train-bought' && event.seller !== null) this.stripped.set(event.seller, after.stockRound);
    if (event.type === 'company-bought' && before.round.kind === 'auction')
      this.figures.set(`price of ${event.company}`, event.price);
    if (event.type !== 'president-changed') return;
    if (after.events.some(({ type }) => type === 'share-bought')) this.count('takeovers by buying');
    if (!after.events.some(({ type }) => type === 'shares-sold')) return;
    const { id, cash, trains, floated } = corporationOf(before, event.corporation);
    this.count('presidencies given up by selling');
    if (cash >= RICH) this.count('of which with a rich treasury');
    const isLate = before.phase >= (titleOf(before).phaseIndex.get('4') ?? 0);
    if (!isLate || !floated || trains.length > 0 || cash >= PENNILESS) return;
    this.count('dumps of a trainless, penniless corporation from phase 4');
    if ((this.stripped.get(id) ?? -1) >= before.stockRound - 1) this.count('of which stripped first');
  }

  private count(habit: (typeof HABITS)[number]): void {
    this.figures.set(habit, (this.figures.get(habit) ?? 0) + 1);
  }
}

function courseOf({ setup, log }: Save): Course {
  const [game, course] = [startGame(setup), new Course()];
  for (const { action } of liveMoves(log)) {
    const before = copyGame(game);
    play(game, action, true);
    course.note(before, game);
  }
  course.finish(game);
  return course;
}

const groups = new Map<string, Course[]>();
for (const folder of process.argv.slice(2)) {
  for (const name of readdirSync(folder).filter((file) => file.endsWith('.json'))) {
    const opened = openFile(readFileSync(join(folder, name)));
    if (!opened.ok) {
      console.error(`${name} is left out: ${opened.problem.code}`);
      continue;
    }
    const group = `${opened.save.setup.title}, ${basename(folder)}`;
    groups.set(group, [...(groups.get(group) ?? []), courseOf(opened.save)]);
  }
}

function cell(courses: readonly Course[], figure: string): string {
  const values = courses.flatMap(({ figures }) => figures.get(figure) ?? []);
  if (values.length === 0) return '';
  const average = mean(values);
  const text = average.toFixed(average < 3 ? 2 : average < 30 ? 1 : 0);
  return values.length < courses.length ? `${text} (${values.length})` : text;
}

const row = (...cells: (string | number)[]) => console.log(`| ${cells.join(' | ')} |`);
const columns = [...groups.values()];
row('mean of a game (games, if not all)', ...groups.keys());
row('---', ...columns.map(() => '---'));
row('games', ...columns.map((courses) => courses.length));
for (const figure of new Set(columns.flat().flatMap(({ figures }) => [...figures.keys()])))
  row(figure, ...columns.map((courses) => cell(courses, figure)));
