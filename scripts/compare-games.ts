// Sets groups of games side by side: npx tsx scripts/compare-games.ts FOLDER...
// A folder holds saves, such as the arena's, or records of 18xx.games. Each title in it gets one row of a Markdown table.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { play, startGame, worth, type Ending } from '../src/engine/index.ts';
import { liveMoves, openFile, type Save } from '../src/records/index.ts';
import '../src/titles/index.ts';

interface Course {
  readonly title: string;
  /** By phase, the operating rounds that had begun when it came. */
  readonly phases: ReadonlyMap<string, number>;
  readonly rounds: number;
  readonly ending: Ending | null;
  readonly worths: readonly number[];
}

function courseOf({ setup, log }: Save): Course {
  const game = startGame(setup);
  const phases = new Map<string, number>();
  let rounds = 0;
  for (const { action } of liveMoves(log)) {
    play(game, action, true);
    for (const event of game.events) {
      if (event.type === 'round-began' && event.round === 'operating') rounds++;
      if (event.type === 'phase-began') phases.set(event.phase, rounds);
    }
  }
  return {
    title: setup.title,
    phases,
    rounds,
    ending: game.ending,
    worths: game.players.map(({ id }) => worth(game, id)),
  };
}

const mean = (values: readonly number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

function rowOf(name: string, courses: readonly Course[]): string {
  const phases = [...new Set(courses.flatMap((course) => [...course.phases.keys()]))].sort().map((phase) => {
    const rounds = courses.flatMap((course) => course.phases.get(phase) ?? []);
    return `${phase}: ${mean(rounds).toFixed(1)}${rounds.length < courses.length ? ` (${String(rounds.length)})` : ''}`;
  });
  const endings = [...new Set(courses.map(({ ending }) => ending))].map(
    (ending) => `${ending ?? 'unfinished'} ${String(courses.filter((course) => course.ending === ending).length)}`,
  );
  // A game that was given up or went bankrupt says nothing about length or wealth.
  const whole = courses.filter(({ ending }) => ending === 'bank' || ending === 'market');
  const figure = (of: (course: Course) => number, digits = 0) =>
    whole.length > 0 ? mean(whole.map(of)).toFixed(digits) : '';
  const total = figure(({ worths }) => mean(worths) * worths.length);
  const cells = [
    name,
    courses.length,
    phases.join(', '),
    endings.join(', '),
    figure(({ rounds }) => rounds, 1),
    figure(({ worths }) => Math.max(...worths)),
    total,
  ];
  return `| ${cells.join(' | ')} |`;
}

console.log(
  '| games | count | phase: operating round (games, if not all) | endings | rounds | winner, $ | all players, $ |',
);
console.log('|---|---|---|---|---|---|---|');
for (const folder of process.argv.slice(2)) {
  const courses = readdirSync(folder)
    .filter((name) => name.endsWith('.json'))
    .flatMap((name) => {
      const opened = openFile(readFileSync(join(folder, name)));
      if (!opened.ok) console.error(`${name} is left out: ${opened.problem.code}`);
      return opened.ok ? courseOf(opened.save) : [];
    });
  for (const title of new Set(courses.map((course) => course.title))) {
    console.log(
      rowOf(
        `${title}, ${basename(folder)}`,
        courses.filter((course) => course.title === title),
      ),
    );
  }
}
