import { sql as raw, type ExpressionBuilder } from 'kysely';
import { LIMITS, type LobbyPage, type QueryOf, type ReplyOf, type Shelf } from '../../protocol/index.ts';
import type { Schema, Sql } from '../storage/schema.ts';
import { parseRecord } from './store.ts';
import { rowOf } from './views.ts';

// Every page is read straight off an index, from a cursor, so its cost does not grow with the number of games.

interface Place {
  readonly waiting: number;
  readonly at: number;
  readonly id: string;
}

function placeOf(cursor: string): Place {
  const [waiting, at, id = ''] = cursor.split('.');
  return { waiting: Number(waiting), at: Number(at), id };
}

type Filter = QueryOf<'lobby'>;

const passing =
  ({ title, pace }: Filter) =>
  (eb: ExpressionBuilder<Schema, 'games'>) =>
    eb.and([...(title ? [eb('title', 'in', title.split(','))] : []), ...(pace ? [eb('pace', '=', pace)] : [])]);

function own(sql: Sql, person: string, finished: boolean, from: Place | undefined) {
  const query = sql
    .selectFrom('members')
    .innerJoin('games', 'games.id', 'game_id')
    .select(['record', 'waiting', 'changed_at as at', 'id'])
    .where('person_id', '=', person)
    .where('finished', '=', finished ? 1 : 0)
    .orderBy('waiting', 'desc')
    .orderBy('changed_at', 'desc')
    .orderBy('game_id', 'desc')
    .limit(LIMITS.lobbyPage + 1);
  return from
    ? query.where(raw<boolean>`(waiting, changed_at, game_id) < (${from.waiting}, ${from.at}, ${from.id})`)
    : query;
}

function listed(sql: Sql, shelf: Shelf, from: Place | undefined) {
  const query = sql
    .selectFrom('games')
    .select(['record', raw.lit(0).as('waiting'), 'updated_at as at', 'id'])
    .where('shelf', '=', shelf)
    .orderBy('updated_at', 'desc')
    .orderBy('id', 'desc')
    .limit(LIMITS.lobbyPage + 1);
  return from ? query.where(raw<boolean>`(updated_at, id) < (${from.at}, ${from.id})`) : query;
}

export async function readShelf(
  sql: Sql,
  shelf: Shelf,
  person: string | undefined,
  { cursor, ...filter }: QueryOf<'shelf'>,
): Promise<LobbyPage> {
  const from = cursor === undefined ? undefined : placeOf(cursor);
  const isOwn = shelf === 'mine' || shelf === 'mine-finished';
  let found: (Place & { record: string })[] = [];
  if (!isOwn) found = await listed(sql, shelf, from).where(passing(filter)).execute();
  else if (person !== undefined)
    found = await own(sql, person, shelf === 'mine-finished', from)
      .where(passing(filter))
      .execute();

  const page = found.slice(0, LIMITS.lobbyPage);
  const last = found.length > page.length ? page.at(-1) : undefined;
  return {
    games: page.map((row) => rowOf(parseRecord(row), person)).filter(({ mine }) => mine === isOwn),
    next: last ? `${last.waiting}.${last.at}.${last.id}` : null,
  };
}

export async function readLobby(sql: Sql, person: string | undefined, filter: Filter): Promise<ReplyOf<'lobby'>> {
  return {
    mine: await readShelf(sql, 'mine', person, filter),
    'mine-finished': await readShelf(sql, 'mine-finished', person, filter),
    open: await readShelf(sql, 'open', person, filter),
    running: await readShelf(sql, 'running', person, filter),
    finished: await readShelf(sql, 'finished', person, filter),
  };
}
