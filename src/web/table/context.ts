import { createContext, use } from 'react';
import { must, type Game } from '../../engine/index.ts';
import type { Words } from '../../i18n/words.ts';
import type { Desk } from './desk.ts';

/** The position on show: the present one, or one of the past. */
export const GameContext = createContext<Game | undefined>(undefined);
export const WordsContext = createContext<Words | undefined>(undefined);
export const DeskContext = createContext<Desk | undefined>(undefined);

export const useGame = (): Game => must(use(GameContext), 'a table');
export const useWords = (): Words => must(use(WordsContext), 'a table');
export const useDesk = (): Desk => must(use(DeskContext), 'a table');
