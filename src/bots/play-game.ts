import { apply, decision, isPhysical, must, newGame } from '../engine/index.ts';
import type { Action, Game, GameRequest } from '../engine/index.ts';
import { newSave, type MoveEntry, type Save } from '../records/save.ts';
import { ask, turnOf } from './ask.ts';
import type { Bot } from './bot.ts';
import type { Level } from './level.ts';
import { botOf } from './levels.ts';
import { consentFor } from './offers.ts';

export interface PlayOptions {
  /** For the bots' own chance. The game's seed unless given. */
  readonly seed?: number | undefined;
  readonly effort?: number | undefined;
  /** Leaves the game unfinished at the first decision of which this is true. */
  readonly until?: ((game: Game) => boolean) | undefined;
}

export interface Played {
  readonly game: Game;
  readonly log: readonly MoveEntry[];
}

/** Several times the longest game that anybody plays. */
const MOST_MOVES = 50_000;

/** Plays on from any position, with one bot for each seat. Throws if a bot moves illegally or the game stalls. */
export function playOn(start: Game, seats: readonly (Level | Bot)[], options: PlayOptions = {}): Played {
  const { seed = start.setup.seed, effort, until } = options;
  const thinker = seats.find((seat) => typeof seat === 'string' && seat !== 'random');
  if (typeof thinker === 'string' && isPhysical(start))
    throw new Error(`The level "${thinker}" needs the map. On a physical board only "random" plays.`);
  const botAt = (player: number) => botOf(must(seats[player], 'a bot for every seat'));
  const log: MoveEntry[] = [];
  let game = start;
  let refused: Action[] = [];
  for (let moves = 0, now = decision(game); now && !until?.(game); moves++, now = decision(game)) {
    if (moves > MOST_MOVES) throw new Error(`The game has not ended after ${String(MOST_MOVES)} moves`);
    const [player, { step, actor }] = [now.awaited, now];
    const turn = turnOf({ game, player, seed: seed * MOST_MOVES + moves, effort, refused }, now);
    const { actions, best } = ask(botAt(player), turn);
    for (const action of actions) {
      const agrees = (other: number) => botAt(other).consents?.({ game, player: other, action });
      if (!consentFor(now, action).every(agrees)) {
        refused.push(action);
        break;
      }
      const outcome = apply(game, action, best === undefined ? {} : { best });
      if (!outcome.ok) {
        const name = must(game.setup.players[player]);
        throw new Error(`${name} made an illegal move (${outcome.refusal.code}): ${JSON.stringify(action)}`);
      }
      game = outcome.game;
      log.push({ number: log.length + 1, action, ...(now.automatic && { automatic: true }) });
      if (action.type === 'pass' || game.step !== step || action.by !== actor) refused = [];
    }
  }
  return { game, log };
}

/** Plays a new game to its end, and returns its save and last position. */
export function playGame(request: GameRequest, seats: readonly (Level | Bot)[], options: PlayOptions = {}) {
  const start = newGame(request);
  const { game, log } = playOn(start, seats, options);
  const save: Save = { ...newSave(start.setup), log };
  return { game, save };
}
