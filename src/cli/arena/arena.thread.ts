import { createHash } from 'node:crypto';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import type { Fixture, Result } from '../../bots/arena.ts';
import { playGame, type Bot } from '../../bots/index.ts';
import { namedBot } from '../../bots/levels.ts';
import { must, worth, type Game } from '../../engine/index.ts';
import { formatSave, openFile, type Save } from '../../records/index.ts';
import '../../titles/index.ts';
import type { ArenaOptions } from './command.ts';
import { playerNames } from './player-names.ts';

export interface Task extends Fixture {
  readonly options: ArenaOptions;
}

const isBot = (value: unknown): value is Bot =>
  typeof value === 'object' && value !== null && 'move' in value && typeof value.move === 'function';

/** The bundle is CommonJS, in which `require` loads either kind of module. */
function loadBot(name: string): Bot {
  const named = namedBot(name);
  if (named) return named;
  const exported = createRequire(import.meta.url)(resolve(name)) as { default?: unknown } | null;
  const bot = exported?.default ?? exported;
  if (!isBot(bot)) throw new Error(`The default export of ${name} must be an object with a move function.`);
  return bot;
}

/** The name tells one match's games from another's, so that a folder can hold several and an edited bot plays anew. */
function fileOf({ options, seed, rotation, seats }: Task, folder: string): string {
  const hash = createHash('sha256').update(
    JSON.stringify([seats, options.effort, Object.entries(options.option ?? {}).sort()]),
  );
  for (const name of seats) if (!namedBot(name)) hash.update(readFileSync(name));
  return join(folder, `${options.title}-${String(seed)}-${String(rotation)}-${hash.digest('hex').slice(0, 8)}.json`);
}

function resultOf({ seed, seats }: Task, { game, save }: { game: Game; save: Save }, ms: number): Result {
  const scores = game.players.map(({ id }) => worth(game, id));
  return { seed, seats, scores, ending: must(game.ending), actions: save.log.length, ms: Math.round(ms) };
}

/** Plays one game, unless its file is there and replays to an end. */
export function playFixture(task: Task): Result {
  const { title, option, effort, out } = task.options;
  const file = out === undefined ? undefined : fileOf(task, out);
  const saved = file !== undefined && existsSync(file) ? openFile(readFileSync(file)) : undefined;
  if (saved?.ok && saved.game.ending) return resultOf(task, saved, 0);

  const bots = task.seats.map(loadBot);
  const start = performance.now();
  const played = playGame({ title, players: playerNames(task.seats), options: option ?? {}, seed: task.seed }, bots, {
    effort,
  });
  const ms = performance.now() - start;
  if (file !== undefined) {
    writeFileSync(`${file}.part`, formatSave(played.save));
    renameSync(`${file}.part`, file);
  }
  return resultOf(task, played, ms);
}
