import { roomOf, titleOf } from '../engine/index.ts';
import type { Action, CompanyId, Corporation, Game, GameEvent, HexId, Train } from '../engine/index.ts';
import type { Put } from './facts.ts';
import type { ActionSchema } from './save-schema.ts';
import type { Certificates } from './site/certificates.ts';
import type { Numbered } from './site/side-by-side.ts';
import type { Readers } from './site/reading.ts';
import type { MoveSchema } from './site/schema.ts';
import type { Writers } from './site/write-move.ts';

/** For stretches of play that the site orders otherwise, but can be led through to the same end. */
export interface Respelling {
  /** Whether the next move belongs to such a stretch. */
  applies(game: Game): boolean;
  /**
   * What to write for the actions held back so far, which have led to `ours`. Each is played on `site` before the next
   * is drawn. Nothing while the stretch goes on.
   */
  spell(held: readonly Action[], ours: Game, site: Game): Iterable<Action> | undefined;
}

/** What a family or a title adds to saves, and where 18xx.games spells its games in a way of their own. */
export interface RecordRoom {
  /** The shapes of its own actions in a save. */
  readonly actions?: readonly ActionSchema[];
  /** The shapes of its own moves in a record. */
  readonly moves?: readonly MoveSchema[];
  /** For its own moves and actions, and in the place of the general ones. */
  readonly readers?: Partial<Readers>;
  readonly writers?: Partial<Writers>;
  /** The site's words for its own kinds of corporation. */
  readonly entityTypes?: readonly string[];
  /** The options that the site has too. */
  readonly options?: readonly string[];
  /** Options of the site that change nothing there. An import leaves them out. */
  readonly idleOptions?: readonly string[];
  /** The site's name for the title, where that is not its id with a space for the hyphen. */
  readonly siteTitle?: string;
  /** What the site calls a printed hex with a city, where that is not the hex followed by `-0`. */
  readonly printedTiles?: Readonly<Record<HexId, string>>;
  /** By kind of bonus, the word before its amount in the caption of a route. */
  readonly captions?: Readonly<Record<string, string>>;
  /** Adds its own facts to those of a position. `ids` gives what the file calls each seat. */
  putFacts?(game: Game, ids: readonly string[], put: Put): void;
  /** A train's name in the facts, where that is not simply the one on its card. */
  trainName?(game: Game, owner: Corporation, train: Train): string;
  /** Moves the numbered certificates after one of its own events. `named` are those that the move named. */
  follow?(certificates: Certificates, event: GameEvent, named: readonly number[]): void;
  /** The live moves as an export is to write them, where the site has no word for some. */
  movesToWrite?(live: readonly Numbered[]): readonly Numbered[];
  /** The private for whose sake the game waits. The site makes it the entity of that step. */
  awaitedPower?(game: Game): CompanyId | undefined;
  readonly respelling?: Respelling;
  /** Whether the site may have skipped the operating corporation's station step although a city is open. */
  mayOverlookCity?(game: Game): boolean;
  /** Whether the site, on loading a record, forgets that the operating corporation once had a route. */
  forgetsRoute?(game: Game): boolean;
}

declare module '../engine/rooms.ts' {
  interface Rooms {
    record: RecordRoom;
  }
}

export const recordRoomOf = (game: Game): RecordRoom => roomOf(titleOf(game), 'record');
