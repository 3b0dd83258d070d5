import { InvalidArgumentError } from 'commander';

/** Reads a whole number from 0 to `max`. */
export const upTo =
  (max: number) =>
  (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number${max < 2 ** 31 ? ` up to ${String(max)}` : ''}.`);
  };

export const FILE = 'a Binario save or a record of 18xx.games';
export const LENIENT = 'pay what a record states for a route that breaks the rules, as 18xx.games did';
