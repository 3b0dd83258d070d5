// At a table that has chosen so, a bot moves for a player whose clock has run out, until he is back.
import type { Draft } from './draft.ts';
import { logChange } from './seating.ts';
import { standInAt, timeLeft } from './timekeeping.ts';

const MINUTE = 60_000;
/** Whoever comes back has at least a minute, and this share of the clock's time, or the bot would step in again at once. */
const FRESH_START = 0.1;

export async function seatStandIns(draft: Draft): Promise<void> {
  const { record, now } = draft;
  const bot = record.settings.clock?.bot;
  for (const [player, seat] of record.seats.entries()) {
    if (!bot || (standInAt(record, seat) ?? Infinity) > now.uptime) continue;
    Object.assign(seat, { bot, timedOut: true, absent: true });
    logChange(draft, 'timed-out', player);
    (await draft.match()).perform({ type: 'seat', player, bot }, { held: [player] });
  }
}

export async function dismissStandIns(draft: Draft, person: string): Promise<void> {
  const { record } = draft;
  for (const [player, seat] of record.seats.entries()) {
    if (!seat.timedOut || seat.holder !== person || record.status !== 'running') continue;
    const fresh = MINUTE * Math.max(1, FRESH_START * (record.settings.clock?.minutes ?? 0));
    const grantedMs = (seat.grantedMs ?? 0) + Math.max(0, Math.round(fresh - (timeLeft(record, seat) ?? 0)));
    Object.assign(seat, { bot: null, timedOut: false, grantedMs });
    logChange(draft, 'returned', player);
    (await draft.match()).perform({ type: 'seat', player, bot: null }, { held: [player] });
  }
}
