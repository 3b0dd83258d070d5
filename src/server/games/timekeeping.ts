import { memberOf, seatsOf, type GameRecord, type SeatRecord } from './record.ts';

const MINUTE = 60_000;

const absenceMs = ({ settings }: GameRecord): number => settings.absenceMinutes * MINUTE;

/** When a seat will have kept the table waiting for too long, with no sign of its holder. */
export function absentAt(record: GameRecord, { awaitedSince, absent, holder }: SeatRecord): number | null {
  if (awaitedSince === null || absent) return null;
  return Math.max(awaitedSince, memberOf(record, holder)?.activeAt ?? 0) + absenceMs(record);
}

export function markAbsences(record: GameRecord, now: number): void {
  for (const seat of record.seats) if ((absentAt(record, seat) ?? Infinity) <= now) seat.absent = true;
}

export const absentSeats = ({ seats }: GameRecord): number[] =>
  seats.flatMap(({ absent }, seat) => (absent ? [seat] : []));

/** A host whose turn never comes, since the game is stuck on somebody else, is absent by silence alone. */
export function isHostAway(record: GameRecord, now: number): boolean {
  const host = memberOf(record, record.host);
  const absent = absentSeats(record);
  if (!host || seatsOf(record, host.id).some((seat) => absent.includes(seat))) return true;
  return (record.status === 'open' || absent.length > 0) && now >= host.activeAt + absenceMs(record);
}

export function timeLeft({ settings: { clock } }: GameRecord, { usedMs, turns }: SeatRecord): number | null {
  return clock && clock.minutes * MINUTE + turns * clock.incrementSeconds * 1000 - usedMs;
}

/** Runs the clocks of those who hold the game up, and stops the rest. One that a move stops earns its increment. */
export function setClocks(record: GameRecord, holdingUp: readonly number[], moved: boolean, now: number): void {
  record.seats.forEach((seat, player) => {
    seat.awaitedSince = !record.paused && record.awaited.includes(player) ? (seat.awaitedSince ?? now) : null;
    if (!record.paused && holdingUp.includes(player)) seat.since ??= now;
    else if (seat.since !== null) {
      seat.usedMs += Math.max(0, now - seat.since);
      seat.since = null;
      if (moved) seat.turns++;
    }
  });
}

/** When the server next has something to do at a table. */
export function dueAt(record: GameRecord): number | null {
  const times = [record.task?.at ?? null, ...record.seats.map((seat) => absentAt(record, seat))];
  const soonest = Math.min(...times.filter((time) => time !== null));
  return Number.isFinite(soonest) ? soonest : null;
}
