import { isAbsent, seatsOf, waitsFor, type GameRecord } from '../games/record.ts';

/** News for one person. It is put into words only when it is sent, in the language that they then have. */
export interface Notice {
  readonly kind: 'awaited' | 'finished' | 'absent' | 'replaced';
}

export interface Posting {
  readonly person: string;
  readonly notice: Notice;
  readonly delayMs: number;
}

/** Somebody who has the game open is told only if they have still not moved after so long. */
const AT_THE_TABLE_MS = 30_000;

const isOnTheClock = ({ seats }: GameRecord, person: string): boolean =>
  seats.some(({ holder, since }) => holder === person && since !== null);

/** Who must be told of a change: those whom it awaits, counts as absent or has replaced, and everybody at its end. */
export function postingsFor(
  before: GameRecord | undefined,
  record: GameRecord,
  actor: string | undefined,
  isPresent: (person: string) => boolean,
): Posting[] {
  const removed = record.removed.filter((person) => !before?.removed.includes(person));
  return [...record.members.map(({ id }) => id), ...removed].flatMap((person): Posting[] => {
    if (person === actor) return [];
    if (before && seatsOf(record, person).length < seatsOf(before, person).length) {
      return [{ person, notice: { kind: 'replaced' }, delayMs: 0 }];
    }
    if (before && isAbsent(record, person) && !isAbsent(before, person)) {
      return [{ person, notice: { kind: 'absent' }, delayMs: 0 }];
    }
    if (record.status === 'finished' && before?.status === 'running') {
      return isPresent(person) ? [] : [{ person, notice: { kind: 'finished' }, delayMs: 0 }];
    }
    // A turn is news even to somebody who has long owed a vote.
    const isNews =
      !before || !waitsFor(before, person) || (isOnTheClock(record, person) && !isOnTheClock(before, person));
    if (!isNews || !waitsFor(record, person)) return [];
    return [{ person, notice: { kind: 'awaited' }, delayMs: isPresent(person) ? AT_THE_TABLE_MS : 0 }];
  });
}
