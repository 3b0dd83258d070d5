import type { Person } from '../../protocol/index.ts';
import { freeName, isAmong } from '../../protocol/names.ts';
import { RequestError } from '../errors.ts';
import { hasSat, headerOf, type GameRecord, type SeatRecord } from './record.ts';

export const namesOf = ({ seats }: GameRecord, except?: SeatRecord): (string | null)[] =>
  seats.map((seat) => (seat === except ? null : seat.name));

/** Names a seat, in the game's set-up too. A chosen name must be free, and the usual one is made so. */
export function christen(record: GameRecord, seat: SeatRecord, chosen: string | undefined, usual: string): string {
  const taken = namesOf(record, seat);
  if (chosen !== undefined && isAmong(chosen, taken)) throw new RequestError('name-taken', { name: chosen });
  const name = (seat.name = chosen ?? freeName(usual, taken));
  record.header &&= headerOf(record);
  return name;
}

/** A seat bears its player's name. Only the first players of a game that began elsewhere keep the names that it has. */
export function addSitter(record: GameRecord, seat: SeatRecord, person: Person, chosen: string | undefined): void {
  const unclaimed = seat.sitters.length === 0 ? seat.name : null;
  if (unclaimed !== null && record.status === 'open') {
    seat.sitters = [{ person: person.id, name: unclaimed }];
    return;
  }
  const earlier = unclaimed === null ? seat.sitters : [{ person: null, name: unclaimed }];
  const own = earlier.find((each) => each.person === person.id);
  const name = christen(record, seat, chosen, own?.name ?? person.name);
  seat.sitters = [
    ...earlier.filter((each) => each.person !== person.id),
    { person: person.id, name, resigned: own?.resigned },
  ];
}

/** Takes a person's names out of a game. A seat goes back to the name before, or else says only which seat it is. */
export function eraseNames(record: GameRecord, person: string): void {
  for (const [number, seat] of record.seats.entries()) {
    if (!hasSat(seat, person)) continue;
    seat.sitters = seat.sitters.filter((sitter) => sitter.person !== person);
    christen(record, seat, undefined, seat.sitters.at(-1)?.name ?? `#${number + 1}`);
  }
  record.seatLog = record.seatLog.map((change) =>
    change.person?.id === person ? { ...change, person: null } : change,
  );
}
