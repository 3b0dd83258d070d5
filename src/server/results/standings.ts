import { formatCsv } from '../../analysis/csv.ts';
import type { Locale } from '../../i18n/locale.ts';
import type { Person, SeasonStanding } from '../../protocol/index.ts';
import { speaking } from '../language.ts';
import type { Schema, Sql } from '../storage/schema.ts';

const sum = (numbers: readonly number[]): number => numbers.reduce((total, each) => total + each, 0);

/** Only sums leave here, never a game. A member's results count from when they joined. */
export async function readStandings(
  sql: Sql,
  { id, scoring }: Schema['seasons'],
  members: readonly Person[],
): Promise<SeasonStanding[]> {
  const results = await sql
    .selectFrom('season_games')
    .innerJoin('results', 'results.game_id', 'season_games.game_id')
    .innerJoin('season_members', 'season_members.person_id', 'results.person_id')
    .select(['results.person_id', 'place', 'half_points', 'share'])
    .where('season_games.season_id', '=', id)
    .where('season_members.season_id', '=', id)
    .whereRef('joined_at', '<=', 'finished_at')
    .execute();
  const rows = members.map((person) => {
    const own = results.filter(({ person_id }) => person_id === person.id);
    const places = own.map(({ place }) => place);
    return {
      person,
      games: own.length,
      wins: places.filter((place) => place === 1).length,
      points:
        scoring === 'place' ? sum(own.map((each) => each.half_points)) / 2 : sum(own.map(({ share }) => share)) / 100,
      meanPlace: own.length > 0 ? Math.round((100 * sum(places)) / own.length) / 100 : null,
    };
  });
  const order = (a: (typeof rows)[number], b: (typeof rows)[number]) => b.points - a.points || b.wins - a.wins;
  return rows.sort(order).map((row) => ({ rank: rows.findIndex((other) => order(other, row) === 0) + 1, ...row }));
}

const COLUMNS = ['rank', 'name', 'points', 'games', 'wins', 'meanPlace'] as const;

export function standingsAsCsv(standings: readonly SeasonStanding[], locale: Locale): string {
  const t = speaking(locale);
  const cellsOf = ({ person: { name }, ...figures }: SeasonStanding) =>
    COLUMNS.map((key) => ({ name, ...figures })[key]);
  return formatCsv([COLUMNS.map((key) => t(`people.columns.${key}`)), ...standings.map(cellsOf)]);
}
