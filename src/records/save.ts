import type { Action, Setup } from '../engine/index.ts';

/** A move in a game's log. Nobody was asked for an automatic one. */
export interface MoveEntry {
  readonly number: number;
  readonly action: Action;
  readonly automatic?: true;
}

/** The log only grows: an undo takes back every live move after number `undoTo`, and a redo reverses the latest undo. */
export type Entry =
  | MoveEntry
  | { readonly number: number; readonly undoTo: number }
  | { readonly number: number; readonly redo: true };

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

export const newSave = (setup: Setup): Save => ({ format: 'binario', version: SAVE_VERSION, setup, imported: 0, log: [] });
