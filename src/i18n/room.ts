import type { Action, CorporationId, EventType, Game, GameEvent, Vocabulary } from '../engine/index.ts';
import type { StepWords } from './en/steps.ts';
import type { Figures, MessageTree } from './messages.ts';
import type { Words } from './words.ts';
import type { Scene, Working } from './workings/scene.ts';

/** A family's English messages. A refusal or a step of its own that has none is a type error. */
export type FamilyMessages<Own extends Vocabulary> = MessageTree & {
  readonly refusals: MessageTree & Record<Own['refusals'], string>;
  readonly steps: MessageTree & Record<Own['steps'], StepWords>;
};

/** For each of some kinds of event, what to make of one. */
export type ByEvent<Types extends EventType, Context, Result> = {
  readonly [T in Types]: (context: Context, event: GameEvent<T>) => Result | undefined;
};

export function consult<Context, Result>(
  table: Partial<ByEvent<EventType, Context, Result>>,
  context: Context,
  event: GameEvent,
): Result | undefined {
  const entry = table[event.type] as ((context: Context, event: GameEvent) => Result | undefined) | undefined;
  return entry?.(context, event);
}

/** How a family words what is its own. It is asked first, and what it leaves undefined is worded the common way. */
export interface TextRoom {
  /** Where the shares lie that nobody has bought yet. */
  readonly unsold: 'ipo' | 'treasury';
  /** The log's line for an event. */
  readonly lines: Partial<ByEvent<EventType, Words, string>>;
  /** The arithmetic and the rule behind such a line. */
  readonly workings: Partial<ByEvent<EventType, Scene, Working>>;
  /** Whether a line that has no common workings has some here. */
  hasWorkings(event: GameEvent): boolean;
  /** How a corporation started, if not for cash at its par. */
  founding?(scene: Scene, corporation: CorporationId, par: number): Working | undefined;
  /** What the sentence for a move needs beside the move's own fields. */
  moveFigures?(words: Words, game: Game, action: Action): Figures | undefined;
  /** The moves that leave no line in the log, or only the line of a later step. */
  readonly untoldMoves?: readonly Action['type'][];
  /** The events that a move's summary leaves out. */
  readonly asides?: readonly EventType[];
}

declare module '../engine/rooms.ts' {
  interface Rooms {
    text: TextRoom;
  }
}
