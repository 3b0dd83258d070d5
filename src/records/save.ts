import type { Action, PlayerId, Setup } from '../engine/index.ts';
import type { Note } from './notes.ts';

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

/** Takes back every live move after number `undoTo`. */
export interface UndoEntry {
  readonly number: number;
  readonly undoTo: number;
  /** Who asked for it. */
  readonly by?: PlayerId;
  /** Where it begins an amendment: the last move of the line as it was, and as amended. */
  readonly amends?: readonly [was: number, is: number];
}

/** Makes the line of play that ends with move `restore` the live one. */
export interface RestoreEntry {
  readonly number: number;
  readonly restore: number;
  readonly by?: PlayerId;
}

/** Makes a stretch of an earlier line again. Its moves get new numbers, of which the entry's own is the last. */
export interface RepeatEntry {
  readonly number: number;
  readonly repeat: readonly [first: number, last: number];
}

/** The log only grows, so no line of play is ever lost. A redo reverses the latest undo. */
export type Entry =
  MoveEntry | UndoEntry | { readonly number: number; readonly redo: true } | RestoreEntry | RepeatEntry;

export const SAVE_VERSION = 1;

/** A game is its set-up and its log. */
export interface Save {
  readonly format: 'binario';
  readonly version: typeof SAVE_VERSION;
  readonly setup: Setup;
  /** The entries up to this number came from a record of 18xx.games. Only they may hold irregular routes. */
  readonly imported: number;
  /** The level of the bot in each seat, or null for a person. A game of people alone has no such list. */
  readonly bots?: readonly (string | null)[];
  readonly notes?: readonly Note[];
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

/** A save as a file: JSON, with one entry of the log on each line. */
export function formatSave({ format, version, setup, imported, bots, notes, log }: Save): string {
  const head = JSON.stringify({ format, version, setup, imported, bots, notes }).slice(0, -1);
  return `${head},"log":[\n${log.map((entry) => JSON.stringify(entry)).join(',\n')}\n]}\n`;
}
