import type { TableLevel } from '../../bots/level.ts';
import type { MatchState } from '../../play/index.ts';
import type { LobbyRow, Settings, Status } from '../../protocol/index.ts';
import type { Save } from '../../records/index.ts';

export interface Member {
  readonly id: string;
  name: string;
  /** When they last did something here. Looking does not count, since a forgotten tab would. */
  activeAt: number;
}

export interface SeatRecord {
  name: string | null;
  holder: string | null;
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
}

/** All of a hosted game but its log and its chat. It is stored as JSON, so a change of its shape needs a migration. */
export interface GameRecord {
  readonly id: string;
  version: number;
  status: Status;
  readonly title: string;
  readonly options: Readonly<Record<string, boolean>>;
  readonly seed: number;
  readonly uploaded: boolean;
  settings: Settings;
  invitation: string;
  host: string | null;
  members: Member[];
  seats: SeatRecord[];
  /** None until a new game begins. */
  header: Omit<Save, 'log'> | null;
  play: MatchState | null;
  /** The numbers of the log's latest entry and the chat's latest line. */
  entry: number;
  line: number;
  awaited: number[];
  /** The thinking that the server owes, and when to begin it. */
  task: { readonly key: string; readonly at: number } | null;
  paused: boolean;
  progress: LobbyRow['progress'];
  scores: number[] | null;
  rematch: string | null;
  readonly createdAt: number;
  updatedAt: number;
  finishedAt: number | null;
}

export const emptySeat = (name: string | null = null): SeatRecord => ({
  name,
  holder: null,
  reservedFor: null,
  bot: null,
  awaitedSince: null,
  absent: false,
  since: null,
  usedMs: 0,
  turns: 0,
});

export const isEmpty = ({ holder, bot }: SeatRecord): boolean => holder === null && bot === null;

export const memberOf = (record: GameRecord, person: string | null | undefined): Member | undefined =>
  record.members.find(({ id }) => id === person);

export const seatsOf = (record: GameRecord, person: string | null | undefined): number[] =>
  record.seats.flatMap(({ holder }, seat) => (holder !== null && holder === person ? [seat] : []));

/** The awaited seats that a person holds, or has leave to move for while their holders are absent. */
export function awaitedOf(record: GameRecord, person: string): number[] {
  const held = seatsOf(record, person);
  const standsIn = (seat: number) =>
    record.seats[seat]?.absent && record.play?.seats[seat]?.proxies.some((proxy) => held.includes(proxy));
  return record.awaited.filter((seat) => held.includes(seat) || standsIn(seat));
}

/** Whether the game waits for a person to move, to answer, or to take the seat that is kept for them. */
export const waitsFor = (record: GameRecord, person: string): boolean =>
  awaitedOf(record, person).length > 0 || record.seats.some(({ reservedFor }) => reservedFor === person);

/** An uploaded game's log is shown only once it has begun. */
export const shownEntry = ({ status, entry }: GameRecord): number => (status === 'open' ? 0 : entry);
