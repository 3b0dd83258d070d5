import { Command, CommanderError, Option } from 'commander';
import { LOCALES } from '../i18n/locale.ts';
import '../titles/index.ts';
import { addAnalyze } from './analyze.ts';
import { addArena } from './arena.ts';
import { FILE, LENIENT, upTo } from './arguments.ts';
import { exportGame, FORMATS } from './export.ts';
import { addHosting } from './hosting.ts';
import { replay } from './replay.ts';
import { routes } from './routes.ts';

const WRONG_USAGE = 2;
const actionId = upTo(Number.MAX_SAFE_INTEGER);

const program = new Command('binario').description('Play and study 1830 and 1822CA.').exitOverride();

program
  .command('replay')
  .description('check every move of some games, and show how each stands')
  .argument('<file...>', FILE)
  .option('--json', 'print one JSON object for each file')
  .option('--trace', 'print what each action of one file changes, as JSON lines')
  .option('--to <id>', 'stop after this action', actionId)
  .option('--lenient', LENIENT)
  .action(replay);

program
  .command('routes')
  .description('find the best run wherever a corporation ran')
  .argument('<file>', FILE)
  .option('--json', 'print one JSON object for each run')
  .option('--at <id>', 'only the run that follows this action', actionId)
  .option('--lenient', LENIENT)
  .action(routes);

program
  .command('export')
  .description('write a game in another form, to standard output')
  .argument('<file>', FILE)
  .addOption(new Option('--format <format>', 'what to write').choices(FORMATS).default('18xx.games'))
  .addOption(new Option('--lang <language>', 'the language of a log or a ledger').choices(LOCALES).default('en'))
  .option('--lenient', LENIENT)
  .action(exportGame);

addAnalyze(program);
addArena(program);
addHosting(program);

// A reader that stops early, such as `head`, is no error.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

program.parseAsync().catch((error: unknown) => {
  if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error.exitCode === 0 ? 0 : WRONG_USAGE;
});
