import { Command, CommanderError, InvalidArgumentError } from 'commander';
import '../titles/index.ts';
import { replay } from './replay.ts';
import { routes } from './routes.ts';
import { serve } from './serve.ts';

const WRONG_USAGE = 2;
const DEFAULT_PORT = 1830;

const upTo =
  (max: number) =>
  (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number${max < 2 ** 31 ? ` up to ${String(max)}` : ''}.`);
  };
const actionId = upTo(Number.MAX_SAFE_INTEGER);

const FILE = 'a Binario save or a record of 18xx.games';
const LENIENT = 'pay the stated revenue of a route over track that does not exist';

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
  .command('serve')
  .description('serve the table, and print its address')
  .option('--host <host>', 'the address to listen on', '127.0.0.1')
  .option('--port <port>', `the port, or 0 for any free one (default: ${String(DEFAULT_PORT)})`, upTo(65535))
  .action(({ host, port }: { host: string; port?: number }) => serve(host, port ?? DEFAULT_PORT));

// A reader that stops early, such as `head`, is no error.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

program.parseAsync().catch((error: unknown) => {
  if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error.exitCode === 0 ? 0 : WRONG_USAGE;
});
