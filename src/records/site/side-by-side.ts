import { must, play, startGame } from '../../engine/index.ts';
import type { Action, Game, GameEvent, Setup } from '../../engine/index.ts';
import { factsOf } from '../facts.ts';
import { recordRoomOf, type Respelling } from '../room.ts';
import type { MoveEntry, Save } from '../save.ts';
import { RecordWriter } from './record-writer.ts';

/** The first move that the site would refuse, or carry out differently. */
export interface Departure {
  /** The move's number in the save's log. */
  readonly number: number;
  /** How many live moves there are up to this one. */
  readonly moment: number;
  readonly action: Action;
  readonly events: readonly GameEvent[];
}

/** A live move, and the moment that it leads to. */
export interface Numbered extends MoveEntry {
  readonly moment: number;
}

function siteSetup(game: Game): Setup {
  const { options: known = [] } = recordRoomOf(game);
  const options = Object.entries(game.setup.options).map(([id, on]) => [id, on && known.includes(id)] as const);
  return { ...game.setup, options: Object.fromEntries(options), followSite: true };
}

/** All that a player could tell two games apart by. Cars show in a train's name, and are written only with the run. */
function lookOf(game: Game): string {
  const round = game.round.kind === 'operating' ? { ...game.round, attachments: [] } : game.round;
  return JSON.stringify(factsOf({ ...game, round }));
}

const isIdle = (action: Action): boolean =>
  action.type === 'pass' || (action.type === 'run' && action.routes.length === 0);

/** Plays a game and the site's copy of it side by side. Each method returns the departure, if it comes upon one. */
class SideBySide {
  readonly writer: RecordWriter;
  readonly #ours: Game;
  readonly #imported: number;
  /** The moves of a stretch that is written only when it is over. */
  #held: Departure[] = [];
  /** The move to blame if the two games differ, which can show a few passes later. */
  #suspect: Departure | undefined;

  constructor({ setup, imported }: Save) {
    this.#ours = startGame(setup);
    this.#imported = imported;
    this.writer = new RecordWriter(startGame(siteSetup(this.#ours)));
  }

  add(entry: Numbered): Departure | undefined {
    const { respelling } = recordRoomOf(this.#ours);
    if (respelling?.applies(this.#ours)) return this.#respell(respelling, this.#play(entry));
    const inStep = this.writer.catchUp(this.#ours);
    if (inStep && !this.#looksAlike()) return this.#blame();

    const move = this.#play(entry);
    const idle = isIdle(move.action);
    // Nothing is written for a step that the site skips.
    if (!inStep && idle) {
      this.#suspect ??= move;
      return undefined;
    }
    // A power may still be used once the site has gone on.
    if (!inStep && move.action.power === undefined) return move;
    const run = move.events.find((event) => event.type === 'ran')?.run;
    if (!this.writer.write(move.action, run, this.#isImplied(entry))) return move;
    if (!idle) this.#suspect = move;
    return undefined;
  }

  finish(): Departure | undefined {
    this.writer.writeCars();
    // A game that stops within a stretch can be written only as it was played.
    const held = this.#held.map(({ action }) => action);
    if (!held.every(isIdle) && !this.writer.writeAll(held)) return this.#blame();
    const agree = this.writer.catchUp(this.#ours) ? this.#looksAlike() : this.#ours.ending === null;
    return agree ? undefined : this.#blame();
  }

  #play({ number, moment, action }: Numbered): Departure {
    const refusal = play(this.#ours, action, number <= this.#imported);
    if (refusal) throw new Error(`Move ${number} of the log is illegal: ${refusal.code}`);
    return { number, moment, action, events: this.#ours.events };
  }

  #respell(respelling: Respelling, move: Departure): Departure | undefined {
    this.#held.push(move);
    this.#suspect = this.#held[0];
    const held = this.#held.map(({ action }) => action);
    const spelt = respelling.spell(held, this.#ours, this.writer.game);
    if (!spelt) return undefined;
    this.#held = [];
    return this.writer.writeAll(spelt) ? undefined : this.#blame();
  }

  /** Whether an import supplied the move, where the site had skipped the step. */
  #isImplied({ number, action, automatic }: Numbered): boolean {
    const { step } = this.writer.game;
    return automatic === true && number <= this.#imported && isIdle(action) && (step === 'station' || step === 'run');
  }

  #looksAlike(): boolean {
    return lookOf(this.#ours) === lookOf(this.writer.game);
  }

  #blame(): Departure {
    return must(this.#suspect, 'a move that made the difference');
  }
}

/** Writes the moves until the site can no longer follow. */
export function writeMoves(save: Save, moves: readonly Numbered[]): { writer: RecordWriter; departure?: Departure } {
  const games = new SideBySide(save);
  const { writer } = games;
  for (const move of moves) {
    const departure = games.add(move);
    if (departure) return { writer, departure };
  }
  return { writer, departure: games.finish() };
}
