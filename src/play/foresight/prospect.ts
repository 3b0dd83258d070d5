import {
  bestRun,
  bestRunFor,
  copyGame,
  decision,
  directly,
  isRefusal,
  kindOf,
  must,
  nextTrain,
  operating,
  play,
} from '../../engine/index.ts';
import type { Action, BestRun, Game } from '../../engine/index.ts';
import { hasBegun, idle } from './idle.ts';

/** The best run that the operating corporation would have. */
export interface Prospect {
  readonly run: BestRun;
  /** Where it has no train, the run is that of the depot's next. */
  readonly borrowed: string | undefined;
}

/** Players try many tiles in a row, so each gets a tenth of a full search. */
const SEARCH = { attach: true, budget: 5_000_000 };

/** Goes on to this turn's run, if that is still to come. A destination station placed on the way thus counts. */
function reachRun(game: Game, action: Action | undefined): Game | undefined {
  const draft: Game = { ...copyGame(game), events: [] };
  if (action) play(draft, action);
  while (!hasBegun(draft, 'turn')) {
    if (draft.step === 'run') return draft;
    if (!idle(draft, must(decision(draft)))) break;
  }
  return undefined;
}

/** The best run after a tile or a station, or without any. Nothing, if the move is refused. It searches. */
export function runAfter(game: Game, action?: Action): Prospect | undefined {
  const start = copyGame(game);
  const corporation = operating(start);
  const hasTrain = corporation.trains.some(({ name }) => kindOf(game, name).stops > 0);
  const borrowed = hasTrain ? undefined : nextTrain(game)?.name;
  if (borrowed !== undefined) corporation.trains = [{ id: 'borrowed', name: borrowed }];

  const next = action ? directly(start, action) : start;
  if (isRefusal(next)) return undefined;
  const atRun = reachRun(start, action);
  return { run: atRun ? bestRun(atRun, SEARCH) : bestRunFor(next, operating(next), SEARCH), borrowed };
}
