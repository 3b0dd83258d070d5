import type { GameRequest } from '../../engine/index.ts';
import type { Arrangements } from '../../play/index.ts';
import type { Save } from '../../records/index.ts';
import { freshId } from '../chance.ts';

interface Arrival {
  /** A new game is only asked for, since its title may not have been fetched yet. */
  readonly game: Save | GameRequest;
  readonly arrangements: Arrangements;
}

/** Games on their way to the table. It stores them, so that a browser without storage can still play. */
const arriving = new Map<string, Arrival>();

export const addressOf = (id: string): string => `/games/${id}`;

/** Returns the address at which a new or imported game is played. */
export function admitGame(game: Arrival['game'], arrangements: Arrangements = {}): string {
  const id = freshId();
  arriving.set(id, { game, arrangements });
  return addressOf(id);
}

export function titleArriving(id: string): string | undefined {
  const game = arriving.get(id)?.game;
  return game && ('log' in game ? game.setup : game).title;
}

export function takeArrival(id: string): Arrival | undefined {
  const arrival = arriving.get(id);
  arriving.delete(id);
  return arrival;
}

/** Stores a sound save without opening the table, and returns its address. It fails where storage does. */
export async function storeGame(save: Save): Promise<string> {
  const [{ Match }, { Recorder }] = await Promise.all([import('../../play/index.ts'), import('./recorder.ts')]);
  const id = freshId();
  const recorder = new Recorder(id, new Match(save));
  await recorder.record();
  if (recorder.status.get() !== 'saved') throw new Error('The game could not be stored');
  return addressOf(id);
}
