import type { Action } from './actions.ts';
import type { GameEvent } from './events.ts';
import { copyGame } from '../game/blank.ts';
import type { Game } from '../game/state.ts';
import { carryOut, moveFor } from './play.ts';
import { isRefusal, refuse, type Refusal } from './refusals.ts';
import { bestRun } from '../routes/search/best-run.ts';
import { titleOf } from '../title/title.ts';

export type Outcome =
  | { readonly ok: true; readonly game: Game; readonly events: readonly GameEvent[] }
  | { readonly ok: false; readonly refusal: Refusal };

export interface ApplyOptions {
  /** The revenue of `bestRun` in this position, where the caller has already searched. */
  readonly best?: number;
}

/** C5.14. An unproved search still demands what it found, and its budget is in nodes, so no clock decides. */
function refuseWeakRun(game: Game, events: readonly GameEvent[], known: number | undefined): Refusal | undefined {
  const run = events.find((event) => event.type === 'ran')?.run;
  if (!run || !titleOf(game).routes.mustBeBest(game)) return undefined;
  const best = known ?? bestRun(game).revenue;
  return run.revenue < best ? refuse('not-the-best-run', 'C5.14', { revenue: run.revenue, best }) : undefined;
}

/** Submits a new move: the next game and the events in between, or a refusal. The given game is left as it is. */
export function apply(game: Game, action: Action, { best }: ApplyOptions = {}): Outcome {
  const move = moveFor(game, action);
  if (isRefusal(move)) return { ok: false, refusal: move };
  const next = copyGame(game);
  carryOut(next, move, action);
  const refusal = action.type === 'run' && refuseWeakRun(game, next.events, best);
  return refusal ? { ok: false, refusal } : { ok: true, game: next, events: next.events };
}
