/** How long work that can wait is held back after a move, so that it does not compete with painting the move. */
export const PAINT_MS = 50;
