import type { Action, Game } from '../../engine/index.ts';
import { illegal, isProblem, type Problem } from '../problem.ts';
import { replayMove } from '../replay-move.ts';
import type { OpenOptions } from '../opened.ts';
import { recordRoomOf, type RecordRoom } from '../room.ts';
import { Certificates } from './certificates.ts';
import { readMove } from './read-move.ts';
import type { Context, Meaning } from './reading.ts';
import type { SiteMove } from './schema.ts';
import { TileCopies } from './tile-copies.ts';

/** A game as 18xx.games holds it, with its numbered certificates and tiles. Import and export both move one along. */
export class SiteGame implements Context {
  readonly game: Game;
  readonly room: RecordRoom;
  readonly playerIds: readonly string[];
  readonly certificates: Certificates;
  readonly tiles: TileCopies;
  readonly #options: OpenOptions;

  constructor(draft: Game, playerIds: readonly string[], options: OpenOptions) {
    this.game = draft;
    this.room = recordRoomOf(draft);
    this.playerIds = playerIds;
    this.certificates = new Certificates(draft);
    this.tiles = new TileCopies(draft);
    this.#options = options;
  }

  /** Plays a record's move, and says what it meant. `at` is the id of the action before it. */
  playMove(move: SiteMove, at: number): Action | Problem {
    if (this.#options.lenient) return this.#attempt(readMove(this, move, 'lenient'), at);
    const outcome = this.#attempt(readMove(this, move), at);
    // Tolerances cost a second look at each route, so they are tried only on a run that fails without them.
    const retry = move.type === 'run_routes' && isProblem(outcome);
    return retry ? this.#attempt(readMove(this, move, 'irregular'), at) : outcome;
  }

  playAction({ action, named, copy }: Meaning, at: number): Action | Problem {
    const { game } = this;
    const refusal = replayMove(game, action, true, at, this.#options);
    if (refusal) return illegal(refusal);
    for (const event of game.events) this.certificates.follow(event, named);
    if (copy !== undefined && action.type === 'lay-tile') this.tiles.lay(copy, action.tile, action.hex);
    return action;
  }

  #attempt(reading: Meaning | Problem, at: number): Action | Problem {
    return isProblem(reading) ? reading : this.playAction(reading, at);
  }
}
