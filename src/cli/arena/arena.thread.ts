import { existsSync, readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { Result } from '../../bots/arena.ts';
import { playGame, type Bot } from '../../bots/index.ts';
import { namedBot } from '../../bots/levels.ts';
import { must, worth, type Game } from '../../engine/index.ts';
import { formatSave, openFile, type Save } from '../../records/index.ts';
import { reasonOf } from '../../server/errors.ts';
import '../../titles/index.ts';
import { writeWhole } from '../write-whole.ts';
import type { ArenaGame } from './options.ts';
import { playerNames } from './player-names.ts';

const isBot = (value: unknown): value is Bot =>
  typeof value === 'object' && value !== null && 'move' in value && typeof value.move === 'function';

async function loadBot(name: string): Promise<Bot> {
  const named = namedBot(name);
  if (named) return named;
  // A default export that was compiled to CommonJS lies one level down.
  const exported = (await import(pathToFileURL(name).href)) as { default?: { default?: unknown } | null };
  const bot = exported.default?.default ?? exported.default ?? exported;
  if (!isBot(bot)) throw new Error(`The default export of ${name} must be an object with a move function.`);
  return bot;
}

function resultOf({ seed, seats }: ArenaGame, { game, save }: { game: Game; save: Save }, ms: number): Result {
  const scores = game.players.map(({ id }) => worth(game, id));
  return { seed, seats, scores, ending: must(game.ending), actions: save.log.length, ms: Math.round(ms) };
}

/** Plays one game, unless its file is there and replays to an end. */
export async function playFixture(task: ArenaGame): Promise<Result> {
  const { file, options } = task;
  const { title, option, effort } = options;
  const saved = file !== undefined && existsSync(file) ? openFile(readFileSync(file)) : undefined;
  if (saved?.ok && saved.game.ending) return resultOf(task, saved, 0);

  const bots = await Promise.all(task.seats.map(loadBot));
  const start = performance.now();
  const played = playGame({ title, players: playerNames(task.seats), options: option ?? {}, seed: task.seed }, bots, {
    effort,
  });
  const ms = performance.now() - start;
  try {
    if (file !== undefined) writeWhole(file, formatSave(played.save));
  } catch (cause) {
    throw new Error(`Its save could not be written (${reasonOf(cause)}).`, { cause });
  }
  return resultOf(task, played, ms);
}
