import type { ColumnDefinitionBuilder } from 'kysely';
import { inBatches, type Sql } from './schema.ts';

// The part of format 2 that has mail, results and seasons. It has types of its own, since it must not follow later changes.

interface Game {
  id: string;
  title: string;
  uploaded: boolean;
  settings: { absenceMinutes: number; clock: { minutes: number } | null };
  seats: { holder: string | null; bot: string | null; usedMs: number; turns: number }[];
  scores: number[] | null;
  updatedAt: number;
}

const DAY_MINUTES = 24 * 60;

const needed = (column: ColumnDefinitionBuilder) => column.notNull();
const partOf = (table: string) => (column: ColumnDefinitionBuilder) =>
  column.notNull().references(`${table}.id`).onDelete('cascade');

async function addTables({ schema }: Sql): Promise<void> {
  const index = (table: string, columns: [string, ...string[]]) =>
    schema.createIndex(`${table}_by_${columns[0]}`).on(table).columns(columns);
  const steps = [
    schema.alterTable('people').addColumn('recovery_hash', 'text'),
    ...['shows_games', 'shows_head_to_head', 'shows_turn_time', 'shows_ratings'].map((name) =>
      schema.alterTable('people').addColumn(name, 'integer', (column) => column.notNull().defaultTo(0)),
    ),
    schema.alterTable('games').addColumn('title', 'text'),
    schema.alterTable('games').addColumn('pace', 'text'),
    schema
      .createTable('addresses')
      .addColumn('person_id', 'text', (column) => partOf('people')(column).primaryKey())
      .addColumn('address', 'text', needed)
      .addColumn('address_key', 'text', needed)
      .addColumn('unsubscribe_token', 'text', (column) => column.notNull().unique()),
    index('addresses', ['address_key']),
    schema
      .createTable('tickets')
      .addColumn('token_hash', 'text', (column) => column.notNull().primaryKey())
      .addColumn('person_id', 'text', partOf('people'))
      .addColumn('kind', 'text', needed)
      .addColumn('address', 'text')
      .addColumn('expires_at', 'bigint', needed),
    index('tickets', ['person_id']),
    schema
      .createTable('results')
      .addColumn('game_id', 'text', partOf('games'))
      .addColumn('seat', 'integer', needed)
      .addColumn('person_id', 'text', (column) => column.references('people.id').onDelete('set null'))
      .addColumn('level', 'text')
      .addColumn('title', 'text', needed)
      .addColumn('players', 'integer', needed)
      .addColumn('place', 'integer', needed)
      .addColumn('half_points', 'integer', needed)
      .addColumn('share', 'integer', needed)
      .addColumn('turn_ms', 'bigint')
      .addColumn('measured', 'integer', needed)
      .addColumn('gain', 'integer')
      .addColumn('deviation', 'integer')
      .addColumn('finished_at', 'bigint', needed)
      .addPrimaryKeyConstraint('results_key', ['game_id', 'seat']),
    index('results', ['person_id', 'title']),
    schema
      .createTable('seasons')
      .addColumn('id', 'text', (column) => column.notNull().primaryKey())
      .addColumn('name', 'text', needed)
      .addColumn('scoring', 'text', needed)
      .addColumn('closed', 'integer', needed)
      .addColumn('invitation', 'text', needed),
    schema
      .createTable('season_members')
      .addColumn('season_id', 'text', partOf('seasons'))
      .addColumn('person_id', 'text', partOf('people'))
      .addColumn('joined_at', 'bigint', needed)
      .addPrimaryKeyConstraint('season_members_key', ['season_id', 'person_id']),
    index('season_members', ['person_id']),
    schema
      .createTable('season_games')
      .addColumn('season_id', 'text', partOf('seasons'))
      .addColumn('game_id', 'text', partOf('games'))
      .addPrimaryKeyConstraint('season_games_key', ['season_id', 'game_id']),
    index('season_games', ['game_id']),
  ];
  for (const step of steps) await step.execute();
}

/** A table of format 1 stated no pace, but its patience and its clock tell. */
function paceOf({ absenceMinutes, clock }: Game['settings']): string {
  if (absenceMinutes <= 60 || (clock && clock.minutes < DAY_MINUTES)) return 'live';
  return absenceMinutes > 3 * DAY_MINUTES ? 'relaxed' : 'daily';
}

/** Format 1 did not note who began a game, or how it ended. So a result is the last holder's, and measures no bot. */
function resultsOf({ id, title, seats, scores, updatedAt }: Game) {
  if (!scores) return [];
  const best = Math.max(...scores);
  return seats.map(({ holder, bot, usedMs, turns }, seat) => {
    const score = scores[seat] ?? 0;
    const above = scores.filter((other) => other > score).length;
    const below = scores.filter((other) => other < score).length;
    return {
      ...{ game_id: id, seat, title, players: seats.length, measured: 0 as const, finished_at: updatedAt },
      person_id: seats.filter((other) => other.holder === holder).length === 1 ? holder : null,
      level: holder === null ? bot : null,
      place: above + 1,
      half_points: seats.length - 1 - above + below,
      share: score === best ? 10_000 : score > 0 ? Math.round((10_000 * score) / best) : 0,
      turn_ms: turns > 0 ? Math.round(usedMs / turns) : null,
    };
  });
}

export async function upgradePeople(sql: Sql): Promise<void> {
  await addTables(sql);
  const games = (await sql.selectFrom('games').select('record').execute()).map(
    ({ record }) => JSON.parse(record) as Game,
  );
  for (const game of games) {
    const pace = paceOf(game.settings);
    const record = JSON.stringify({ ...game, settings: { ...game.settings, pace, rated: false } });
    await sql.updateTable('games').set({ record, pace, title: game.title }).where('id', '=', game.id).execute();
  }
  for (const batch of inBatches(games.flatMap(resultsOf))) await sql.insertInto('results').values(batch).execute();
}
