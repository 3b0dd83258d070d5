import type { Route } from '../moves/actions.ts';
import type { Attachment, Corporation, Game } from '../game/state.ts';
import type { HexId } from '../game/ids.ts';
import { isRefusal } from '../moves/refusals.ts';
import { titleOf } from '../title/title.ts';
import { traceRoute } from './trace.ts';

/** What one stop earns one train. */
export interface Fare {
  readonly hex: HexId;
  /** What the stop is worth, before a train doubles it or adds to it. */
  readonly value: number;
  readonly amount: number;
}

/** A route's revenue stop by stop, without its bonuses. Nothing where it cannot be traced. */
export function itemise(game: Game, owner: Corporation, route: Route, attachments: readonly Attachment[]): Fare[] {
  const runners = titleOf(game).routes.runners(game, owner, attachments);
  const runner = runners.find(({ train }) => train.id === route.train);
  const traced = traceRoute(game, owner.id, route.path);
  if (!runner || isRefusal(traced)) return [];
  return traced.calls.map((call) => ({ hex: call.hex.id, value: call.value, amount: runner.earns(call) }));
}
