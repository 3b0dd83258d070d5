import { places } from '../../play/index.ts';
import type { GameRecord } from './record.ts';

/** By seat, once the game is over. */
export const placesOf = ({ scores, play }: GameRecord): number[] | null => scores && places(scores, play?.resigned);

/** The seat that a person resigned. Its place is theirs, whoever played it on. */
export function resignedFrom({ seats }: GameRecord, person: string): number | undefined {
  const seat = seats.findIndex(({ sitters }) => sitters.some((sitter) => sitter.resigned && sitter.person === person));
  return seat < 0 ? undefined : seat;
}
