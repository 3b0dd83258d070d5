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

export const dollars = (amount: number): string => `${amount < 0 ? '-' : ''}$${String(Math.abs(amount))}`;

export const roundedMs = (since: number): number => Math.round((performance.now() - since) * 1000) / 1000;
