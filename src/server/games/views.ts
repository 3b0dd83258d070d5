import { stateFor } from '../../play/index.ts';
import type { GameUpdate, GameView, LobbyRow, Person } from '../../protocol/index.ts';
import type { Entry } from '../../records/index.ts';
import { canHost } from './access.ts';
import { awaitedOf, isEmpty, memberOf, seatsOf, shownEntry, waitsFor, type GameRecord } from './record.ts';
import { absentAt, timeLeft } from './timekeeping.ts';

function personOf(record: GameRecord, id: string | null): Person | null {
  const member = memberOf(record, id);
  return member ? { id: member.id, name: member.name } : null;
}

/** All that one person may know of a game. Nothing else of a record leaves the server. */
export function viewOf(record: GameRecord, person: string | undefined, now: number): GameView {
  const { id, version, status, title, options, uploaded, settings, awaited, paused, rematch } = record;
  const held = seatsOf(record, person);
  return {
    ...{ id, version, status, title, options, uploaded, settings, awaited, paused, rematch },
    host: personOf(record, record.host),
    seats: record.seats.map((seat) => ({
      name: seat.name,
      holder: personOf(record, seat.holder),
      bot: seat.bot,
      reservedFor: personOf(record, seat.reservedFor),
      absent: seat.absent,
      absentAt: absentAt(record, seat),
      usedMs: seat.usedMs,
      leftMs: timeLeft(record, seat),
      since: seat.since,
    })),
    entry: shownEntry(record),
    play: record.play && stateFor(record.play, held),
    createdAt: record.createdAt,
    updatedAt: record.updatedAt,
    you: {
      seats: held,
      awaited: person === undefined ? [] : awaitedOf(record, person),
      canHost: canHost(record, person, now),
      invitation: memberOf(record, person) ? record.invitation : null,
    },
  };
}

/** `entries` must hold at least those after `after`. */
export function updateOf(
  record: GameRecord,
  person: string | undefined,
  after: number,
  entries: readonly Entry[],
  now: number,
): GameUpdate {
  const begun = record.status !== 'open';
  return {
    now,
    view: viewOf(record, person, now),
    header: (begun && after === 0 && record.header) || undefined,
    after,
    entries: begun ? entries.filter(({ number }) => number > after) : [],
  };
}

export function rowOf(record: GameRecord, person: string | undefined): LobbyRow {
  const { id, version, status, title, settings, awaited, progress, scores, updatedAt } = record;
  return {
    ...{ id, version, status, title, awaited, progress, scores, updatedAt },
    name: settings.name,
    visibility: settings.visibility,
    host: memberOf(record, record.host)?.name ?? null,
    seats: record.seats.map((seat) => ({
      name: seat.name,
      bot: seat.bot !== null,
      empty: isEmpty(seat),
      mine: seat.holder === person,
    })),
    mine: memberOf(record, person) !== undefined,
    waitingForMe: person !== undefined && waitsFor(record, person),
  };
}
