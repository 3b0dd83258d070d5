import { isIP } from 'node:net';
import { InvalidArgumentError, Option, type Command } from 'commander';
import envPaths from 'env-paths';
import { LOG_LEVELS } from '../server/options.ts';
import type { Location } from '../server/storage/open.ts';
import { addAdmin, give } from './admin.ts';
import { upTo } from './arguments.ts';
import { backup, restore, serve } from './serve.ts';

const DEFAULT_PORT = 1830;

function origin(text: string): string {
  const url = URL.parse(text);
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  throw new InvalidArgumentError('It must be an address with no path, such as https://binario.example.org.');
}

function factor(text: string): number {
  if (/^\d{1,6}(\.\d+)?$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It must be a number, such as 0.5 or 10.');
}

/** Commander would print a wrong one, with its password. */
function checkMail(command: Command): void {
  const { smtp } = command.opts<{ smtp?: string }>();
  if (!smtp || /^smtps?:\/\/./.test(URL.parse(smtp)?.href ?? '')) return;
  command.error('error: --smtp must be an address such as smtps://USER:PASSWORD@mail.example.org');
}

function sender(text: string): string {
  if (/^([^<>\p{Cc}]*<[^\s<>@]+@[^\s<>@]+>|[^\s<>@]+@[^\s<>@]+)$/u.test(text)) return text;
  throw new InvalidArgumentError('It must be an address, such as "Binario <games@example.org>".');
}

const NAMED_RANGES = ['loopback', 'linklocal', 'uniquelocal'];

function isRange(text: string): boolean {
  const [, address = '', bits = '1'] = /^([^/]+)(?:\/(\d+))?$/.exec(text) ?? [];
  const family = isIP(address);
  return NAMED_RANGES.includes(text) || (family > 0 && Number(bits) > 0 && Number(bits) <= (family === 4 ? 32 : 128));
}

function proxies(text: string): string {
  if (text.split(',').every((each) => isRange(each.trim()))) return text;
  throw new InvalidArgumentError('It must be IP addresses or ranges with commas between, such as loopback,10.0.0.0/8.');
}

/** A flag outranks the environment, or a backup of `--data` would be one of `BINARIO_DATABASE`. */
function pickDatabase(command: Command): void {
  const isTyped = (option: string) => command.getOptionValueSource(option) === 'cli';
  if (!isTyped('data')) return;
  if (isTyped('database')) command.error('error: give --data or --database, not both');
  command.setOptionValue('database', undefined);
}

const withDatabase = (command: Command): Command =>
  command
    .hook('preAction', pickDatabase)
    .addOption(
      new Option('--data <dir>', 'the folder of the SQLite database')
        .env('BINARIO_DATA')
        .default(envPaths('binario', { suffix: '' }).data),
    )
    .addOption(new Option('--database <url>', 'use PostgreSQL instead: postgres://…').env('BINARIO_DATABASE'));

const publicUrlOption = () =>
  new Option('--public-url <url>', 'the address that players use, behind a proxy')
    .argParser(origin)
    .env('BINARIO_PUBLIC_URL');

export function addHosting(program: Command): void {
  const serving = program
    .command('serve')
    .description('serve the app and host online games, and print the address')
    .option('--host <host>', 'the address to listen on', '127.0.0.1')
    .option('--port <port>', 'the port, or 0 for any free one', upTo(65535), DEFAULT_PORT)
    .option('--club', 'host for the whole room: listen on every address, and show the one to use with its QR code');
  withDatabase(serving)
    .addOption(publicUrlOption())
    .option(
      '--trust-proxy <addresses>',
      'the proxies that may name the client (default with --public-url: loopback)',
      proxies,
    )
    .option('--rate-limit <factor>', 'multiply the limits on rate, or lift them with 0', factor)
    .addOption(
      new Option('--smtp <url>', 'send mail through this server: smtps://USER:PASSWORD@HOST').env('BINARIO_SMTP'),
    )
    .addOption(
      new Option('--mail-from <address>', 'the sender of mail (default: binario@ the public host)')
        .argParser(sender)
        .env('BINARIO_MAIL_FROM'),
    )
    .hook('preAction', checkMail)
    .option('--allow-private-webhooks', 'let webhooks and push point at private and loopback addresses')
    .option('--bot-pace <ms>', 'how long a bot waits before each move (default: 700)', upTo(60_000))
    .option('--bot-effort <factor>', 'multiply the search budget of bots (default: 1)', factor)
    .option('--keep-backups <count>', 'how many daily backups to keep, or 0 to make none (default: 7)', upTo(3650))
    .addOption(new Option('--log-level <level>', 'what to log on standard error (default: info)').choices(LOG_LEVELS))
    .addHelpText(
      'after',
      `
Examples:
  binario serve --club
  binario serve --public-url https://binario.example.org --database postgres://binario@localhost/binario`,
    )
    .action(serve);

  withDatabase(program.command('backup'))
    .description('write a server’s whole database to one file, even while it runs')
    .argument('<file>', 'the backup to write, such as binario.backup.gz')
    .addHelpText('after', '\nExample:\n  binario backup monday.gz --data /var/lib/binario')
    .action(backup);

  withDatabase(program.command('restore'))
    .description('fill a new database, SQLite or PostgreSQL, from a backup of either')
    .argument('<file>', 'the backup to read')
    .addHelpText('after', '\nExample:\n  binario restore monday.gz --database postgres://binario@localhost/binario')
    .action(restore);

  withDatabase(program.command('recover'))
    .description('print a one-time link with which somebody sets a new password')
    .argument('<name>', 'the account’s username, or its id')
    .addOption(publicUrlOption())
    .addHelpText('after', '\nExample:\n  binario recover ada --data /var/lib/binario')
    .action((who: string, { publicUrl, ...location }: Location & { publicUrl?: string }) =>
      give(location, { type: 'recover', who, publicUrl }),
    );

  addAdmin(program, withDatabase);
}
