import { sql as raw } from 'kysely';
import { LIMITS, type BodyOf, type Season, type SeasonSummary } from '../../protocol/index.ts';
import { RequestError } from '../errors.ts';
import { idFor, newId, newInvitation, sameSecret } from '../secrets.ts';
import type { Schema, Sql } from '../storage/schema.ts';
import { readStandings } from './standings.ts';

const summaryOf = ({ id, name, scoring, closed }: Schema['seasons'], members: number): SeasonSummary => ({
  ...{ id, name, scoring, members },
  closed: closed === 1,
});

/** To anybody but its members and those who bring its invitation, a season is like one that does not exist. */
async function visit(sql: Sql, id: string, person: string | undefined, invitation?: string) {
  const row = await sql.selectFrom('seasons').selectAll().where('id', '=', id).executeTakeFirst();
  const members = await sql
    .selectFrom('season_members')
    .innerJoin('people', 'people.id', 'person_id')
    .select(['id', 'name'])
    .where('season_id', '=', id)
    .orderBy('joined_at')
    .orderBy('id')
    .execute();
  const isMember = members.some((member) => member.id === person);
  const isInvited = row && invitation !== undefined && sameSecret(invitation, row.invitation);
  if (!row || !(isMember || isInvited)) throw new RequestError('no-such-season');
  return { row, members, isMember, organiser: members[0] ?? null };
}

async function requireOrganiser(sql: Sql, id: string, person: string): Promise<void> {
  if ((await visit(sql, id, person)).organiser?.id !== person) throw new RequestError('organiser-only');
}

export async function readSeason(sql: Sql, id: string, person?: string, invitation?: string): Promise<Season> {
  const { row, members, isMember, organiser } = await visit(sql, id, person, invitation);
  const summary = summaryOf(row, members.length);
  if (!isMember) return { ...summary, organiser: null, invitation: null, standings: null };
  return { ...summary, organiser, invitation: row.invitation, standings: await readStandings(sql, row, members) };
}

export async function seasonsOf(sql: Sql, person: string): Promise<SeasonSummary[]> {
  const rows = await sql
    .selectFrom('season_members as own')
    .innerJoin('seasons', 'seasons.id', 'own.season_id')
    .selectAll('seasons')
    .select(raw<number>`(select count(*) from season_members where season_id = seasons.id)`.as('members'))
    .where('person_id', '=', person)
    .orderBy('closed')
    .orderBy('joined_at', 'desc')
    .execute();
  return rows.map((row) => summaryOf(row, row.members));
}

async function enrol(sql: Sql, season_id: string, person_id: string, joined_at: number): Promise<void> {
  const others = (await seasonsOf(sql, person_id)).filter(({ id }) => id !== season_id);
  if (others.length >= LIMITS.seasons)
    throw new RequestError('limit-reached', { what: 'seasons', most: LIMITS.seasons });
  const joining = sql.insertInto('season_members').values({ season_id, person_id, joined_at });
  await joining.onConflict((conflict) => conflict.doNothing()).execute();
}

/** A request with an id decides the season's, so that a repeat finds it. */
export function createSeason(sql: Sql, person: string, body: BodyOf<'createSeason'>, now: number): Promise<string> {
  const { name, scoring = 'place' } = body;
  const id = body.id === undefined ? newId() : idFor(JSON.stringify([person, body.id, name, scoring]));
  return sql.transaction().execute(async (within) => {
    const season = within.insertInto('seasons').values({ id, name, scoring, closed: 0, invitation: newInvitation() });
    const made = await season
      .onConflict((conflict) => conflict.doNothing())
      .returning('id')
      .executeTakeFirst();
    if (made) await enrol(within, id, person, now);
    return id;
  });
}

export async function joinSeason(sql: Sql, id: string, person: string, invitation: string, now: number): Promise<void> {
  const { row, members, isMember } = await visit(sql, id, person, invitation);
  if (isMember) return;
  if (row.closed) throw new RequestError('season-closed');
  const most = LIMITS.seasonMembers;
  if (members.length >= most) throw new RequestError('limit-reached', { what: 'members', most });
  await enrol(sql, id, person, now);
}

export async function setSeason(sql: Sql, id: string, person: string, change: BodyOf<'setSeason'>): Promise<void> {
  await requireOrganiser(sql, id, person);
  const { closed, ...rest } = change;
  const columns = { ...rest, id, ...(closed !== undefined && { closed: closed ? (1 as const) : (0 as const) }) };
  await sql.updateTable('seasons').set(columns).where('id', '=', id).execute();
}

export async function renewInvitation(sql: Sql, id: string, person: string): Promise<void> {
  await requireOrganiser(sql, id, person);
  await sql.updateTable('seasons').set({ invitation: newInvitation() }).where('id', '=', id).execute();
}

export async function deleteSeason(sql: Sql, id: string, person: string): Promise<void> {
  await requireOrganiser(sql, id, person);
  await sql.deleteFrom('seasons').where('id', '=', id).execute();
}

/** Takes a person out of one season or out of all. A season goes with its last member. */
export async function leaveSeasons(sql: Sql, person: string, only?: string): Promise<void> {
  const own = sql.deleteFrom('season_members').where('person_id', '=', person).returning('season_id');
  for (const { season_id: id } of await (only === undefined ? own : own.where('season_id', '=', only)).execute()) {
    const inhabited = sql.selectFrom('season_members').select('season_id').where('season_id', '=', id);
    await sql.deleteFrom('seasons').where('id', '=', id).where('id', 'not in', inhabited).execute();
  }
}

export function removeMember(sql: Sql, id: string, person: string, member: string): Promise<void> {
  return sql.transaction().execute(async (within) => {
    // Or they would come straight back with the link that they have.
    await (member === person ? visit(within, id, person) : renewInvitation(within, id, person));
    await leaveSeasons(within, member, id);
  });
}

/** Where both are members, the heir takes the earlier of their two places. */
export async function handOverSeasons(sql: Sql, guest: string, heir: string): Promise<void> {
  await raw`
    insert into season_members (season_id, person_id, joined_at)
    select season_id, ${heir}, joined_at from season_members where person_id = ${guest}
    on conflict (season_id, person_id) do update set joined_at = excluded.joined_at
    where excluded.joined_at < season_members.joined_at`.execute(sql);
}

/** A game that has just ended counts in each open season with two or more members at its table. */
export async function countInSeasons(sql: Sql, game: string): Promise<void> {
  await raw`
    insert into season_games (season_id, game_id)
    select season_id, game_id from results
    join season_members on season_members.person_id = results.person_id
    join seasons on seasons.id = season_id
    where game_id = ${game} and closed = 0
    group by season_id, game_id having count(*) >= 2`.execute(sql);
}
