import type { Bot } from './bot.ts';
import type { Level } from './level.ts';
import { randomMove } from './random.ts';

export type { Level };

const random: Bot = {
  move({ game, decision, choices, chance }) {
    if (choices.some(({ type }) => type === 'run' || type === 'attach')) return undefined;
    return randomMove(game, { ...decision, choices }, chance);
  },
};

const BOTS: Readonly<Record<Level, Bot>> = { random, novice: random, club: random, master: random };

export const botOf = (seat: Level | Bot): Bot => (typeof seat === 'string' ? BOTS[seat] : seat);
