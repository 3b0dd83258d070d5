import type { ApiError } from './errors.ts';
import type { ChatLine, GameUpdate, LobbyRow } from './games.ts';

// Sockets only tell. Every change is asked for over HTTP, where it can be sent again.

interface Heartbeat {
  readonly type: 'hello' | 'heartbeat';
  readonly now: number;
  /** The server's `rulesVersion()`. */
  readonly rules: string;
}

/** The last message of a socket that is refused or dropped. Unless the error `willPass`, do not come back. */
interface Refused {
  readonly type: 'error';
  readonly error: ApiError;
}

/** A game's socket begins with `hello`, `update`, `chat` and `presence`, in that order. */
export type GameMessage =
  | Heartbeat
  | Refused
  | ({ readonly type: 'update' } & GameUpdate)
  | { readonly type: 'chat'; readonly lines: readonly ChatLine[] }
  /** The ids of the people at the table who have it open, and how many others do. */
  | { readonly type: 'presence'; readonly online: readonly string[]; readonly watchers: number };

/** The lobby's socket tells of changes to one's own games. `row` is null for a game that is no longer one of them. */
export type LobbyMessage =
  Heartbeat | Refused | { readonly type: 'game'; readonly id: string; readonly row: LobbyRow | null };

export interface GameSocketQuery {
  /** The latest entry of the log and line of the chat that the client has. */
  readonly after?: number;
  readonly chatAfter?: number;
  readonly invitation?: string;
}
