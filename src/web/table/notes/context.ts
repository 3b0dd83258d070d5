import { createContext, use } from 'react';
import type { PlacedNote } from '../../../records/index.ts';

export interface Notes {
  readonly placed: readonly PlacedNote[];
  /** Opens a note, or the one on the move that led to a moment. Nothing where no note can be kept. */
  readonly edit?: ((which: PlacedNote | number) => void) | undefined;
}

export const NotesContext = createContext<Notes>({ placed: [] });

export const useNotes = (): Notes => use(NotesContext);
