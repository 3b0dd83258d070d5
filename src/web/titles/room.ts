import type { ComponentType, ReactNode } from 'react';
import { roomOf, titleOf } from '../../engine/index.ts';
import type { Action, ActionType, Charter, Choice, CompanyId, Corporation, Face, Game } from '../../engine/index.ts';
import type { GameEvent, Hex, HexContents, HexId, PlayerId, StepName, Title } from '../../engine/index.ts';
import type { Words } from '../../i18n/words.ts';
import type { Point } from '../board/geometry/plane.ts';
import type { Size } from '../board/geometry/shapes.ts';
import type { SummaryItem } from '../table/since/summary.ts';

/** How the table shows one kind of move. Where its choice lists `hexes`, the map lights them too, and takes the move. */
export interface MoveView<T extends ActionType> {
  /** The control for one choice, which says what it `makes`. */
  readonly Control: ComponentType<{ choice: Choice<T> }>;
  /** Whether it stands before the general controls. */
  readonly leads?: true;
  /** Choices for which this is equal share a control, since a player could not tell them apart. */
  readonly looks?: (choice: Choice<T>) => unknown;
  /** What a player is told whose consent the move needs. */
  readonly Terms?: ComponentType<{ choice: Choice<T>; action: Action<T> }>;
  /** Tells the move from others of its kind, in the list of those that are not allowed. */
  readonly subject?: (action: Action<T>, words: Words) => string;
}

export type MoveViews<Types extends ActionType> = { readonly [T in Types]: MoveView<T> };

/** A symbol on a hex, which is put where there is room for it. */
export interface Mark {
  /** Drawn around the origin. */
  readonly art: ReactNode;
  readonly size: Size;
  /** Where it would best stand, from the middle of the hex. */
  readonly near: Point;
  /** For a mark that is about a city: which of the stops that is, or -1 for any, and the colour of a ring around it. */
  readonly city?: { readonly stop: number; readonly color: string };
  readonly describe: (words: Words) => string;
}

/** Something that a player needs beside cash in order to bid. */
export interface Allowance {
  readonly label: string;
  readonly left: (player: PlayerId) => number;
  /** The same with its unit. */
  readonly inWords: (player: PlayerId) => string;
}

/** What a title or a family adds to the table. It is built from the parts in `kit.ts`. */
export interface TableRoom {
  readonly moves: Partial<MoveViews<ActionType>>;
  /** Those of its own steps that are there for one kind of move. */
  readonly steps: Partial<Record<StepName, ActionType>>;
  /** What is up for bidding. */
  readonly lots: {
    readonly View: ComponentType;
    /** How much of a desk's stage it takes beside the map. */
    readonly width: 'narrow' | 'wide';
    /** The lot at which that map opens. */
    readonly first?: (game: Game) => CompanyId | undefined;
  };
  readonly marks?: (title: Title, hex: Hex, face: Face, contents: HexContents) => Mark[];
  /** The hexes that matter to a corporation, beside its home and its stations. */
  readonly places?: (charter: Charter) => HexId[];
  /** Nothing while no bids are being made. */
  readonly allowance?: (game: Game, words: Words) => Allowance | undefined;
  /** Takes the place of the step's usual prompt. */
  readonly prompt?: (game: Game, words: Words) => string | undefined;
  /** Who pays what the treasury cannot, where that is not simply the president. */
  readonly trainHelp?: (game: Game, choice: Choice<'buy-train'>, price: number, words: Words) => string | undefined;
  /** The stations on a charter, where a number is not enough. */
  readonly stationsLeft?: (corporation: Corporation, words: Words) => string | undefined;
  /** Further lines at the foot of a corporation's card. */
  readonly CharterNotes?: ComponentType<{ charter: Charter }>;
  /** Further facts about how the game was set up. */
  readonly SetupFacts?: ComponentType;
  /** What a returning player is told of one of its own events. */
  readonly news?: (event: GameEvent, words: Words) => SummaryItem | undefined;
}

declare module '../../engine/rooms.ts' {
  interface Rooms {
    table: TableRoom;
  }
}

export const tableRoomOf = (game: Game): TableRoom => roomOf(titleOf(game), 'table');

/** Nothing for a move that every title has. */
export const moveViewOf = (game: Game, type: ActionType) =>
  tableRoomOf(game).moves[type] as MoveView<ActionType> | undefined;

const CORE_STEPS: TableRoom['steps'] = { track: 'lay-tile', station: 'place-station', run: 'run' };

/** The kind of move that the present step is there for, if the table needs to know. */
export const mainMoveOf = (game: Game): ActionType | undefined =>
  CORE_STEPS[game.step] ?? tableRoomOf(game).steps[game.step];
