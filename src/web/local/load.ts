import { checkSetup, findTitle, newGame, type Title } from '../../engine/index.ts';
import { Match, matchSource, type GameSource, type History, type MatchState } from '../../play/index.ts';
import type { Problem } from '../../records/index.ts';
import { newSave, SAVE_VERSION, type Save } from '../../records/save.ts';
import { freshId } from '../chance.ts';
import { loadRecord } from '../titles/record.ts';
import { loadTable } from '../titles/table.ts';
import { takeArrival } from './admit.ts';
import { isVisible, readStored, readWithDigest, type StoredGame } from './database.ts';
import { Digests } from './digests.ts';
import { isNewer } from './indexed-db.ts';
import { Recorder } from './recorder.ts';
import { Runner } from './runner.ts';
import { think } from './thinker.ts';

export interface LocalGame {
  readonly kind: 'game';
  readonly id: string;
  /** Differs each time that the game is loaded. */
  readonly key: string;
  readonly source: GameSource;
  readonly recorder: Recorder;
  readonly runner: Runner;
}

export type Loaded =
  | LocalGame
  | { readonly kind: 'missing' | 'private' | 'unavailable' | 'newer' }
  | { readonly kind: 'deleted'; readonly id: string }
  | { readonly kind: 'damaged'; readonly id: string; readonly problem: Problem; readonly title: Title | undefined };

function seat(id: string, match: Match, stored?: StoredGame, digests?: Digests): LocalGame {
  const runner = new Runner(id, match, think);
  const source = { ...matchSource(match, { pacing: runner }), annotate: match.annotate.bind(match) };
  return { kind: 'game', id, key: freshId(), source, recorder: new Recorder(id, match, stored, digests), runner };
}

/** Replays once at most. What this browser stored was checked when it was made, and the replay itself stops at an illegal move. */
function reopen(save: Save, state: MatchState, open: () => History): Match | undefined {
  const version: number = save.version;
  try {
    return version === SAVE_VERSION && !checkSetup(save.setup) ? new Match(open(), { state }) : undefined;
  } catch {
    return undefined;
  }
}

/** How long a game that is here waits for word of another device's moves. */
const PATIENCE_MS = 1000;

async function readLatest(id: string, synced: Promise<void>) {
  const found = await readStored(id);
  if (!found) await synced;
  else if (found.ownership) await Promise.race([synced, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  return readWithDigest(id);
}

export async function loadGame(id: string, synced: Promise<void>): Promise<Loaded> {
  const fresh = takeArrival(id);
  if (fresh) {
    const { game, arrangements } = fresh;
    await loadTable('log' in game ? game.setup.title : game.title);
    const save = 'log' in game ? game : newSave(newGame(game).setup);
    return seat(id, new Match(save, arrangements));
  }
  const stored = await readLatest(id, synced).catch((error: unknown) => (isNewer(error) ? 'newer' : 'unavailable'));
  if (typeof stored === 'string') return { kind: stored };
  if (!stored) return { kind: 'missing' };
  const { game, save, digest, ownership } = stored;
  if (!isVisible(ownership)) return { kind: 'private' };
  if (game.deleted) return { kind: 'deleted', id };
  await loadTable(save.setup.title);
  const digests = new Digests(id);
  const match = reopen(save, game.state, () => digests.open(save, digest));
  if (match) return seat(id, match, game, digests);
  // The full check is slower, and names the fault.
  await loadRecord(save.setup.title);
  const opened = (await import('../../records/open.ts')).openData(save);
  if (!opened.ok) return { kind: 'damaged', id, problem: opened.problem, title: findTitle(save.setup.title) };
  return seat(id, new Match(opened.save, { state: game.state }), game);
}
