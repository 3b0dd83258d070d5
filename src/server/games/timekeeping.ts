import { isPhysical } from '../../engine/index.ts';
import { isAbsent, memberOf, type GameRecord, type Now, type SeatRecord } from './record.ts';

// Every time here is uptime.

const MINUTE = 60_000;
/** A page that stays open for so long after its owner has fallen silent is a forgotten tab. */
const FORGOTTEN_MS = 7 * 24 * 60 * MINUTE;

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
export function isHostAway(record: GameRecord, { uptime, online }: Now): boolean {
  const host = memberOf(record, record.host);
  if (!host) return true;
  const waits = record.seats.map(({ holder, awaitedSince }) => (holder === host.id && awaitedSince) || 0);
  if (online.includes(host.id) && uptime < Math.max(host.activeAt, ...waits) + absenceMs(record) + FORGOTTEN_MS)
    return false;
  const isStuck = record.status === 'open' || absentSeats(record).length > 0;
  return isAbsent(record, host.id) || (isStuck && uptime >= host.activeAt + absenceMs(record));
}

export function timeLeft({ settings: { clock } }: GameRecord, seat: SeatRecord): number | null {
  const { usedMs, turns, grantedMs = 0 } = seat;
  return clock && clock.minutes * MINUTE + turns * clock.incrementSeconds * 1000 + grantedMs - usedMs;
}

/** When a bot will step in for a seat's holder. The last person at a table keeps nobody waiting, so none does for him. */
export function standInAt(record: GameRecord, seat: SeatRecord): number | null {
  const { since, holder, bot } = seat;
  if (!record.settings.clock?.bot || since === null || holder === null || bot !== null) return null;
  if (isPhysical({ setup: record })) return null;
  const keepsOthers = record.seats.some((other) => other.holder !== null && other.holder !== holder && !other.bot);
  return keepsOthers ? since + (timeLeft(record, seat) ?? 0) : null;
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
  const times = [
    record.task?.at ?? null,
    ...record.seats.flatMap((seat) => [absentAt(record, seat), standInAt(record, seat)]),
  ];
  const soonest = Math.min(...times.filter((time) => time !== null));
  return Number.isFinite(soonest) ? soonest : null;
}
