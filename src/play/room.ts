import { findRoom, titleOf } from '../engine/index.ts';
import type {
  Action,
  ActionFields,
  ActionType,
  Choice,
  Decision,
  Game,
  RefusalCode,
  StepName,
} from '../engine/index.ts';

/** What play must know of the moves that a family adds to the engine's. Its rules say so. */
export interface PlayRoom {
  /** What each action of one of its own choices says, beside who makes it. */
  readonly fieldsOf?: (choice: Choice) => readonly ActionFields[ActionType][] | undefined;
  /** Its own moves that the actor might think of. Each list runs from the most modest. */
  readonly attempts?: (game: Game, open: Decision) => readonly (readonly Action[])[];
  /** The ways to use a power whose move is one of its own. */
  readonly usesOf?: (game: Game, move: Pick<Action, 'type' | 'by' | 'power'>) => readonly Action[];
  /** Its refusals that a player need not hear of, since nobody would have thought of the move. */
  readonly besideThePoint?: readonly RefusalCode[];
  /** Its refusals of a tile that would otherwise do, the nearest miss first. */
  readonly nearMisses?: readonly RefusalCode[];
  /** Its refusal of a power that will be open again between two turns. */
  readonly midTurn?: RefusalCode;
  /** Its further steps at which track is laid. */
  readonly trackSteps?: readonly StepName[];
}

declare module '../engine/rooms.ts' {
  interface Rooms {
    play: PlayRoom;
  }
}

export const playRoomOf = (game: Game): PlayRoom => findRoom(titleOf(game), 'play') ?? {};
