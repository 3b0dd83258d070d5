import { offersOf, waitingStep } from '../../engine/index.ts';
import type { Action, ActionType, Choice, CompanyId, Game, Party } from '../../engine/index.ts';
import { problem, type Problem } from '../problem.ts';
import type { RecordRoom } from '../room.ts';
import type { SiteMove, SiteMoves } from './schema.ts';
import type { Certificates } from './certificates.ts';
import type { TileCopies } from './tile-copies.ts';

/** What is needed to read a record's next move. */
export interface Context {
  readonly game: Game;
  readonly room: RecordRoom;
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

/** A run may hold the few irregular routes of real records, or else any route at its stated revenue. */
export type Tolerance = 'irregular' | 'lenient';

export type Reading = Meaning | Problem;

/** By type of move, what one means here. The engine has yet to check it. */
export type Readers<T extends keyof SiteMoves = keyof SiteMoves> = {
  readonly [K in T]: (context: Context, mover: Mover, move: SiteMove<K>, tolerance?: Tolerance) => Reading;
};

export const outOfPlace = ({ type }: SiteMove): Problem => problem('unknown-action', { type });

/** The waiting step's choices of one type, for the few moves that a record writes only as an answer to them. */
export function offered<T extends ActionType>(game: Game, type: T): Choice<T>[] {
  const move = waitingStep(game).moves.find((other) => other.type === type);
  return (move ? offersOf(game, move) : []).filter((choice): choice is Choice & Choice<T> => choice.type === type);
}
