import { createContext, use, type ReactNode } from 'react';
import type { Chronicle } from '../analysis/index.ts';
import { must } from '../engine/index.ts';
import type { Wording } from '../i18n/analysis-words.ts';

/** What every part of an analysis is drawn from, on the page and in the file that is sent round. */
export interface Study {
  readonly chronicle: Chronicle;
  readonly words: Wording;
  /** Makes a link to a moment on the table, where there is a table. */
  readonly linkTo: (moment: number, label: string) => ReactNode;
}

export const StudyContext = createContext<Study | undefined>(undefined);

export const useStudy = (): Study => must(use(StudyContext), 'an analysis');
