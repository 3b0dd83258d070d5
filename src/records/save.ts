import type { Action, PlayerId, Setup } from '../engine/index.ts';
import { UndoStack } from './undo-stack.ts';

/** A move in a game's log. Nobody was asked for an automatic one. */
export interface MoveEntry {
  readonly number: number;
  readonly action: Action;
  readonly automatic?: true;
  /** What made it in the player's place. */
  readonly via?: 'bot' | 'order' | 'run-out';
  /** Who made it with the player's leave. */
  readonly proxy?: PlayerId;
  /** Who consented to it. */
  readonly agreed?: readonly PlayerId[];
}

export interface UndoEntry {
  readonly number: number;
  readonly undoTo: number;
  /** Who asked for it. */
  readonly by?: PlayerId;
}

/** The log only grows: an undo takes back every live move after number `undoTo`, and a redo reverses the latest undo. */
export type Entry = MoveEntry | UndoEntry | { readonly number: number; readonly redo: true };

export const SAVE_VERSION = 1;

/** A game is its set-up and its log. */
export interface Save {
  readonly format: 'binario';
  readonly version: typeof SAVE_VERSION;
  readonly setup: Setup;
  /** The entries up to this number came from a record of 18xx.games. Only they may hold irregular routes. */
  readonly imported: number;
  /** Numbers rise from 1. */
  readonly log: readonly Entry[];
}

export const newSave = (setup: Setup): Save => ({
  format: 'binario',
  version: SAVE_VERSION,
  setup,
  imported: 0,
  log: [],
});

export function addEntry(stack: UndoStack<MoveEntry>, entry: Entry): void {
  if ('action' in entry) stack.add(entry.number, entry);
  else if ('undoTo' in entry) stack.undoTo(entry.undoTo);
  else stack.redo();
}

function stackOf(log: readonly Entry[]): UndoStack<MoveEntry> {
  const stack = new UndoStack<MoveEntry>();
  for (const entry of log) addEntry(stack, entry);
  return stack;
}

/** The moves that no undo has taken back. */
export const liveMoves = (log: readonly Entry[]): MoveEntry[] => stackOf(log).live;

export const canRedo = (log: readonly Entry[]): boolean => stackOf(log).canRedo;

/** A save as a file: JSON, with one entry of the log on each line. */
export function formatSave({ format, version, setup, imported, log }: Save): string {
  const head = JSON.stringify({ format, version, setup, imported }).slice(0, -1);
  return `${head},"log":[\n${log.map((entry) => JSON.stringify(entry)).join(',\n')}\n]}\n`;
}
