import { atom } from 'nanostores';
import type { Grade } from '../../../analysis/index.ts';

export interface Mark {
  readonly grade: Grade;
  readonly text: string;
}

/** The mistakes that the log shows, by the moment that each led to. */
export const marks = atom<ReadonlyMap<number, Mark> | undefined>();
