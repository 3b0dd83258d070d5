import { MAX_ACTIONS, TOO_LONG } from './limits.ts';
import { openSave } from './open-save.ts';
import { refused, type Opened, type OpenOptions } from './opened.ts';
import { isProblem, problem } from './problem.ts';
import { readFile } from './read.ts';
import { importRecord } from './site/import.ts';

/** Opens parsed JSON: a Binario save or a record of 18xx.games. Every move is checked, and every revenue worked out. */
export function openData(data: unknown, options: OpenOptions = {}): Opened {
  if (typeof data !== 'object' || data === null) return refused(problem('not-a-game'));
  if ('log' in data && Array.isArray(data.log) && data.log.length > MAX_ACTIONS) return refused(TOO_LONG);
  if ('format' in data && data.format === 'binario') return openSave(data, options);
  const known = ['title', 'players', 'actions'].filter((key) => key in data);
  return known.length > 1 ? importRecord(data, options) : refused(problem('not-a-game'));
}

/** The same for a file's bytes, or its text. */
export function openFile(contents: Uint8Array | string, options: OpenOptions = {}): Opened {
  const read = readFile(contents);
  return isProblem(read) ? refused(read) : openData(read.data, options);
}
