/** The site's words for the options of a `choose`, and ours. */
export type Answers = ReadonlyMap<string, string>;

export const ANSWERS: Answers = new Map([['double', 'double-cash']]);

/** The site names the place that the station comes from. */
export const STATION_MOVES: Answers = new Map([
  ['exchange', 'make-available'],
  ['available', 'make-exchange'],
]);

/** By the number of shares that are paid for a minor. */
export const PAYMENTS = ['money', 'one_share', 'two_shares'];
