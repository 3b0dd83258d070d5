import type { Chronicle } from './chronicle.ts';
import type { CheckedRun } from './missed.ts';
import type { NotedMove } from './notes.ts';
import type { Review } from './review/findings.ts';

/** The facts of a game, and whatever has been searched for or estimated. */
export interface Analysis {
  readonly chronicle: Chronicle;
  readonly notes?: readonly NotedMove[] | undefined;
  readonly runs?: readonly CheckedRun[] | undefined;
  readonly review?: Review | undefined;
}
