// The games on which the benchmark works: the shared records where they are present, and otherwise seeded ones.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { readJson, SHARED } from '../tests/kit/shared.ts';
import type { Action, Decision, Game, GameRequest, OpenOptions, Save } from './built.ts';
import { bestRoutes, decision, must, newGame, newSave, openData, play, randomMove, seededChance } from './built.ts';

export const TITLES = ['1830', '1822CA'] as const;

const RECORDS = join(SHARED, 'records');
const MORE_RECORDS = join(SHARED, 'more-records');
const PLAYERS = ['Ada', 'Ben', 'Cy', 'Di'];
const SEEDED_GAMES = 10;

export const hasRecords = existsSync(RECORDS);

/** A save or a record, as parsed JSON. */
export interface GameFile {
  readonly name: string;
  readonly data: unknown;
}

export const readRecord = (name: string, root = RECORDS): GameFile => ({
  name,
  data: readJson(join(root, `${name}.json`)),
});

export function open(data: unknown, options?: OpenOptions) {
  const opened = openData(data, options);
  if (!opened.ok) throw new Error(`A game does not open: ${JSON.stringify(opened.problem)}`);
  return opened;
}

/** Plays a game to its end, asking `choose` for each move. */
export function playThrough(request: Omit<GameRequest, 'players'>, choose: (game: Game, next: Decision) => Action) {
  const game = newGame({ players: PLAYERS, ...request });
  const actions: Action[] = [];
  for (let next = decision(game); next; next = decision(game)) {
    const action = choose(game, next);
    const refusal = play(game, action);
    if (refusal) throw new Error(`${JSON.stringify(action)} is refused: ${refusal.code}`);
    actions.push(action);
  }
  return { game, actions };
}

export function randomGame(title: string, seed: number, findRoutes = bestRoutes) {
  const chance = seededChance(seed);
  return playThrough({ title, seed }, (game, next) => randomMove(game, next, chance, findRoutes));
}

export const saveOf = ({ game, actions }: ReturnType<typeof playThrough>): Save => ({
  ...newSave(game.setup),
  log: actions.map((action, index) => ({ number: index + 1, action })),
});

const seededGames = (title: string): GameFile[] =>
  Array.from({ length: SEEDED_GAMES }, (_, seed) => ({
    name: `${title}, seed ${seed}`,
    data: saveOf(randomGame(title, seed)),
  }));

const recordsIn = (folder: string, root = RECORDS) =>
  readdirSync(join(root, folder))
    .filter((file) => file.endsWith('.json'))
    .map((file) => readRecord(`${folder}/${file.replace(/\.json$/, '')}`, root));

export const realGames = (title: string) =>
  recordsIn(`${title}/real`, existsSync(join(RECORDS, title)) ? RECORDS : MORE_RECORDS);

/** A title's games, by where they come from. */
export const collectionsOf = (title: string): Record<string, GameFile[]> =>
  hasRecords ? { real: realGames(title), generated: recordsIn(`${title}/generated`) } : { seeded: seededGames(title) };

/** Of the real games, or else the seeded ones, that with the most moves. */
export function longestGame(title: string) {
  const games = hasRecords ? realGames(title) : seededGames(title);
  const opened = games.map((game) => ({ ...game, ...open(game.data) }));
  return must(opened.sort((a, b) => b.save.log.length - a.save.log.length)[0]);
}
