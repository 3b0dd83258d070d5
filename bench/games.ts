// The games on which the benchmark works: the shared records where they are present, and otherwise seeded ones.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { readJson, SHARED } from '../tests/kit/shared.ts';
import { bestRoutes, decision, newGame, newSave, openData, play, randomMove, seededChance } from './built.ts';

export const TITLES = ['1830', '1822CA'] as const;

const RECORDS = join(SHARED, 'records');
const PLAYERS = ['Ada', 'Ben', 'Cy', 'Di'];
const SEEDED_GAMES = 10;

export const hasRecords = existsSync(RECORDS);

export const readRecord = (name) => ({ name, data: readJson(join(RECORDS, `${name}.json`)) });

export function open(data, options?) {
  const opened = openData(data, options);
  if (!opened.ok) throw new Error(`A game does not open: ${JSON.stringify(opened.problem)}`);
  return opened;
}

/** Plays a game to its end, asking `choose` for each move. */
export function playThrough(request, choose) {
  const game = newGame({ players: PLAYERS, ...request });
  const actions = [];
  for (let next = decision(game); next; next = decision(game)) {
    const action = choose(game, next);
    const refusal = play(game, action);
    if (refusal) throw new Error(`${JSON.stringify(action)} is refused: ${refusal.code}`);
    actions.push(action);
  }
  return { game, actions };
}

export function randomGame(title, seed, findRoutes = bestRoutes) {
  const chance = seededChance(seed);
  return playThrough({ title, seed }, (game, next) => randomMove(game, next, chance, findRoutes));
}

export const saveOf = ({ game, actions }) => ({
  ...newSave(game.setup),
  log: actions.map((action, index) => ({ number: index + 1, action })),
});

const seededGames = (title) =>
  Array.from({ length: SEEDED_GAMES }, (_, seed) => ({
    name: `${title}, seed ${seed}`,
    data: saveOf(randomGame(title, seed)),
  }));

const recordsIn = (folder) =>
  readdirSync(join(RECORDS, folder))
    .filter((file) => file.endsWith('.json'))
    .map((file) => readRecord(`${folder}/${file.replace(/\.json$/, '')}`));

/** A title's games, by where they come from. */
export const collectionsOf = (title) =>
  hasRecords
    ? { real: recordsIn(`${title}/real`), generated: recordsIn(`${title}/generated`) }
    : { seeded: seededGames(title) };

/** Of the real games, or else the seeded ones, that with the most moves. */
export function longestGame(title) {
  const games = hasRecords ? recordsIn(`${title}/real`) : seededGames(title);
  return games
    .map((game) => ({ ...game, ...open(game.data) }))
    .sort((a, b) => b.save.log.length - a.save.log.length)[0];
}
