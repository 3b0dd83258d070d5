/** The levels that a table offers, weakest first. This file imports nothing, so a page can list them cheaply. */
export const TABLE_LEVELS = ['novice', 'club', 'master'] as const;

/** `random` is a yardstick for the arena. */
export const LEVELS = ['random', ...TABLE_LEVELS] as const;

export type Level = (typeof LEVELS)[number];
export type TableLevel = (typeof TABLE_LEVELS)[number];

export const isLevel = (name: string): name is Level => LEVELS.some((level) => level === name);

/** Sparring partners for the arena, each with one trick, and `hustler` with many. */
export const RIVALS = ['looter', 'rusher', 'trasher', 'investor', 'hustler'] as const;

export type Rival = (typeof RIVALS)[number];
