import { Match, matchSource, type GameSource } from '../../play/index.ts';
import { openData, type Problem, type Save } from '../../records/index.ts';
import { freshId } from '../chance.ts';
import { readGame } from './database.ts';
import { Recorder } from './recorder.ts';

export interface LocalGame {
  readonly kind: 'game';
  /** Differs each time that the game is loaded. */
  readonly key: string;
  readonly source: GameSource;
  readonly recorder: Recorder;
}

export type Loaded =
  | LocalGame
  | { readonly kind: 'missing' | 'unavailable' }
  | { readonly kind: 'damaged'; readonly id: string; readonly problem: Problem };

/** Games on their way to the table. It stores them, so that a browser without storage can still play. */
const arriving = new Map<string, Save>();

/** Returns the address at which a new or imported game is played. */
export function admitGame(save: Save): string {
  const id = freshId();
  arriving.set(id, save);
  return `/games/${id}`;
}

function seat(id: string, save: Save, stored: number | undefined): LocalGame {
  const match = new Match(save);
  return { kind: 'game', key: freshId(), source: matchSource(match), recorder: new Recorder(id, match, stored) };
}

export async function loadGame(id: string): Promise<Loaded> {
  const fresh = arriving.get(id);
  if (fresh) {
    arriving.delete(id);
    return seat(id, fresh, undefined);
  }
  const stored = await readGame(id).catch(() => 'unavailable' as const);
  if (stored === 'unavailable') return { kind: stored };
  if (!stored) return { kind: 'missing' };
  const opened = openData(stored);
  return opened.ok ? seat(id, opened.save, stored.log.length) : { kind: 'damaged', id, problem: opened.problem };
}
