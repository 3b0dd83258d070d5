import type { Action } from '../moves/actions.ts';
import { hasRoute } from '../board/reach.ts';
import { emit } from '../moves/events.ts';
import type { Game, Run } from '../game/state.ts';
import { operating, operatingId, operatingRoundOf } from '../game/lookup.ts';
import { must } from '../must.ts';
import { isRefusal, refuse, type Refusal } from '../moves/refusals.ts';
import { declareRunStep } from '../physical/turn.ts';
import { endStep } from '../rounds/operating.ts';
import { priceRun } from '../routes/price.ts';
import type { Runner } from '../routes/runner.ts';
import type { Move, Step } from '../moves/steps.ts';
import { titleOf } from '../title/title.ts';
import { findTrain } from '../trains/depot.ts';
import { remembers } from './site-memory.ts';

const runnersOf = (game: Game): readonly Runner[] =>
  titleOf(game).routes.runners(game, operating(game), operatingRoundOf(game).attachments);

const price = (game: Game, { routes }: Action<'run'>): Run | Refusal =>
  priceRun(game, operating(game), routes, operatingRoundOf(game).attachments);

// `play` follows `check` at once, on the game or on a copy, so the run need not be traced twice.
let checked: { action: Action<'run'>; run: Run } | undefined;

const run: Move<'run'> = {
  type: 'run',
  offers(game) {
    const trains = runnersOf(game).map(({ train }) => train);
    return [{ type: 'run', by: operatingId(game), trains, mustBeBest: titleOf(game).routes.mustBeBest(game) }];
  },
  check(game, action) {
    const result = price(game, action);
    if (isRefusal(result)) return result;
    checked = { action, run: result };
    return undefined;
  },
  play(game, action) {
    const result = checked?.action === action ? checked.run : price(game, action);
    if (isRefusal(result)) throw new Error('Expected a legal run');
    const corporation = operating(game);
    operatingRoundOf(game).run = result;
    const trains = result.routes.map(({ train }) => must(findTrain(corporation, train)).name);
    emit(game, { type: 'ran', corporation: corporation.id, run: result, trains });
    endStep(game);
  },
};

/** A local train can always be asked to run, and any other once there is a route. */
const canRun = (game: Game, runners: readonly Runner[]): boolean =>
  runners.some((runner) => runner.cities === 1) || hasRoute(game, operatingId(game));

/** `preparations` are the moves that may come before the run. */
export const runStep = (preparations: readonly Move[] = []): Step => ({
  name: 'run',
  physical: [declareRunStep],
  moves: [...preparations, run],
  actor: operatingId,
  waits(game) {
    if (operating(game).trains.length === 0) return false;
    const runners = runnersOf(game);
    return runners.length > 0 && (canRun(game, runners) || remembers(game, 'route', operatingId(game)));
  },
  whySkipped: (game) =>
    runnersOf(game).length === 0
      ? refuse('no-train-to-run', 'C5.1', { corporation: operatingId(game) })
      : refuse('no-route', 'C5.3', { corporation: operatingId(game) }),
  isStale: (game) => !canRun(game, runnersOf(game)),
});
