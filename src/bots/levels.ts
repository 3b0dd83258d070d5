import type { Bot } from './bot.ts';
import { isLevel, LEVELS, type Level } from './level.ts';
import { playerWith } from './player.ts';
import { randomMove } from './random.ts';
import { rivals } from './rivals.ts';
import { SKILLS } from './skills.ts';

const random: Bot = {
  move({ game, decision, choices, chance }) {
    if (choices.some(({ type }) => type === 'run' || type === 'attach')) return undefined;
    return randomMove(game, { ...decision, choices }, chance);
  },
};

const BOTS: Readonly<Record<Level, Bot>> = {
  random,
  novice: playerWith(SKILLS.novice),
  club: playerWith(SKILLS.club),
  master: playerWith(SKILLS.master),
};

export function botOf(seat: Level | Bot): Bot {
  if (typeof seat !== 'string') return seat;
  const name: string = seat;
  if (!isLevel(name)) throw new Error(`There is no level "${name}". The levels are ${LEVELS.join(', ')}.`);
  return BOTS[name];
}

const NAMED = new Map<string, Bot>(Object.entries({ ...BOTS, ...rivals }));

/** A level or a scripted rival. */
export const namedBot = (name: string): Bot | undefined => NAMED.get(name);
