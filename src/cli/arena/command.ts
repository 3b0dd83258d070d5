import { InvalidArgumentError, type Command } from 'commander';
import { titleOption, TITLES, upTo } from '../arguments.ts';
import type { ArenaOptions } from './options.ts';

const MOST_GAMES = 1_000_000;
const MOST_JOBS = 256;
const MOST_EFFORT = 100;

const oneTo = (max: number) => (text: string) => {
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= max) return Number(text);
  throw new InvalidArgumentError(`It must be a whole number from 1 to ${String(max)}.`);
};

function effort(text: string): number {
  if (text.trim() !== '' && Number(text) > 0 && Number(text) <= MOST_EFFORT) return Number(text);
  throw new InvalidArgumentError(`It must be a number above 0 and up to ${String(MOST_EFFORT)}.`);
}

export function addArena(program: Command): void {
  program
    .command('arena')
    .description('play bots against each other, and show how often each wins')
    .requiredOption('--title <title>', `one of ${TITLES}`)
    .requiredOption(
      '--bots <list>',
      'one for each seat: random, novice, club, master, looter, rusher, trasher, investor, or the path of a module',
      (text) => text.split(',').map((name) => name.trim()),
    )
    .option('--games <count>', 'how many games to play', oneTo(MOST_GAMES), 20)
    .option('--seed <seed>', 'the seed of the first game', upTo(2 ** 31 - 1), 1)
    .option('--effort <factor>', 'scales the search budget', effort, 1)
    .addOption(titleOption())
    .option('--out <folder>', 'save each game there, and skip those that it already holds')
    .option('--jobs <count>', 'how many games to play at once (default: one for each core)', oneTo(MOST_JOBS))
    .option('--json', 'print one JSON object for each game')
    .action(async (options: ArenaOptions, command: Command) => {
      const { runArena } = await import('./run.ts');
      await runArena(options, (message) => command.error(`error: ${message}`));
    });
}
