import { accessSync, constants, existsSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { lock } from 'proper-lockfile';
import { formatSave, type Save } from '../records/index.ts';
import { reasonOf } from '../server/errors.ts';
import { openGameFile, type FileError } from './game-file.ts';
import { writeWhole } from './write-whole.ts';

/** Long enough to outwait the lock of a process that was killed, which lapses after ten seconds. */
const PATIENCE = { retries: 150, minTimeout: 100, factor: 1 };

// The lock's library would end the process at a limit on the size of files, where Node lets the write fail.
process.on('SIGXFSZ', () => undefined);

export function isSameFile(one: string, other: string): boolean {
  const [a, b] = [one, other].map((file) => (existsSync(file) ? statSync(file, { bigint: true }) : undefined));
  return a !== undefined && a.dev === b?.dev && a.ino === b.ino;
}

/** Whether a file is missing, empty, or a save of the same game that `save` goes on from. */
async function holdsNoMoreThan(file: string, save: Save): Promise<boolean> {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) return !stats;
  if (stats.size === 0) return true;
  const kept = await openGameFile(file, {});
  if (!kept.ok || kept.imported) return false;
  const { setup, log } = JSON.parse(formatSave(save)) as Save;
  return isDeepStrictEqual([kept.save.setup, kept.save.log], [setup, log.slice(0, kept.save.log.length)]);
}

/** Writes the game that was read from `from` to `to`, after a move, unless something in that file would be lost. */
export async function storeMove(from: string, to: string, before: Save, after: Save): Promise<FileError | undefined> {
  const refuse = (code: string, why: string) => ({ code, message: `${to} ${why}. The move was not made.` });
  try {
    const file = existsSync(to) ? realpathSync(to) : join(realpathSync(dirname(to)), basename(to));
    const isInPlace = resolve(from) === resolve(to) || isSameFile(from, to);
    // Or the lock would wait in vain.
    accessSync(dirname(file), constants.W_OK);
    const unlock = await lock(file, { realpath: false, retries: PATIENCE });
    try {
      if (await holdsNoMoreThan(file, isInPlace ? before : after)) writeWhole(file, formatSave(after));
      else if (isInPlace) return refuse('changed', 'has changed since it was read');
      else return refuse('exists', 'holds something else, which would be lost: remove it, or choose another name');
    } finally {
      await unlock();
    }
    return undefined;
  } catch (error) {
    return refuse('unwritable', `could not be written (${reasonOf(error)})`);
  }
}
