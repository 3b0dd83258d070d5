/** Names and ids come from files, and must not be able to steer a terminal. */
const plain = (text: string): string => text.replace(/[^\P{Cc}\n]/gu, '\uFFFD');

export function print(text: string): void {
  process.stdout.write(`${plain(text)}\n`);
}

export function printJson(value: object): void {
  process.stdout.write(`${JSON.stringify(value)}\n`);
}

/** Says what went wrong on standard error, and makes the exit status 1. */
export function fail(message: string): void {
  process.stderr.write(`${plain(message)}\n`);
  process.exitCode = 1;
}

/** The first column to the left, and the figures to the right. */
export function aligned(rows: readonly (readonly string[])[]): string[] {
  const widthOf = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const pad = (cell: string, column: number) =>
    column === 0 ? cell.padEnd(widthOf(0)) : cell.padStart(widthOf(column));
  return rows.map((row) => row.map(pad).join('  '));
}

export const dollars = (amount: number): string => `${amount < 0 ? '-' : ''}$${String(Math.abs(amount))}`;

export const roundedMs = (since: number): number => Math.round((performance.now() - since) * 1000) / 1000;
