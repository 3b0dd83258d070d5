import { sql as raw } from 'kysely';
import type { GameRecord } from '../games/record.ts';
import { prepared } from '../storage/prepared.ts';
import type { Schema, Sql } from '../storage/schema.ts';
import type { Posting } from './notice.ts';

const insertLetters = prepared((sql, letter: Omit<Schema['outbox'], 'channel_id' | 'attempts'> & { person: string }) =>
  raw`
      insert into outbox (channel_id, game_id, version, notice, attempts, due_at)
      select id, ${letter.game_id}, ${letter.version}, ${letter.notice}, 0, ${letter.due_at}
      from channels where person_id = ${letter.person}
      on conflict (channel_id, game_id) do update
      set version = excluded.version, notice = excluded.notice, attempts = 0, due_at = excluded.due_at`.compile(sql),
);

/** Puts notices in the outbox, in the transaction of their cause, in place of older ones. Says whether any has a channel. */
export async function enqueue(sql: Sql, game: GameRecord, postings: readonly Posting[]): Promise<boolean> {
  let posted = false;
  for (const { person, notice, delayMs } of postings) {
    const { numAffectedRows } = await insertLetters(sql, {
      person,
      game_id: game.id,
      version: game.version,
      notice: JSON.stringify(notice),
      due_at: game.updatedAt + delayMs,
    });
    posted ||= Boolean(numAffectedRows);
  }
  return posted;
}

export const dueLetters = (sql: Sql, now: number, most: number) =>
  sql
    .selectFrom('outbox')
    .innerJoin('channels', 'channels.id', 'channel_id')
    .innerJoin('people', 'people.id', 'person_id')
    .select(['channel_id', 'game_id', 'version', 'notice', 'attempts'])
    .select(['kind', 'address', 'last_delivery', 'person_id', 'locale'])
    .where('due_at', '<=', now)
    .orderBy('due_at')
    .limit(most)
    .execute();

export type Letter = Awaited<ReturnType<typeof dueLetters>>[number];

const keyOf = ({ channel_id, game_id, version }: Letter) => ({ channel_id, game_id, version });

/** Counts an attempt and keeps other processes off a letter until `until`. Says whether this process has it. */
export async function claim(sql: Sql, letter: Letter, until: number): Promise<boolean> {
  const { numUpdatedRows } = await sql
    .updateTable('outbox')
    .set({ attempts: letter.attempts + 1, due_at: until })
    .where((eb) => eb.and({ ...keyOf(letter), attempts: letter.attempts }))
    .executeTakeFirst();
  return numUpdatedRows > 0n;
}

export async function postpone(sql: Sql, letter: Letter, until: number): Promise<void> {
  await sql
    .updateTable('outbox')
    .set({ due_at: until })
    .where((eb) => eb.and(keyOf(letter)))
    .execute();
}

export async function discard(sql: Sql, letter: Letter): Promise<void> {
  await sql
    .deleteFrom('outbox')
    .where((eb) => eb.and(keyOf(letter)))
    .execute();
}
