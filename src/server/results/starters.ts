import { RequestError } from '../errors.ts';
import { holdersOf, type GameRecord, type SeatRecord } from '../games/record.ts';

/** Notes who begins in a seat, and later whether anybody else has played it. */
export function noteStarter(seat: SeatRecord): void {
  const { holder, bot } = seat;
  const starter = (seat.starter ??= { person: holder, level: holder === null ? bot : null, relieved: false });
  if (bot !== starter.level || (holder !== null && holder !== starter.person)) {
    seat.starter = { ...starter, relieved: true };
  }
}

/** For one human under another id, or with `null` for somebody who is gone. */
export function replaceStarter(seat: SeatRecord, old: string | null, person: string | null): void {
  if (old !== null && seat.starter?.person === old) seat.starter = { ...seat.starter, person };
}

/** Refuses whatever would make a rated table's result say little about its players. */
export function requireRatable(record: GameRecord): void {
  const { settings, uploaded, seats } = record;
  if (!settings.rated) return;
  if (settings.help.hints) throw new RequestError('rated', { what: 'hints' });
  if (uploaded) throw new RequestError('rated', { what: 'upload' });
  if (holdersOf(record).length < seats.filter(({ holder }) => holder !== null).length) {
    throw new RequestError('rated', { what: 'seats' });
  }
}
