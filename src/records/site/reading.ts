import {
  type Action,
  type ActionType,
  type Choice,
  type CompanyId,
  type Game,
  type Party,
} from '../../engine/index.ts';
import { waitingStep } from '../../engine/moves/play.ts';
import { offersOf } from '../../engine/moves/steps.ts';
import type { Problem } from '../problem.ts';
import type { Certificates } from './certificates.ts';
import type { TileCopies } from './tile-copies.ts';

/** What is needed to read a record's next move. */
export interface Context {
  readonly game: Game;
  /** By seat. */
  readonly playerIds: readonly string[];
  readonly certificates: Certificates;
  readonly tiles: TileCopies;
}

/** Who makes a move: where the record's entity is a private, its owner by that power. */
export interface Mover {
  readonly by: Party;
  readonly power?: CompanyId;
}

/** A record's move in Binario's terms, with the numbers of the certificates or the copy of the tile that it named. */
export interface Meaning {
  readonly action: Action;
  readonly named?: readonly number[];
  readonly copy?: string;
}

/** FB6.6: a run may hold the few irregular routes of real records, or else any route at its stated revenue. */
export type Tolerance = 'irregular' | 'lenient';

export type Reading = Meaning | Problem;

/** The waiting step's choices of one type, for the few moves that a record writes only as an answer to them. */
export function offered<T extends ActionType>(game: Game, type: T): Choice<T>[] {
  const move = waitingStep(game).moves.find((other) => other.type === type);
  return (move ? offersOf(game, move) : []).filter((choice): choice is Choice & Choice<T> => choice.type === type);
}
