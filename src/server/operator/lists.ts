import { memberOf } from '../games/record.ts';
import { parseRecord } from '../games/store.ts';
import type { Sql } from '../storage/schema.ts';

const PAGE = 500;

const dayOf = (time: number | null): string | null =>
  time === null ? null : new Date(time).toISOString().slice(0, 10);

/** The latest to have come are last. */
export async function listPeople(sql: Sql) {
  const people = await sql
    .selectFrom('people')
    .select(['id', 'name', 'username', 'created_at'])
    .select((eb) => [
      eb
        .selectFrom('members')
        .select(({ fn }) => fn.countAll<number>().as('count'))
        .whereRef('person_id', '=', 'people.id')
        .as('games'),
      eb
        .selectFrom('sessions')
        .select(({ fn }) => fn.max('used_at').as('latest'))
        .whereRef('person_id', '=', 'people.id')
        .as('seen'),
    ])
    .orderBy('created_at')
    .execute();
  return people.map(({ id, name, username, games, created_at: came, seen }) => ({
    ...{ id, name, username, games },
    came: dayOf(came),
    seen: dayOf(seen),
  }));
}

const gameOf = (record: ReturnType<typeof parseRecord>) => ({
  id: record.id,
  title: record.title,
  status: record.status,
  visibility: record.settings.visibility,
  moves: record.entry,
  changed: dayOf(record.updatedAt),
  host: memberOf(record, record.host)?.name ?? null,
  name: record.settings.name,
  players: record.seats.flatMap(({ name }) => name ?? []),
});

/** Those that changed latest are last. */
export async function listGames(sql: Sql) {
  const games: ReturnType<typeof gameOf>[] = [];
  for (let count = -1; count < games.length;) {
    count = games.length;
    const rest = sql
      .selectFrom('games')
      .select('record')
      .where('id', '>', games.at(-1)?.id ?? '');
    games.push(...(await rest.orderBy('id').limit(PAGE).execute()).map(parseRecord).map(gameOf));
  }
  return games.sort((a, b) => (a.changed ?? '').localeCompare(b.changed ?? ''));
}

export { listLevels } from '../results/levels.ts';
