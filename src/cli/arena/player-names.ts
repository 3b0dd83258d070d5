import { parse } from 'node:path';

const LONGEST = 40;

/** In a saved game each player is called after his bot and his seat. */
export const playerNames = (seats: readonly string[]): string[] =>
  seats.map((bot, seat) => `${parse(bot).name.slice(0, LONGEST)} ${String(seat + 1)}`);
