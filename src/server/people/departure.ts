import { sql as raw } from 'kysely';
import { withSeat } from '../../play/index.ts';
import type { Person } from '../../protocol/index.ts';
import type { Draft } from '../games/draft.ts';
import { memberOf } from '../games/record.ts';
import { eraseNames } from '../games/seat-names.ts';
import { leaveSeat, nextHost } from '../games/seating.ts';
import type { Edit } from '../games/tables.ts';
import { dropVotesOf } from '../games/votes.ts';
import { webhookId } from '../notices/channels.ts';
import { eraseResults, handOverResults } from '../results/results.ts';
import { handOverSeasons, leaveSeasons } from '../results/seasons.ts';
import { replaceStarter } from '../results/starters.ts';
import type { Services } from '../services.ts';
import type { Sql } from '../storage/schema.ts';
import { handOverCopies } from './copies.ts';

type Stores = Pick<Services, 'sql' | 'databaseKind' | 'tables'>;

/** Every game that knows of a person, member or not. It reads all records, which is fair for so rare a request. */
async function gamesThatMention(sql: Sql, person: string): Promise<string[]> {
  const spokenIn = sql.selectFrom('chat').select('game_id as id').where('person_id', '=', person);
  const games = await sql
    .selectFrom('games')
    .select('id')
    .where('record', 'like', `%${person}%`)
    .union(spokenIn)
    .execute();
  return games.map(({ id }) => id);
}

const gamesOf = (sql: Sql, person: string) =>
  sql.selectFrom('members').select('game_id').where('person_id', '=', person).limit(100).execute();

/**
 * Edits a person out of every game, settles what else is theirs, and deletes them. That goes last, so that whatever is
 * cut short can be asked for again, and only while they are in no game, though they may be joining one just now.
 */
async function depart(
  services: Stores,
  person: string,
  mentions: readonly string[],
  edit: Edit,
  settle: (sql: Sql) => Promise<unknown>,
) {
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
  for (const id of mentions) await tables.changeIfThere(id, edit);
  for (;;) {
    const games = await sql.transaction().execute(gamesLeft);
    if (games.length === 0) return;
    for (const { game_id: id } of games) await tables.changeIfThere(id, edit);
  }
}

/** The game stays whole for the others. */
async function erase(draft: Draft, person: string): Promise<void> {
  const { record } = draft;
  for (const [number, seat] of record.seats.entries()) {
    replaceStarter(seat, person, null);
    if (seat.holder !== person && seat.reservedFor !== person) continue;
    // Leaving before the start would forget whose name the seat of an uploaded game bears.
    if (record.status === 'open') eraseNames(record, person);
    if (record.status !== 'finished') await leaveSeat(draft, person, number);
    else {
      seat.holder = null;
      record.play &&= withSeat(record.play, number, { orders: [] });
    }
  }
  eraseNames(record, person);
  draft.dismiss(person);
  if (record.host === person) record.host = nextHost(record) ?? record.members[0]?.id ?? null;
  record.removed = record.removed.filter((other) => other !== person);
  dropVotesOf(record, person);
  record.chatVersion++;
}

export async function deletePerson(services: Stores, person: string): Promise<void> {
  const wipeChat = (sql: Sql) =>
    sql.updateTable('chat').set({ person_id: null, name: '', text: '' }).where('person_id', '=', person).execute();
  const mentions = await gamesThatMention(services.sql, person);
  // Open pages read the chat again as soon as their game has changed.
  await wipeChat(services.sql);
  const leave: Edit = async (draft) => {
    await erase(draft, person);
    return draft.record.host === null && draft.record.status === 'open' ? 'deleted' : 'changed';
  };
  await depart(services, person, mentions, leave, async (sql) => {
    await wipeChat(sql);
    await eraseResults(sql, person);
    await leaveSeasons(sql, person);
  });
}

function handOver(draft: Draft, guest: string, heir: Person): void {
  const { record } = draft;
  const swap = <Id extends string | null>(id: Id) => (id === guest ? heir.id : id);
  const was = memberOf(record, guest);
  if (was) draft.admit(heir);
  draft.dismiss(guest);
  const member = memberOf(record, heir.id);
  if (was && member) member.chatAfter = Math.min(member.chatAfter, was.chatAfter);
  record.host = swap(record.host);
  for (const seat of record.seats) {
    replaceStarter(seat, guest, heir.id);
    seat.holder = swap(seat.holder);
    seat.reservedFor = swap(seat.reservedFor);
    seat.sitters = seat.sitters.map((sitter) => ({ ...sitter, person: swap(sitter.person) }));
  }
  record.seatLog = record.seatLog.map((change) => ({
    ...change,
    person: change.person && { ...change.person, id: swap(change.person.id) },
  }));
  record.removed = record.removed.map(swap);
  dropVotesOf(record, guest);
  record.chatVersion++;
  draft.greet(heir);
}

/** Gives all that a guest has to another person, who is the same human on another device. */
export async function absorbGuest(services: Services, guest: string, heir: Person): Promise<void> {
  const signChat = (sql: Sql) =>
    sql.updateTable('chat').set({ person_id: heir.id }).where('person_id', '=', guest).execute();
  const mentions = await gamesThatMention(services.sql, guest);
  await signChat(services.sql);
  const edit: Edit = (draft) => {
    handOver(draft, guest, heir);
  };
  await depart(services, guest, mentions, edit, async (sql) => {
    await signChat(sql);
    await handOverCopies(sql, guest, heir.id);
    await handOverResults(sql, guest, heir.id);
    await handOverSeasons(sql, guest, heir.id);
    await raw`
      insert into notes (game_id, person_id, text) select game_id, ${heir.id}, text from notes where person_id = ${guest}
      on conflict (game_id, person_id) do update set text = notes.text || ${'\n\n'} || excluded.text`.execute(sql);
    await raw`
      insert into channels (id, person_id, kind, address, created_at)
      select ${webhookId(heir.id)}, ${heir.id}, kind, address, created_at from channels where id = ${webhookId(guest)}
      on conflict (id) do nothing`.execute(sql);
  });
}
