import type { Denial } from '../play/index.ts';
import type { Problem } from '../records/index.ts';

/** Every error of the API, with its HTTP status. Its words are `server.errors.CODE` in the message catalogue. */
export const ERROR_STATUS = {
  'bad-request': 400,
  'bad-link': 400,
  'spent-link': 400,
  'not-signed-in': 401,
  'wrong-password': 401,
  'wrong-code': 401,
  'account-needed': 403,
  'organiser-only': 403,
  'wrong-origin': 403,
  'not-a-player': 403,
  /** With `denial`, where a command was sent. */
  'not-your-seat': 403,
  'host-only': 403,
  'invitation-needed': 403,
  removed: 403,
  /** The server takes new people only by invitation. */
  closed: 403,
  'not-found': 404,
  'no-such-game': 404,
  'no-such-seat': 404,
  'no-such-person': 404,
  'no-such-season': 404,
  'season-closed': 409,
  'no-mail': 409,
  'no-address': 409,
  /** A rated table does not allow it. */
  rated: 409,
  'username-taken': 409,
  'name-taken': 409,
  'seat-taken': 409,
  'table-full': 409,
  'seats-empty': 409,
  'seat-in-use': 409,
  'holder-present': 409,
  'nobody-to-ask': 409,
  'already-seated': 409,
  'no-vote': 409,
  'not-started': 409,
  'already-started': 409,
  'not-finished': 409,
  'game-over': 409,
  /** Somebody else moved first. */
  stale: 409,
  /** The client's rules are not the server's, and it must reload. */
  outdated: 409,
  'id-reused': 409,
  /** Notes or a copy are no longer the version that the request builds on. */
  'changed-elsewhere': 409,
  'copies-off': 409,
  'same-table': 409,
  'too-large': 413,
  /** With `denial`. */
  refused: 422,
  /** With `problem`. */
  'bad-file': 422,
  'bad-name': 422,
  'webhook-address': 422,
  'webhook-host': 422,
  'webhook-mention': 422,
  'push-address': 422,
  'limit-reached': 422,
  'copies-full': 422,
  'no-room-for-copies': 422,
  'too-fast': 429,
  internal: 500,
  'mail-failed': 502,
  busy: 503,
  'database-away': 503,
  'database-full': 507,
} as const;

export type ErrorCode = keyof typeof ERROR_STATUS;

export interface ApiError {
  readonly code: ErrorCode;
  /** The whole story, in the language of the request. */
  readonly message: string;
  readonly figures: Readonly<Record<string, string | number>>;
  /** Why the rules or the table turn the command or the set-up down. */
  readonly denial?: Denial;
  /** Why the file cannot be opened. */
  readonly problem?: Problem;
}

const PASSING: readonly ErrorCode[] = ['too-fast', 'busy', 'database-away', 'database-full'];

/** Whether the same request may succeed later. */
export const willPass = (code: ErrorCode): boolean => PASSING.includes(code);
