import { Match, matchSource, type GameSource } from '../../play/index.ts';
import { openData, type Problem, type Save } from '../../records/index.ts';
import { freshId } from '../chance.ts';
import { takeArrival } from './admit.ts';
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

export { admitGame } from './admit.ts';

function seat(id: string, save: Save, stored: number | undefined): LocalGame {
  const match = new Match(save);
  return { kind: 'game', key: freshId(), source: matchSource(match), recorder: new Recorder(id, match, stored) };
}

export async function loadGame(id: string): Promise<Loaded> {
  const fresh = takeArrival(id);
  if (fresh) return seat(id, fresh.save, undefined);
  const stored = await readGame(id).catch(() => 'unavailable' as const);
  if (stored === 'unavailable') return { kind: stored };
  if (!stored) return { kind: 'missing' };
  const opened = openData(stored);
  return opened.ok ? seat(id, opened.save, stored.log.length) : { kind: 'damaged', id, problem: opened.problem };
}
