import { stateFor } from '../../play/index.ts';
import type { GameUpdate, GameView, LobbyRow, Person, Vote } from '../../protocol/index.ts';
import type { Entry } from '../../records/index.ts';
import { canHost } from './access.ts';
import { placesOf } from './places.ts';
import { mayReturn } from './seating.ts';
import { askedBy, awaitedOf, isAbsent, isEmpty, memberOf, seatsOf, shownEntry, takesPart, waitsFor } from './record.ts';
import type { GameRecord, Now } from './record.ts';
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

/** All that one person may know of a game. Nothing else of a record leaves the server. */
export function viewOf(record: GameRecord, person: string | undefined, now: Now): GameView {
  const {
    id,
    version,
    status,
    title,
    revision,
    followSite,
    options,
    uploaded,
    settings,
    awaited,
    paused,
    rematch,
    seatLog,
    chatVersion,
  } = record;
  const held = seatsOf(record, person);
  const timeOf = (uptime: number | null) => uptime && uptime + now.time - now.uptime;
  return {
    ...{
      id,
      version,
      status,
      title,
      revision,
      followSite,
      options,
      uploaded,
      settings,
      awaited,
      paused,
      rematch,
      seatLog,
      chatVersion,
    },
    host: personOf(record, record.host),
    seats: record.seats.map((seat) => ({
      name: seat.name,
      holder: personOf(record, seat.holder),
      bot: seat.bot,
      reservedFor: personOf(record, seat.reservedFor),
      mayReturn: mayReturn(record, seat, person),
      absent: seat.absent,
      timedOut: seat.timedOut ?? false,
      absentAt: timeOf(absentAt(record, seat)),
      usedMs: seat.usedMs,
      leftMs: timeLeft(record, seat),
      since: timeOf(seat.since),
    })),
    formerPlayers: record.members.flatMap(({ id, name }) => (takesPart(record, id) ? [] : { id, name })),
    votes: votesFor(record, person),
    entry: shownEntry(record),
    play: record.play && stateFor(record.play, held),
    createdAt: record.createdAt,
    updatedAt: record.updatedAt,
    you: {
      seats: held,
      awaited: person === undefined ? [] : awaitedOf(record, person),
      canHost: canHost(record, person, now),
      invitation: takesPart(record, person) ? record.invitation : null,
    },
  };
}

/** `entries` must hold at least those after `after`. */
export function updateOf(
  record: GameRecord,
  person: string | undefined,
  after: number,
  entries: readonly Entry[],
  now: Now,
): GameUpdate {
  const begun = record.status !== 'open';
  return {
    now: now.time,
    view: viewOf(record, person, now),
    header: (begun && after === 0 && record.header) || undefined,
    after,
    entries: begun ? entries.filter(({ number }) => number > after) : [],
  };
}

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
