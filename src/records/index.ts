export { MAX_ACTIONS, MAX_FILE_BYTES } from './limits.ts';
export { diffFacts, factsOf, type Facts } from './facts.ts';
export { Lines, liveMoves, MAX_REPEATED } from './lines.ts';
export { MAX_NOTE_LENGTH, MAX_NOTES, placeNotes, withNote, type Note, type PlacedNote } from './notes.ts';
export { openData, openFile } from './open.ts';
export type { Opened, OpenOptions } from './opened.ts';
export { readFile, titleIn } from './read.ts';
export { isProblem, type Problem, type ProblemCode } from './problem.ts';
export { formatSave, newSave, SAVE_VERSION, type Entry, type MoveEntry, type Save, type UndoEntry } from './save.ts';
/** @internal */
export { actionSchema } from './save-schema.ts';
export { exportRecord, formatRecord, type Exported, type SiteRecord } from './site/export.ts';
export type { Departure } from './site/side-by-side.ts';
export { spellRoute } from './site/spell-route.ts';
