import { closeSync, openSync, readSync } from 'node:fs';
import { findTitle } from '../engine/index.ts';
import { MAX_FILE_BYTES, openFile, type Opened, type OpenOptions, type Problem, type Save } from '../records/index.ts';
import { roundedMs, warn } from './output.ts';

export interface FileError {
  readonly code: string;
  readonly message: string;
}

interface Unopened {
  readonly ok: false;
  /** The action at which the game broke, or 0 where the file itself was refused. */
  readonly at: number;
  readonly error: FileError;
}

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'This is a folder, not a file.',
  EACCES: 'You may not read this file.',
};

const CHUNK = 2 ** 18;

/** Reads no more than it takes to see that the input is over the limit, since a pipe does not tell its size. */
function readBounded(file: string): Uint8Array {
  const descriptor = openSync(file, 'r');
  try {
    const chunks: Buffer[] = [];
    for (let total = 0, size = 1; size > 0 && total <= MAX_FILE_BYTES; total += size) {
      const chunk = Buffer.allocUnsafe(CHUNK);
      size = readSync(descriptor, chunk);
      chunks.push(chunk.subarray(0, size));
    }
    return Buffer.concat(chunks);
  } finally {
    closeSync(descriptor);
  }
}

async function errorOf(problem: Problem, save?: Save): Promise<FileError> {
  // Loaded only now, as a game that replays needs no sentences.
  const { explainProblem } = await import('../i18n/explain.ts');
  return {
    code: problem.refusal?.code ?? problem.code,
    message: explainProblem(problem, undefined, save && findTitle(save.setup.title)),
  };
}

/** Opens and replays a file, and says any doubt about it. `ms` is the time that took once it had been read. */
export async function openGameFile(
  file: string,
  options: OpenOptions,
): Promise<(Opened & { ok: true; ms: number; doubt?: FileError }) | Unopened> {
  let bytes;
  try {
    bytes = readBounded(file);
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    return { ok: false, at: 0, error: { code: 'unreadable', message: CAUSES[code] ?? message } };
  }
  const start = performance.now();
  const opened = openFile(bytes, options);
  if (!opened.ok) return { ok: false, at: opened.problem.at ?? 0, error: await errorOf(opened.problem, opened.save) };
  const ms = roundedMs(start);
  const doubt = opened.warning && (await errorOf(opened.warning, opened.save));
  if (doubt) warn(`${file}: warning: ${doubt.message}`);
  return { ...opened, ms, doubt };
}
