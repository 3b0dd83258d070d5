import { rate } from 'openskill';
import { TABLE_LEVELS, type TableLevel } from '../../bots/level.ts';
import { CLUB_RATING, POINTS_PER_LOG_ODDS } from '../../bots/rating.ts';
import { findTitle, must, roomOf, type Title } from '../../engine/index.ts';
import type { Ladder, Rating } from '../../protocol/index.ts';
import type { Sql } from '../storage/schema.ts';

// Weng and Lin's method, with the Plackett-Luce model. Each result keeps what it gained, and a rating is their sum. So
// an ending that is undone takes its points with it, and two games can end at once without a lock.

export interface Skill {
  readonly mu: number;
  readonly sigma: number;
}

export const NEWCOMER: Skill = { mu: CLUB_RATING, sigma: 350 };
/** The model's odds at a table of four known players go by twice `beta`. `tau` lets a rating follow a player who learns. */
const METHOD = { beta: POINTS_PER_LOG_ODDS / 2, tau: 15, limitSigma: true };
const PROVISIONAL_SIGMA = 200;
/** The database holds whole numbers. */
export const PER_POINT = 100;
const LONGEST_LADDER = 100;

const botRating = (title: Title, level: TableLevel): number => roomOf(title, 'bot')(title).ratings[level];

export const botSkill = (title: string, level: TableLevel): Skill => ({
  mu: botRating(must(findTitle(title)), level),
  sigma: 0,
});

export const skillsAfter = (skills: readonly Skill[], places: readonly number[]): Skill[] =>
  rate(
    skills.map((skill) => [skill]),
    { ...METHOD, rank: [...places] },
  ).flat();

const totals = (sql: Sql) =>
  sql
    .selectFrom('results')
    .select(({ fn }) => [fn.sum('gain').as('gain'), fn.min('deviation').as('deviation')])
    .where('gain', 'is not', null);

const skillFrom = ({ gain, deviation }: { gain: unknown; deviation?: number | null }): Skill =>
  typeof deviation !== 'number'
    ? NEWCOMER
    : { mu: NEWCOMER.mu + Number(gain) / PER_POINT, sigma: deviation / PER_POINT };

export const skillOf = async (sql: Sql, person: string, title: string): Promise<Skill> =>
  skillFrom(await totals(sql).where('person_id', '=', person).where('title', '=', title).executeTakeFirstOrThrow());

const shown = ({ mu, sigma }: Skill): Rating => ({ rating: Math.round(mu), provisional: sigma > PROVISIONAL_SIGMA });

/** A person's rating in each title, and what it was after each game. */
export async function ratingsOf(sql: Sql, person: string) {
  const own = sql.selectFrom('results').select(['title', 'gain', 'deviation']).where('person_id', '=', person);
  const results = await own.where('gain', 'is not', null).orderBy('finished_at').execute();
  return [...new Set(results.map(({ title }) => title))].map((title) => {
    const games = results.filter((result) => result.title === title);
    const deviation = Math.min(...games.map((game) => must(game.deviation)));
    let gain = 0;
    const history = games.map((game) => shown(skillFrom({ gain: (gain += must(game.gain)), deviation })).rating);
    return { title, ...shown(skillFrom({ gain, deviation })), history };
  });
}

export async function readLadders(sql: Sql, titles: readonly Title[], viewer = ''): Promise<Ladder[]> {
  const rows = await totals(sql)
    .innerJoin('people', 'people.id', 'person_id')
    .select(['title', 'id', 'name'])
    .where((eb) => eb('shows_ratings', '=', 1).or('id', '=', viewer))
    .where('title', 'in', ['', ...titles.map(({ id }) => id)])
    .groupBy(['title', 'id', 'name'])
    .orderBy('id')
    .execute();
  return titles.map((title) => ({
    title: title.id,
    people: rows
      .filter((row) => row.title === title.id)
      .map((row) => ({ id: row.id, name: row.name, ...shown(skillFrom(row)) }))
      .sort((a, b) => Number(a.provisional) - Number(b.provisional) || b.rating - a.rating)
      .filter(({ id }, index) => index < LONGEST_LADDER || id === viewer)
      .sort((a, b) => b.rating - a.rating),
    bots: TABLE_LEVELS.map((level) => ({ level, rating: botRating(title, level) })),
  }));
}
