import { fstatSync, writeFileSync } from 'node:fs';
import type { Title } from '../engine/index.ts';
import { codeOf, reasonOf } from '../server/errors.ts';

const STDOUT = 1;

/** A reader that stops early, such as `head`, is no error. */
function stopWriting(error: unknown): never {
  if (codeOf(error) !== 'EPIPE') fail(`The output could not be written (${reasonOf(error)}), and is not whole.`);
  process.exit();
}

process.stdout.on('error', stopWriting);
// With nowhere left to complain, a server whose log has filled the disk plays on.
process.stderr.on('error', () => undefined);

export function write(text: string): void {
  try {
    // Node's stream takes a short write to a file, as on a disk that fills, for a whole one.
    if (fstatSync(STDOUT).isFile()) writeFileSync(STDOUT, text);
    else process.stdout.write(text);
  } catch (error) {
    stopWriting(error);
  }
}

/** Names and ids come from files, and must not be able to steer a terminal. */
const plain = (text: string): string => text.replace(/[^\P{Cc}\n]/gu, '\uFFFD');

export const print = (text: string): void => write(`${plain(text)}\n`);

export const printJson = (value: object): void => write(`${JSON.stringify(value)}\n`);

export const warn = (message: string): void => void process.stderr.write(`${plain(message)}\n`);

/** Says what went wrong on standard error, and makes the exit status 1. */
export function fail(message: string): void {
  warn(message);
  process.exitCode = 1;
}

/** The first column to the left, and the figures to the right. */
export function aligned(rows: readonly (readonly string[])[]): string[] {
  const widthOf = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const pad = (cell: string, column: number) =>
    column === 0 ? cell.padEnd(widthOf(0)) : cell.padStart(widthOf(column));
  return rows.map((row) => row.map(pad).join('  '));
}

/** In a title's currency. */
export const money = (amount: number, { currency }: Title): string =>
  amount.toLocaleString('en', {
    style: 'currency',
    currency,
    currencyDisplay: 'narrowSymbol',
    maximumFractionDigits: 0,
    useGrouping: false,
  });

export const roundedMs = (since: number): number => Math.round((performance.now() - since) * 1000) / 1000;
