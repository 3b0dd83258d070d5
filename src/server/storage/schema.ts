import type { Generated, Kysely } from 'kysely';

// Only text and whole numbers, which both databases and a backup hold alike. Times are milliseconds since 1970.

type Flag = 0 | 1;
type Json = string;

export interface Schema {
  schema_version: { version: number };
  /** What the processes of one server share, such as its keys for web push. */
  constants: { name: string; value: Json };
  people: {
    id: string;
    name: string;
    locale: string;
    username: string | null;
    /** The username in the form in which two are compared. */
    username_key: string | null;
    password_hash: string | null;
    link_hash: string | null;
    created_at: number;
    wants_copies: Generated<Flag>;
    recovery_hash: string | null;
    shows_games: Generated<Flag>;
    shows_head_to_head: Generated<Flag>;
    shows_turn_time: Generated<Flag>;
    shows_ratings: Generated<Flag>;
  };
  /** Only those that have been confirmed. The key is the form in which two are compared. */
  addresses: { person_id: string; address: string; address_key: string; unsubscribe_token: string };
  /** A one-time link, to set a password or to confirm an address. */
  tickets: {
    token_hash: string;
    person_id: string;
    kind: 'reset' | 'address';
    /** Where it was sent. None for the operator's. */
    address: string | null;
    expires_at: number;
  };
  sessions: { token_hash: string; person_id: string; used_at: number };
  /** A webhook, a device that takes web push, or a mailbox. */
  channels: {
    id: string;
    person_id: string;
    kind: 'webhook' | 'push' | 'mail';
    address: Json;
    created_at: number;
    /** A device's session, with which its notices end. */
    session_hash?: string | null;
    /** Such as "Firefox on Android". */
    label?: string | null;
    last_delivery?: Json | null;
  };
  /** A person's private copy of a game that is played in their browser. */
  copies: {
    id: string;
    person_id: string;
    game_id: string;
    /** Random, so that no value comes twice even after a restore from a backup. */
    version: string;
    entries: number;
    bytes: number;
    updated_at: number;
    /** All but its log. None once it is deleted: the row stays to tell the person's other devices. */
    summary: Json | null;
  };
  copy_entries: { copy_id: string; place: number; entry: Json };
  games: {
    id: string;
    /** A change is written only over the version that it was made from. */
    version: number;
    record: Json;
    /** Its shelf in the public lobby, if it is public. */
    shelf: string | null;
    title: string;
    pace: string;
    /** Who hosts it, until it is over. */
    host_id: string | null;
    /** When the server has something to do there. */
    due_at: number | null;
    updated_at: number;
  };
  members: { person_id: string; game_id: string; finished: Flag; waiting: Flag; changed_at: number };
  entries: { game_id: string; number: number; entry: Json };
  /** The commands that have been carried out, so that none counts twice. */
  receipts: { game_id: string; id: string; digest: string };
  chat: {
    game_id: string;
    number: number;
    person_id: string | null;
    name: string;
    text: string;
    entry: number;
    at: number;
  };
  notes: { person_id: string; game_id: string; text: string };
  /** How a finished game went for whoever began in a seat. */
  results: {
    game_id: string;
    seat: number;
    /** None for a bot, for one of several seats on a device, and once the account has been deleted. */
    person_id: string | null;
    level: string | null;
    title: string;
    players: number;
    place: number;
    /** Two for each player beaten, and one for a tie. */
    half_points: number;
    /** Of the winner's worth, in hundredths of a percent. */
    share: number;
    turn_ms: number | null;
    /** The game began here and was played out and, for a bot, by that level alone. */
    measured: Flag;
    /** Where it was rated: the change of the rating and the doubt that remained, in hundredths of a point. */
    gain?: number | null;
    deviation?: number | null;
    finished_at: number;
  };
  seasons: { id: string; name: string; scoring: 'place' | 'share'; closed: Flag; invitation: string };
  season_members: { season_id: string; person_id: string; joined_at: number };
  season_games: { season_id: string; game_id: string };
  /** The latest news of each game for each channel, until it has been delivered. */
  outbox: { channel_id: string; game_id: string; version: number; notice: Json; attempts: number; due_at: number };
}

export type Sql = Kysely<Schema>;

export interface Database {
  readonly kind: 'sqlite' | 'postgres';
  readonly sql: Sql;
  /** Where it is, without any password. */
  readonly name: string;
  close(): Promise<void>;
}

/** Both databases limit the parameters of one statement. */
export function inBatches<T>(rows: readonly T[], size = 500): T[][] {
  return Array.from({ length: Math.ceil(rows.length / size) }, (_, n) => rows.slice(n * size, (n + 1) * size));
}
