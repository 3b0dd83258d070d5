import type { Lines } from './lines.ts';

/** In UTF-16 units, as a text field counts them. */
export const MAX_NOTE_LENGTH = 1000;
export const MAX_NOTES = 500;

/** What somebody has written about the move of this number. */
export interface Note {
  readonly move: number;
  readonly text: string;
}

export interface PlacedNote extends Note {
  /** The one that its move led to or, if that is undone, the one at which its line parts from the game. */
  readonly moment: number;
  readonly undone: boolean;
}

/** Finds the notes' places in the game, in its order. A note follows its move through an amendment. */
export function placeNotes(lines: Pick<Lines, 'origins'>, notes: readonly Note[] = []): PlacedNote[] {
  if (notes.length === 0) return [];
  const moments = new Map([...lines.origins()].reverse().map((origin, index) => [origin, index + 1]));
  const placed = notes.map((note) => {
    let undone = false;
    for (const origin of lines.origins(note.move)) {
      const moment = moments.get(origin);
      if (moment) return { ...note, moment, undone };
      undone = true;
    }
    return { ...note, moment: 0, undone: true };
  });
  return placed.sort((a, b) => a.moment - b.moment || a.move - b.move);
}

/** The notes with this one in place of any on the same move. An empty text only removes that. */
export function withNote(notes: readonly Note[] = [], { move, text }: Note): readonly Note[] {
  const others = notes.filter((note) => note.move !== move);
  const kept = text.trim().slice(0, MAX_NOTE_LENGTH);
  return kept && others.length < MAX_NOTES ? [...others, { move, text: kept }] : others;
}
