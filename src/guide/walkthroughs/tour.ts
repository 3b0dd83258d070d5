import { corporationOf, must, newGame, parseWaypoint, type Action, type Game, type HexId } from '../../engine/index.ts';
import { Match } from '../../play/index.ts';
import { newSave } from '../../records/index.ts';
import { routineMove } from '../lessons/cues.ts';
import { isSameMove } from '../same-move.ts';
import type { Walkthrough } from './walkthrough.ts';

/** A walkthrough on a real match, which it can wind to any of its moments. */
export class Tour {
  readonly match: Match;
  readonly #moves: readonly Action[];
  /** By step, the moment at which it is over, with the moves that the match then makes by itself. */
  readonly #ends: number[] = [];

  constructor(readonly walkthrough: Walkthrough) {
    this.match = new Match(newSave(newGame(walkthrough.request).setup));
    this.#moves = walkthrough.steps.flat();
    let moves = 0;
    for (const step of walkthrough.steps) {
      this.seek((moves += step.length));
      this.#ends.push(this.moment);
    }
    this.match = this.match.branch(0);
  }

  get moment(): number {
    return this.match.history.length;
  }

  get next(): Action | undefined {
    return this.#moves[this.moment];
  }

  /** Whether the next move is a run that could be bettered. The table then starts from last turn's routes. */
  get keepsOldRoutes(): boolean {
    const { next, match } = this;
    return next?.type === 'run' && !isSameMove(match.game, routineMove(match.game), next);
  }

  startOf(step: number): number {
    return this.#ends[step - 1] ?? 0;
  }

  endOf(step: number): number {
    return must(this.#ends[step], 'a step');
  }

  /** The step that the present moment belongs to: the given one for as long as it will do. */
  stepNow(step: number): number {
    const { moment } = this;
    return this.startOf(step) <= moment && moment <= this.endOf(step)
      ? step
      : this.#ends.findIndex((end) => end >= moment);
  }

  /** Where on the map a step happens: the tiles and runs of the corporations that are followed. */
  placesIn(step: number): HexId[] {
    const { steps, followed } = this.walkthrough;
    const places = (steps[step] ?? []).map((action) => {
      if (!followed.some((id) => id === action.by)) return [];
      if (action.type === 'run') return action.routes.flatMap(({ path }) => path.map((at) => parseWaypoint(at).hex));
      return action.type === 'lay-tile' ? [action.hex] : [];
    });
    return [...new Set(places.flat())];
  }

  seek(moment: number): void {
    const { match } = this;
    if (moment < this.moment) match.perform({ type: 'undo', to: moment });
    while (this.moment < moment) {
      const refusal = match.perform({ type: 'move', actions: [must(this.next, 'a move')] });
      if (refusal)
        throw new Error(`Move ${String(this.moment + 1)} of the walkthrough is illegal: ${JSON.stringify(refusal)}`);
    }
  }
}

/** The figures that a walkthrough follows. A corporation has none that it has not come by yet, or has lost. */
export function followedIn(game: Game, { hero, followed }: Walkthrough) {
  return {
    cash: must(game.players[hero]).cash,
    corporations: followed.map((id) => {
      const { floated, closed, cash, cell, trains } = corporationOf(game, id);
      return {
        id,
        treasury: floated && !closed ? cash : null,
        price: cell?.price ?? null,
        trains: trains.map(({ name }) => name),
      };
    }),
  };
}
