import { must } from '../../engine/index.ts';
import { stateFor } from '../../play/index.ts';
import type { GameUpdate, GameView, LobbyRow, Person, Vote } from '../../protocol/index.ts';
import type { Entry } from '../../records/index.ts';
import { canHost } from './access.ts';
import { placesOf } from './places.ts';
import { mayReturn } from './seating.ts';
import { askedBy, awaitedOf, isAbsent, isEmpty, memberOf, seatsOf, shownEntry, takesPart, waitsFor } from './record.ts';
import type { GameRecord, Now, SeatRecord } from './record.ts';
import { absentAt, timeLeft } from './timekeeping.ts';

function personOf(record: GameRecord, id: string | null): Person | null {
  const member = memberOf(record, id);
  return member ? { id: member.id, name: member.name } : null;
}

const votesFor = (record: GameRecord, person: string | undefined): Vote[] =>
  record.votes
    .filter(({ by, declinedBy }) => by.id === person || (!declinedBy && memberOf(record, person)))
    .map((vote) => ({
      ...{ id: vote.id, by: vote.by, seat: vote.seat },
      asked: askedBy(record, vote).flatMap((id) => personOf(record, id) ?? []),
      declinedBy: personOf(record, vote.declinedBy),
    }));

type CommonView = Omit<GameView, 'you'>;

function seatViewOf(record: GameRecord, seat: SeatRecord, now: Now): GameView['seats'][number] {
  const timeOf = (uptime: number | null) => uptime && uptime + now.time - now.uptime;
  return {
    name: seat.name,
    holder: personOf(record, seat.holder),
    bot: seat.bot,
    reservedFor: personOf(record, seat.reservedFor),
    mayReturn: false,
    absent: seat.absent,
    timedOut: seat.timedOut ?? false,
    absentAt: timeOf(absentAt(record, seat)),
    usedMs: seat.usedMs,
    leftMs: timeLeft(record, seat),
    since: timeOf(seat.since),
  };
}

/** What everybody who may see a game knows of it. */
export const commonViewOf = (record: GameRecord, now: Now): CommonView => ({
  id: record.id,
  version: record.version,
  status: record.status,
  title: record.title,
  revision: record.revision,
  followSite: record.followSite,
  options: record.options,
  uploaded: record.uploaded,
  settings: record.settings,
  awaited: record.awaited,
  paused: record.paused,
  rematch: record.rematch,
  seatLog: record.seatLog,
  chatVersion: record.chatVersion,
  host: personOf(record, record.host),
  seats: record.seats.map((seat) => seatViewOf(record, seat, now)),
  formerPlayers: record.members.filter(({ id }) => !takesPart(record, id)).map(({ id, name }) => ({ id, name })),
  votes: [],
  entry: shownEntry(record),
  play: record.play && stateFor(record.play, []),
  createdAt: record.createdAt,
  updatedAt: record.updatedAt,
});

/** The common view with what only this person knows. For most people, at most times, it is the very same object. */
export function withSecrets(common: CommonView, record: GameRecord, person: string | undefined): CommonView {
  const { seats, play } = record;
  const [held, votes] = [seatsOf(record, person), votesFor(record, person)];
  const returns = seats.map((seat) => mayReturn(record, seat, person));
  let view = common;
  if (votes.length > 0) view = { ...view, votes };
  if (held.some((seat) => play?.seats[seat]?.orders.length)) view = { ...view, play: play && stateFor(play, held) };
  if (returns.includes(true)) {
    view = { ...view, seats: view.seats.map((seat, number) => ({ ...seat, mayReturn: must(returns[number]) })) };
  }
  return view;
}

export const youOf = (record: GameRecord, person: string | undefined, now: Now): GameView['you'] => ({
  seats: seatsOf(record, person),
  awaited: person === undefined ? [] : awaitedOf(record, person),
  canHost: canHost(record, person, now),
  invitation: takesPart(record, person) ? record.invitation : null,
});

/** All that one person may know of a game. Nothing else of a record leaves the server. */
export const viewOf = (record: GameRecord, person: string | undefined, now: Now): GameView =>
  Object.assign(withSecrets(commonViewOf(record, now), record, person), { you: youOf(record, person, now) });

/** An update but for its view. `entries` must hold at least those after `after`. */
export function newsOf(
  record: GameRecord,
  after: number,
  entries: readonly Entry[],
  now: Now,
): Omit<GameUpdate, 'view'> {
  const begun = record.status !== 'open';
  return {
    now: now.time,
    header: (begun && after === 0 && record.header) || undefined,
    after,
    entries: begun ? entries.filter(({ number }) => number > after) : [],
  };
}

export const updateOf = (
  record: GameRecord,
  person: string | undefined,
  after: number,
  entries: readonly Entry[],
  now: Now,
): GameUpdate => Object.assign(newsOf(record, after, entries, now), { view: viewOf(record, person, now) });

function standingOf(record: GameRecord, person: string | undefined): LobbyRow['myStanding'] {
  if (record.status === 'finished' || !memberOf(record, person)) return null;
  if (isAbsent(record, person)) return 'absent';
  return takesPart(record, person) ? null : 'unseated';
}

export function rowOf(record: GameRecord, person: string | undefined): LobbyRow {
  const { id, version, status, title, settings, awaited, progress, scores, updatedAt } = record;
  return {
    ...{ id, version, status, title, awaited, progress, scores, updatedAt },
    places: placesOf(record),
    name: settings.name,
    visibility: settings.visibility,
    pace: settings.pace,
    rated: settings.rated,
    host: memberOf(record, record.host)?.name ?? null,
    seats: record.seats.map((seat) => ({
      name: seat.name,
      bot: seat.bot !== null,
      empty: isEmpty(seat),
      mine: seat.holder === person,
    })),
    mine: memberOf(record, person) !== undefined,
    waitingForMe: person !== undefined && waitsFor(record, person),
    myStanding: standingOf(record, person),
  };
}
