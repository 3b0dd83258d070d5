import { createContext, use, type ComponentType } from 'react';
import { must, type Choice, type Game, type PhysicalActionType } from '../../engine/index.ts';
import type { Words } from '../../i18n/words.ts';
import type { Snapshot } from '../../play/index.ts';
import type { Desk } from './desk.ts';
import type { Viewpoint } from './log/viewpoint.ts';
import type { Slots } from './slots.ts';

export const SlotsContext = createContext<Slots>({});
export const ViewpointContext = createContext<Viewpoint | undefined>(undefined);
/** Apart from the viewpoint, which changes far more often. */
export const GameContext = createContext<Game | undefined>(undefined);
export const WordsContext = createContext<Words | undefined>(undefined);
export const DeskContext = createContext<Desk | undefined>(undefined);
/** Apart from the desk, which changes with every tile that is tried and every answer of a search. */
export const ChoicesContext = createContext<readonly Choice[]>([]);
/** Beside a real board, the control for the choices that only such a game has. */
export const BoardControlContext = createContext<ComponentType<{ choice: Choice<PhysicalActionType> }> | undefined>(
  undefined,
);

export const useViewpoint = (): Viewpoint => must(use(ViewpointContext), 'a table');
/** The position on show: the present one, or one of the past. */
export const useGame = (): Game => must(use(GameContext), 'a table');
export const useWords = (): Words => must(use(WordsContext), 'a table');
export const useDesk = (): Desk => must(use(DeskContext), 'a table');
export const useChoices = (): readonly Choice[] => use(ChoicesContext);
/** The game as it stands, or the sandbox while one is open. */
export const useSnapshot = (): Snapshot => useViewpoint().snapshot;
export const useSlots = (): Slots => use(SlotsContext);
