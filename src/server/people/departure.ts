import { sql as raw } from 'kysely';
import { withSeat } from '../../play/match/state.ts';
import type { Person } from '../../protocol/index.ts';
import { RequestError } from '../errors.ts';
import type { Draft } from '../games/draft.ts';
import { seatsOf } from '../games/record.ts';
import { freeName, leaveSeat, passTheTable } from '../games/seating.ts';
import type { Edit } from '../games/tables.ts';
import { webhookId } from '../notices/channels.ts';
import type { Services } from '../services.ts';
import type { Sql } from '../storage/schema.ts';
import { handOverCopies } from './copies.ts';

const gamesOf = (sql: Sql, person: string) =>
  sql.selectFrom('members').select('game_id').where('person_id', '=', person).limit(100).execute();

/**
 * Edits a person out of every game, settles what else is theirs, and deletes them. That goes last, so that whatever is
 * cut short can be asked for again, and only while they are in no game, though they may be joining one just now.
 */
async function depart(services: Services, person: string, edit: Edit, settle: (sql: Sql) => Promise<unknown>) {
  const { sql, databaseKind, tables } = services;
  const gamesLeft = async (within: Sql) => {
    // SQLite runs one transaction at a time.
    if (databaseKind === 'postgres') await raw`select 1 from people where id = ${person} for update`.execute(within);
    const games = await gamesOf(within, person);
    if (games.length > 0) return games;
    await settle(within);
    await within.deleteFrom('people').where('id', '=', person).execute();
    return [];
  };
  for (;;) {
    const games = await sql.transaction().execute(gamesLeft);
    if (games.length === 0) return;
    for (const { game_id: id } of games) {
      await tables.change(id, undefined, edit).catch((error: unknown) => {
        if (!(error instanceof RequestError && error.code === 'no-such-game')) throw error;
      });
    }
  }
}

/** The game stays whole for the others, under a name that says only which seat it was. */
function anonymise({ record }: Draft, number: number): void {
  const { header, seats } = record;
  const seat = seats[number];
  if (!header || !seat) return;
  seat.name = freeName(record, `#${number + 1}`);
  record.header = { ...header, setup: { ...header.setup, players: header.setup.players.with(number, seat.name) } };
}

export function deletePerson(services: Services, person: string): Promise<void> {
  const leave: Edit = async (draft) => {
    const { record } = draft;
    for (const number of seatsOf(record, person)) anonymise(draft, number);
    for (const [number, seat] of record.seats.entries()) {
      if (seat.holder !== person && seat.reservedFor !== person) continue;
      if (record.status !== 'finished') await leaveSeat(draft, person, number);
      else {
        seat.holder = null;
        record.play &&= withSeat(record.play, number, { orders: [] });
      }
    }
    if (record.host === person) passTheTable(record);
    return record.host === null && record.status === 'open' ? 'deleted' : 'changed';
  };
  return depart(services, person, leave, (sql) =>
    sql.updateTable('chat').set({ person_id: null, name: '', text: '' }).where('person_id', '=', person).execute(),
  );
}

/** Gives all that a guest has to another person, who is the same human on another device. */
export function absorbGuest(services: Services, guest: string, heir: Person): Promise<void> {
  const handOver: Edit = (draft) => {
    const { record } = draft;
    draft.admit(heir);
    if (record.host === guest) record.host = heir.id;
    for (const seat of record.seats) {
      if (seat.holder === guest) seat.holder = heir.id;
      if (seat.reservedFor === guest) seat.reservedFor = heir.id;
    }
    draft.greet(heir);
    return 'changed';
  };
  return depart(services, guest, handOver, async (sql) => {
    await handOverCopies(sql, guest, heir.id);
    await sql.updateTable('chat').set({ person_id: heir.id }).where('person_id', '=', guest).execute();
    await raw`
      insert into notes (game_id, person_id, text) select game_id, ${heir.id}, text from notes where person_id = ${guest}
      on conflict (game_id, person_id) do update set text = notes.text || ${'\n\n'} || excluded.text`.execute(sql);
    await raw`
      insert into channels (id, person_id, kind, address, created_at)
      select ${webhookId(heir.id)}, ${heir.id}, kind, address, created_at from channels where id = ${webhookId(guest)}
      on conflict (id) do nothing`.execute(sql);
    await sql
      .updateTable('channels')
      .set({ person_id: heir.id })
      .where('person_id', '=', guest)
      .where('kind', '=', 'push')
      .execute();
  });
}
