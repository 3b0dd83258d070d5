import * as z from 'zod/mini';

/** More than any list of a game holds: players, shares, routes, or the hexes of one route. */
const LONGEST = 2000;

/** An array, whose length is tested first so that a huge one is refused at once. */
export const listOf = <T extends z.ZodMiniType>(element: T, longest = LONGEST) =>
  z.pipe(
    z.custom<z.input<T>[]>((value) => Array.isArray(value) && value.length <= longest),
    z.array(element),
  );

/** No corporation has as many trains. */
export const MOST_ROUTES = 32;
