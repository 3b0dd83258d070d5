import { places } from '../../play/index.ts';
import type { GameRecord } from './record.ts';

/** By seat, once the game is over. */
export const placesOf = ({ scores, play }: GameRecord): number[] | null => scores && places(scores, play?.resigned);
