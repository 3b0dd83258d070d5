import { Command, CommanderError, Option } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { addAnalyze } from './analyze/command.ts';
import { addArena } from './arena/command.ts';
import { FILE, languageOption, LENIENT, FIRST_TITLE, titleOption, TITLES, upTo } from './arguments.ts';
import { exportGame, FORMATS } from './export.ts';
import { addHosting } from './hosting.ts';
import type { NewOptions } from './new-game.ts';
import { write } from './output.ts';
import type { PlayOptions } from './play.ts';
import { replay } from './replay.ts';
import { routes } from './routes.ts';

const WRONG_USAGE = 2;
const wholeNumber = upTo(Number.MAX_SAFE_INTEGER);

const EXAMPLES = `
Examples:
  binario                                  start the app, and print its address
  binario serve --club                     host games for a room, with a QR code
  binario replay game.json                 check a game, and show how it stands
  binario analyze game.json --html >a.html one page to send to the group
  binario export game.json >record.json    write it for 18xx.games
  binario new Ada Ben Cy >game.json        begin a game
  binario play game.json --move 1          make its first legal move
  binario arena --title ${FIRST_TITLE} --bots club,novice,novice --games 30 --seed 1`;

const program = new Command('binario')
  .description(`Play and study the 18xx games: ${TITLES}. With no command, it starts the app.`)
  .version(manifest.version)
  .addHelpText('after', EXAMPLES)
  .configureOutput({ writeOut: write })
  .exitOverride();

program
  .command('replay')
  .description('check every move of some games, and show how each stands')
  .argument('<file...>', FILE)
  .option('--json', 'print one JSON object for each file')
  .option('--trace', 'print what each action of one file changes, as JSON lines')
  .option('--to <id>', 'stop after this action', wholeNumber)
  .option('--lenient', LENIENT)
  .action(replay);

program
  .command('routes')
  .description('find the best run wherever a corporation ran')
  .argument('<file>', FILE)
  .option('--json', 'print one JSON object for each run')
  .option('--at <id>', 'only the run that follows this action', wholeNumber)
  .option('--lenient', LENIENT)
  .action(routes);

program
  .command('export')
  .description('write a game in another form, to standard output')
  .argument('<file>', FILE)
  .addOption(new Option('--format <format>', 'what to write').choices(FORMATS).default('18xx.games'))
  .addOption(languageOption('a log or a ledger'))
  .option('--lenient', LENIENT)
  .action(exportGame);

program
  .command('new')
  .description('write the save of a new game to standard output')
  .argument('<player...>', 'the players’ names, in their order of play')
  .option('--title <title>', `one of ${TITLES}`, FIRST_TITLE)
  .option('--seed <seed>', 'decides whatever the title shuffles', wholeNumber, 0)
  .addOption(titleOption())
  .option('--follow-site', 'follow 18xx.games where it is wrong, for a game that is to be exported there')
  .action(async (players: string[], options: NewOptions, command: Command) =>
    (await import('./new-game.ts')).printNewGame(players, options, command),
  );

program
  .command('play')
  .description('list the legal moves of a saved game, and make one')
  .argument('<save>', FILE)
  .option('--move <move>', 'a number from the list, or an action as JSON')
  .option('--out <save>', 'write the game here instead of over the file')
  .option('--json', 'print the moves and the position as one JSON object')
  .action(async (file: string, options: PlayOptions, command: Command) =>
    (await import('./play.ts')).playMove(file, options, command),
  );

addAnalyze(program);
addArena(program);
addHosting(program);

// Commander's own default command would take a mistyped name for an argument, and not suggest the right one.
const args = process.argv.slice(2);
const startsApp = /^(--(?!help$|version$).*)?$/.test(args[0] ?? '');

program.parseAsync(startsApp ? ['serve', ...args] : args, { from: 'user' }).catch((error: unknown) => {
  if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error.exitCode === 0 ? 0 : WRONG_USAGE;
});
