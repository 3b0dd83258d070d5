import { dirname, resolve } from 'node:path';
import type { Command } from 'commander';
import { ServerError } from '../server/errors.ts';
import type { Server, ServerOptions } from '../server/index.ts';
import type { Tally } from '../server/storage/backup.ts';
import type { Location } from '../server/storage/open.ts';
import { fail, print, write } from './output.ts';

// The server's libraries are slow to load, and the other commands must not pay for them: hence the dynamic imports.

/**
 * Left alone, V8 lets the heap grow to four times what is in use. It also hurries to mark the heap within half a second,
 * on the main thread if need be, and with thousands of games in it all moves wait that long.
 */
const GARBAGE_COLLECTION = ['--heap-growing-percent=20', '--no-incremental-marking-task'];

export async function plainly(work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof ServerError)) throw error;
    fail(error.message);
  }
}

/** Version 0.1 kept its data in the working folder. Gives that place, if it has data and no other was asked for. */
async function dataLeftBehind({ data, database }: Location, command: Command): Promise<string | undefined> {
  if (database || command.getOptionValueSource('data') !== 'default') return undefined;
  const old = resolve('binario-data');
  return (await import('../server/storage/move-data.ts')).isLeftIn(old, data) ? old : undefined;
}

async function inviteTheRoom({ reachable: [best, ...others] }: Server): Promise<void> {
  if (best === undefined) {
    print('\nNo other device can reach this address. Join a network, or name its address with --host.');
    return;
  }
  const { renderUnicodeCompact } = await import('uqr');
  const lobby = `${best}/online`;
  const rows = renderUnicodeCompact(lobby, { border: 2 }).split('\n');
  print(`\nEverybody on this network can play at ${lobby}\n`);
  // A camera needs dark on light, whatever the terminal's own colours are.
  for (const row of rows) write(process.stdout.isTTY ? `\x1b[97;40m${row}\x1b[0m\n` : `${row}\n`);
  if (others.length > 0)
    print(`\nIf that address does not answer, try ${others.join(' or ')}, and name it with --public-url.`);
}

export const serve = ({ club, ...options }: ServerOptions & { club?: true }, command: Command): Promise<void> =>
  plainly(async () => {
    const { startServer } = await import('../server/index.ts');
    const { setFlagsFromString } = await import('node:v8');
    for (const flag of GARBAGE_COLLECTION) setFlagsFromString(flag);
    const host = club && command.getOptionValueSource('host') === 'default' ? '0.0.0.0' : options.host;
    const old = await dataLeftBehind(options, command);
    if (old) (await import('../server/storage/move-data.ts')).moveData(old, options.data);
    const server = await startServer({ ...options, host });
    for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void server.close());
    const place = options.database ? server.database : dirname(server.database);
    const games = `${server.games} online ${server.games === 1 ? 'game' : 'games'}`;
    // The address has the first line to itself, for scripts.
    print(`${server.address}\n${games} in ${place}${old ? `, moved there from ${old}` : ''}`);
    if (club) await inviteTheRoom(server);
    if (process.stdout.isTTY) print('\nBinario is running: open that address in a browser. Ctrl+C stops it.');
  });

/** Counts the rows that some work copies, on a terminal as it goes, and says what they came to. */
async function counting(work: (tally: Tally) => Promise<void>): Promise<string> {
  const counts: Partial<Record<string, number>> = {};
  const contents = ({ games = 0, entries = 0, people = 0 } = counts) =>
    `games: ${games}, moves: ${entries}, people: ${people}`;
  const show = (text: string) => process.stderr.isTTY && process.stderr.write(`\r\x1b[K${text}`);
  await work((table, rows) => {
    counts[table] = (counts[table] ?? 0) + rows;
    show(contents());
  }).finally(() => show(''));
  return contents();
}

/** Data that has not been moved yet is read where it is, since a server of the older version may be using it. */
export const backup = (file: string, location: Location, command: Command): Promise<void> =>
  plainly(async () => {
    const { backUp } = await import('../server/storage/backup.ts');
    const source = { ...location, data: (await dataLeftBehind(location, command)) ?? location.data };
    print(`Backed up to ${file} (${await counting((tally) => backUp(source, file, tally))}).`);
  });

export const restore = (file: string, location: Location, command: Command): Promise<void> =>
  plainly(async () => {
    const backups = await import('../server/storage/backup.ts');
    const target = { ...location, data: (await dataLeftBehind(location, command)) ?? location.data };
    print(`Restored from ${file} (${await counting((tally) => backups.restore(target, file, tally))}).`);
  });
