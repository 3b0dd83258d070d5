import { opening, position, type Position } from '../../kit/index.ts';

export * from '../../kit/index.ts';

export const TITLE = '18Chesapeake';

/** The kit's seed draws C&A. */
export const auction = (setup = {}) => opening(TITLE, setup);

/** Corporations have a par of $80 unless told otherwise. */
export const midGame = ({ corporations = {}, ...spec }: Position) =>
  position(TITLE, {
    ...spec,
    corporations: Object.fromEntries(
      Object.entries(corporations).map(([id, started]) => [id, { par: 80, ...started }]),
    ),
  });
