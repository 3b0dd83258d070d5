import type { Action } from './actions.ts';
import type { GameEvent } from './events.ts';
import { copyGame, type Game } from '../game/state.ts';
import { operating, operatingRoundOf } from '../game/lookup.ts';
import { carryOut, moveFor } from './play.ts';
import { isRefusal, refuse, type Refusal } from './refusals.ts';
import { priceRun } from '../routes/price.ts';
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
function refuseWeakRun(game: Game, action: Action, known: number | undefined): Refusal | undefined {
  if (action.type !== 'run' || !titleOf(game).routes.mustBeBest(game)) return undefined;
  const run = priceRun(game, operating(game), action.routes, operatingRoundOf(game).attachments);
  if (isRefusal(run)) return run;
  const best = known ?? bestRun(game).revenue;
  return run.revenue < best ? refuse('not-the-best-run', 'C5.14', { revenue: run.revenue, best }) : undefined;
}

/** Submits a new move: the next game and the events in between, or a refusal. The given game is left as it is. */
export function apply(game: Game, action: Action, { best }: ApplyOptions = {}): Outcome {
  const move = moveFor(game, action);
  if (isRefusal(move)) return { ok: false, refusal: move };
  const refusal = refuseWeakRun(game, action, best);
  if (refusal) return { ok: false, refusal };
  const next = copyGame(game);
  carryOut(next, move, action);
  return { ok: true, game: next, events: next.events };
}
