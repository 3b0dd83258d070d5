import { createContext } from 'react';

export type BankerDialog = 'correct' | 'position';

/** Opens a dialog. It is kept above the panel, so that another player's move does not take a half-typed form away. */
export const OpenDialogContext = createContext<((dialog: BankerDialog) => void) | undefined>(undefined);
