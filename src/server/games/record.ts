import type { TableLevel } from '../../bots/level.ts';
import { must } from '../../engine/index.ts';
import type { MatchState } from '../../play/index.ts';
import type { LobbyRow, Person, SeatChange, Settings, Status } from '../../protocol/index.ts';
import type { Save } from '../../records/index.ts';

/** How things stand at a table, beyond its record. */
export interface Now {
  readonly time: number;
  /** The time less all downtime. A record's clocks, deadlines and signs of life go by this. */
  readonly uptime: number;
  /** The members who have the game open. */
  readonly online: readonly string[];
}

/** The host, or somebody who has a seat, has had one, or is expected in one. */
export interface Member {
  readonly id: string;
  /** What this table calls them. */
  name: string;
  /** When they last did something here. Looking does not count, since a forgotten tab would. */
  activeAt: number;
  /** The chat up to this line was private before they came. */
  chatAfter: number;
}

/** Somebody who has played a seat, and under what name. */
export interface Sitter {
  /** None for a bot, or for somebody of whom only the name is known. */
  readonly person: string | null;
  readonly name: string;
  /** The table gave their seat to a claimant, so they can take it back whoever has it. */
  readonly displaced?: boolean;
  readonly resigned?: boolean;
}

/** A request about the table itself, which its people answer rather than its seats. */
export interface VoteRecord {
  readonly id: string;
  readonly by: Person;
  /** The seat that is claimed. None for making the game public. */
  readonly seat: number | null;
  readonly agreed: readonly string[];
  readonly declinedBy: string | null;
}

/** Whoever began the game in a seat, and so gets its result. */
export interface Starter {
  readonly person: string | null;
  readonly level: TableLevel | null;
  /** A bot or a substitute has had the seat since. */
  readonly relieved: boolean;
}

export interface SeatRecord {
  starter?: Starter;
  name: string | null;
  holder: string | null;
  /** Each once, and the latest, whose name the seat bears, last. */
  sitters: readonly Sitter[];
  reservedFor: string | null;
  /** Once the game has begun, this follows the match's state. */
  bot: TableLevel | null;
  /** Since when the table has waited for its move or its answer. */
  awaitedSince: number | null;
  absent: boolean;
  /** Since when its clock has run. */
  since: number | null;
  usedMs: number;
  turns: number;
  /** Its bot stands in for a holder whose clock ran out. */
  timedOut?: boolean;
  /** Put on its clock when he came back. */
  grantedMs?: number;
}

/** All of a hosted game but its log and its chat. It is stored as JSON, so a change of its shape needs a migration. */
export interface GameRecord {
  readonly id: string;
  version: number;
  status: Status;
  readonly title: string;
  readonly options: Readonly<Record<string, boolean>>;
  /** The rules for which the table was opened. */
  readonly revision: number;
  readonly followSite: boolean;
  readonly seed: number;
  readonly uploaded: boolean;
  settings: Settings;
  invitation: string;
  host: string | null;
  members: Member[];
  /** Those whom the host has sent away before the start. Even a public game takes them only by invitation. */
  removed: readonly string[];
  seats: SeatRecord[];
  seatLog: readonly SeatChange[];
  votes: readonly VoteRecord[];
  /** None until a new game begins. */
  header: Omit<Save, 'log'> | null;
  play: MatchState | null;
  /** The numbers of the log's latest entry and the chat's latest line. */
  entry: number;
  line: number;
  /** The chat's latest line when the game was last made public. */
  privateLines: number;
  chatVersion: number;
  awaited: number[];
  /** The thinking that the server owes, and when to begin it. */
  task: { readonly key: string; readonly at: number } | null;
  paused: boolean;
  progress: LobbyRow['progress'];
  scores: number[] | null;
  /** Whether it ended at a closing that the table had set, and whether bots have at any time been playing it out for everybody. */
  cutShort?: boolean;
  ranOut?: boolean;
  rematch: string | null;
  readonly rematchOf: string | null;
  readonly createdAt: number;
  updatedAt: number;
  finishedAt: number | null;
}

export const emptySeat = (name: string | null = null): SeatRecord => ({
  name,
  holder: null,
  sitters: [],
  reservedFor: null,
  bot: null,
  awaitedSince: null,
  absent: false,
  since: null,
  usedMs: 0,
  turns: 0,
});

/** The game's header, with the names that its seats have now. */
export function headerOf({ header, seats }: GameRecord): Omit<Save, 'log'> {
  const players = seats.map(({ name }) => must(name));
  return { ...must(header), setup: { ...must(header).setup, players } };
}

export const isEmpty = ({ holder, bot }: SeatRecord): boolean => holder === null && bot === null;

export const memberOf = (record: GameRecord, person: string | null | undefined): Member | undefined =>
  record.members.find(({ id }) => id === person);

export function seatsOf({ seats }: GameRecord, person: string | null | undefined): number[] {
  // A move asks this dozens of times, and `flatMap` is slow.
  const held = [];
  for (let seat = 0; seat < seats.length; seat++) if (person && seats[seat]?.holder === person) held.push(seat);
  return held;
}

export const holdersOf = ({ seats }: GameRecord): string[] => [...new Set(seats.flatMap(({ holder }) => holder ?? []))];

export const hasSat = ({ sitters }: SeatRecord, person: string | undefined): boolean =>
  sitters.some((sitter) => sitter.person === person);

/** Whether they host the game or have a seat in it, kept or taken. Any other member only watches. */
export const takesPart = ({ host, seats }: GameRecord, person: string | undefined): boolean =>
  host === person || seats.some(({ holder, reservedFor }) => holder === person || reservedFor === person);

export const isAbsent = ({ seats }: GameRecord, person: string | null | undefined): boolean =>
  seats.some(({ holder, absent }) => absent && holder !== null && holder === person);

export const isPlayedByBots = ({ seats }: GameRecord): boolean => seats.every(({ bot }) => bot !== null);

/** Those who have yet to agree: every player but its maker and the one whose seat is claimed. */
export function askedBy(record: GameRecord, { by, seat, agreed, declinedBy }: VoteRecord): string[] {
  const claimedFrom = seat === null ? null : record.seats[seat]?.holder;
  return declinedBy ? [] : holdersOf(record).filter((person) => ![by.id, claimedFrom, ...agreed].includes(person));
}

export const owesVote = (record: GameRecord, person: string): boolean =>
  record.votes.some((vote) => askedBy(record, vote).includes(person));

/** The awaited seats that a person holds, or has leave to move for while their holders are absent. */
export function awaitedOf(record: GameRecord, person: string): number[] {
  const held = seatsOf(record, person);
  const standsIn = (seat: number) =>
    record.seats[seat]?.absent && record.play?.seats[seat]?.proxies.some((proxy) => held.includes(proxy));
  return record.awaited.filter((seat) => held.includes(seat) || standsIn(seat));
}

/** Whether the game waits for a person to move, to answer, or to take the seat that is kept for them. */
export const waitsFor = (record: GameRecord, person: string): boolean =>
  awaitedOf(record, person).length > 0 ||
  owesVote(record, person) ||
  record.seats.some(({ reservedFor }) => reservedFor === person);

/** An uploaded game's log is shown only once it has begun. */
export const shownEntry = ({ status, entry }: GameRecord): number => (status === 'open' ? 0 : entry);
