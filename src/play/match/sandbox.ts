import type { Action, PlayerId } from '../../engine/index.ts';
import { endOfMove } from '../history/amend.ts';
import type { Command, Denial, SendOptions } from '../commands/commands.ts';
import { isSameAction } from '../commands/consent.ts';
import type { Match } from './match.ts';
import { isChosen } from '../history/rewind.ts';
import { matchSource, type GameSource } from './source.ts';
import { everybody } from './state.ts';

/** A move that was tried out at a moment. */
export interface PlannedMove {
  readonly moment: number;
  readonly player: PlayerId;
  readonly actions: readonly Action[];
}

/** A branch of a game on which moves can be tried out. Everybody agrees to everything in it. */
export class Sandbox {
  /** Feeds the table in place of the real game. */
  readonly source: GameSource;
  /** The moment at which it began. No undo goes further back. */
  readonly start: number;
  readonly #real: GameSource;
  readonly #match: Match;
  readonly #beganInPresent: boolean;

  /** Moves can be tried for `players`, or else for everybody. */
  constructor(real: GameSource, moment: number, players?: readonly PlayerId[]) {
    const match = real.fork().branch(moment);
    this.#real = real;
    this.#match = match;
    this.#beganInPresent = moment === real.snapshot.get().history.length;
    this.start = match.history.length;
    const source = matchSource(match, {
      held: () => players ?? everybody(match.state),
      send: (command, options) => new Promise((resolve) => resolve(this.#perform(command, options))),
      override: ({ history }) => ({ canUndo: history.length > this.start }),
    });
    this.source = { ...source, toSave: real.toSave };
  }

  /** The moves that have been tried, without the automatic ones. */
  get plan(): PlannedMove[] {
    const { history } = this.#match;
    const plan: PlannedMove[] = [];
    for (let moment = this.start; moment < history.length; moment = endOfMove(history, moment)) {
      const moves = history.moves.slice(moment, endOfMove(history, moment)).filter(isChosen);
      if (moves[0]) plan.push({ moment, player: moves[0].player, actions: moves.map(({ action }) => action) });
    }
    return plan;
  }

  /**
   * The moves of the plan that this screen could make now in the real game, each with the moment at which it would be
   * made there. They end where another player would have to move or agree.
   */
  get playable(): PlannedMove[] {
    const { held, movesFor, history } = this.#real.snapshot.get();
    const tried = this.#match.history.moves;
    const parting = history.moves.findIndex(
      ({ action }, at) => at >= this.start && !(tried[at] && isSameAction(action, tried[at].action)),
    );
    if (parting >= 0 && !this.#beganInPresent) return [];
    const ahead = this.plan.filter(({ moment }) => moment >= (parting < 0 ? history.length : parting));
    // Where the others did not move as was guessed, the guesses are dropped and one's own answer may still stand.
    const own = parting < 0 ? 0 : ahead.findIndex(({ player }) => movesFor.includes(player));
    const trial = this.#real.fork();
    const playable: PlannedMove[] = [];
    for (const move of own < 0 ? [] : ahead.slice(own)) {
      const moment = trial.history.length;
      // Whether a run is the best is asked when it is really made.
      if (trial.perform({ type: 'move', actions: move.actions }, { held, best: 0 })) break;
      playable.push({ ...move, moment });
      if (trial.history.length === moment) break;
    }
    return playable;
  }

  #perform(command: Command, options: SendOptions = {}): Denial | undefined {
    const match = this.#match;
    if (command.type === 'move') return match.perform(command, options);
    if (command.type === 'undo') {
      if (match.history.length <= this.start) return { objection: 'nothing-to-undo' };
      const to = command.to === undefined ? undefined : Math.max(command.to, this.start);
      return match.perform({ type: 'undo', to });
    }
    return command.type === 'redo' ? match.perform(command) : { objection: 'in-sandbox' };
  }
}
