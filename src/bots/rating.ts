import type { TableLevel } from './level.ts';

/** The levels' fixed ratings, on the scale on which a server rates people. */
export type Ratings = Readonly<Record<TableLevel, number>>;

/** The scale's anchor, at which a person begins. */
export const CLUB_RATING = 1500;

/** At a table of four, 400 points more are ten times the odds of winning. */
export const POINTS_PER_LOG_ODDS = 400 / Math.LN10;

/** By how many points one player leads three equal others, against whom he wins this share of the games. */
const lead = (share: number): number => Math.round(POINTS_PER_LOG_ODDS * Math.log((3 * share) / (1 - share)));

/** From the share of wins of a `club` against three `novice`s, and of a `master` against three `club`s. */
export const ratingsFrom = (clubWins: number, masterWins: number): Ratings => ({
  novice: CLUB_RATING - lead(clubWins),
  club: CLUB_RATING,
  master: CLUB_RATING + lead(masterWins),
});
