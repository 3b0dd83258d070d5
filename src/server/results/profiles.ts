import type { Selectable } from 'kysely';
import { must } from '../../engine/index.ts';
import { PACES, type Profile, type Showing } from '../../protocol/index.ts';
import { RequestError } from '../errors.ts';
import { parseRecord } from '../games/store.ts';
import type { Schema, Sql } from '../storage/schema.ts';
import { ratingsOf } from './ratings.ts';

const COLUMNS = {
  games: 'shows_games',
  headToHead: 'shows_head_to_head',
  turnTime: 'shows_turn_time',
  ratings: 'shows_ratings',
} as const satisfies Record<keyof Showing, keyof Schema['people']>;

const PARTS = Object.keys(COLUMNS) as (keyof Showing)[];
const LATEST_GAMES = 20;
const MOST_OPPONENTS = 50;

export const showingOf = (row: Selectable<Schema['people']>): Showing =>
  Object.fromEntries(PARTS.map((part) => [part, row[COLUMNS[part]] === 1])) as Showing;

export async function setShowing(sql: Sql, person: string, showing: Partial<Showing>): Promise<void> {
  const parts = PARTS.filter((part) => showing[part] !== undefined);
  const columns = Object.fromEntries(parts.map((part) => [COLUMNS[part], Number(showing[part])]));
  if (parts.length > 0) await sql.updateTable('people').set(columns).where('id', '=', person).execute();
}

/** The only way to a person's results. Others get those of the games that are public now. */
function resultsFor(sql: Sql, person: string, viewer: string) {
  const own = sql.selectFrom('results').innerJoin('games', 'games.id', 'game_id').where('person_id', '=', person);
  return viewer === person ? own : own.where('shelf', 'is not', null);
}

type Results = ReturnType<typeof resultsFor>;

async function byTitle(results: Results): Promise<Profile['titles']> {
  const rows = await results.select(['results.title', 'place', 'players']).orderBy('results.title').execute();
  return [...new Set(rows.map(({ title }) => title))].map((title) => {
    const games = rows.filter((row) => row.title === title);
    const length = Math.max(...games.map(({ players }) => players));
    const places = Array.from({ length }, (_, index) => games.filter(({ place }) => place === index + 1).length);
    return { title, games: games.length, wins: must(places[0]), places };
  });
}

async function latestGames(results: Results): Promise<Profile['games']> {
  const latest = results.select(['record', 'place', 'players', 'finished_at']).orderBy('finished_at', 'desc');
  return (await latest.limit(LATEST_GAMES).execute()).map(({ place, players, finished_at: finishedAt, ...row }) => {
    const { id, title, settings } = parseRecord(row);
    return { id, title, name: settings.name, place, players, finishedAt };
  });
}

async function headToHead(sql: Sql, results: Results, person: string, viewer: string): Promise<Profile['headToHead']> {
  const meetings = sql
    .selectFrom(results.select(['game_id', 'place']).as('own'))
    .innerJoin('results as theirs', 'theirs.game_id', 'own.game_id')
    .innerJoin('people', 'people.id', 'theirs.person_id')
    .select(['id', 'name', 'own.place as own', 'theirs.place as theirs'])
    .where('id', '!=', person)
    .orderBy('name');
  const seen =
    viewer === person ? meetings : meetings.where((eb) => eb(COLUMNS.headToHead, '=', 1).or('id', '=', viewer));
  const tallies = new Map<string, NonNullable<Profile['headToHead']>[number]>();
  for (const { id, name, own, theirs } of await seen.execute()) {
    const tally = tallies.get(id) ?? { opponent: { id, name }, ahead: 0, level: 0, behind: 0 };
    tally[own < theirs ? 'ahead' : own > theirs ? 'behind' : 'level']++;
    tallies.set(id, tally);
  }
  return [...tallies.values()]
    .sort((a, b) => b.ahead + b.level + b.behind - (a.ahead + a.level + a.behind))
    .slice(0, MOST_OPPONENTS);
}

async function turnTimes(results: Results): Promise<Profile['turnTimes']> {
  const rows = await results.select(['pace', 'turn_ms']).where('turn_ms', 'is not', null).orderBy('turn_ms').execute();
  return PACES.flatMap((pace) => {
    const times = rows.filter((row) => row.pace === pace).map((row) => must(row.turn_ms));
    const middle = (round: (index: number) => number) => must(times[round((times.length - 1) / 2)]);
    return times.length > 0 ? { pace, ms: (middle(Math.floor) + middle(Math.ceil)) / 2 } : [];
  });
}

export async function readProfile(sql: Sql, id: string, viewer = ''): Promise<Profile> {
  const row = await sql.selectFrom('people').selectAll().where('id', '=', id).executeTakeFirst();
  if (!row?.name) throw new RequestError('not-found');
  const isOwn = viewer === id;
  const sees = (part: keyof Showing) => isOwn || showingOf(row)[part];
  const results = resultsFor(sql, id, viewer);
  const ratings = sees('ratings') ? await ratingsOf(sql, id) : null;
  return {
    id,
    name: row.name,
    titles: sees('games') ? await byTitle(results) : null,
    games: sees('games') ? await latestGames(results) : null,
    headToHead: sees('headToHead') ? await headToHead(sql, results, id, viewer) : null,
    turnTimes: sees('turnTime') ? await turnTimes(results) : null,
    // A history would tell of each private game.
    ratings: ratings?.map((rating) => ({ ...rating, history: isOwn ? rating.history : null })) ?? null,
  };
}
