import type { Action, GameEvent } from '../engine/index.ts';
import { Lines, placeNotes, type Save } from '../records/index.ts';
import { storyOf, transitionsOf } from './replay.ts';

/** A player's note, with the move that it is about. `moment` is the one that the move led to. */
export interface NotedMove {
  readonly moment: number;
  readonly actions: readonly Action[];
  readonly events: readonly GameEvent[];
  readonly text: string;
}

/** The notes on the moves that stand, in the order of the game. */
export function notedMoves(save: Save): NotedMove[] {
  const notes = placeNotes(new Lines(save.log), save.notes).filter(({ undone }) => !undone);
  const noted: NotedMove[] = [];
  for (const { moment, action, after } of transitionsOf(storyOf(save))) {
    if (noted.length === notes.length) break;
    const here = notes.filter((note) => note.moment === moment);
    noted.push(...here.map(({ text }) => ({ moment, actions: [action], events: after.events, text })));
  }
  return noted;
}
