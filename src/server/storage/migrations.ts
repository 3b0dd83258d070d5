import { sql as raw, type ColumnDefinitionBuilder } from 'kysely';
import { upgradePeople } from './people-upgrade.ts';
import type { Database, Sql } from './schema.ts';
import { upgradeSeats } from './seats-upgrade.ts';

export type Migration = (sql: Sql, kind: Database['kind']) => Promise<void>;

const needed = (column: ColumnDefinitionBuilder) => column.notNull();
const key = (column: ColumnDefinitionBuilder) => column.notNull().primaryKey();
const unique = (column: ColumnDefinitionBuilder) => column.unique();
const partOf = (table: string) => (column: ColumnDefinitionBuilder) =>
  column.notNull().references(`${table}.id`).onDelete('cascade');

function builders({ schema }: Sql, kind: Database['kind']) {
  /** In SQLite, the rows of one game then lie together. */
  const clustered = (name: string) =>
    schema.createTable(name).modifyEnd(kind === 'sqlite' ? raw`without rowid` : raw``);
  const index = (table: string, columns: [string, ...string[]]) =>
    schema.createIndex(`${table}_by_${columns[0]}`).on(table).columns(columns);
  const sparseIndex = (table: string, columns: [string, ...string[]]) =>
    index(table, columns).where(raw.ref(columns[0]), 'is not', null);
  return { schema, clustered, index, sparseIndex };
}

const format1: Migration = async (sql, kind) => {
  const { schema, clustered, index, sparseIndex } = builders(sql, kind);
  const steps = [
    schema.createTable('constants').addColumn('name', 'text', key).addColumn('value', 'text', needed),
    schema
      .createTable('people')
      .addColumn('id', 'text', key)
      .addColumn('name', 'text', needed)
      .addColumn('locale', 'text', needed)
      .addColumn('username', 'text')
      .addColumn('username_key', 'text', unique)
      .addColumn('password_hash', 'text')
      .addColumn('link_hash', 'text', unique)
      .addColumn('created_at', 'bigint', needed),
    schema
      .createTable('sessions')
      .addColumn('token_hash', 'text', key)
      .addColumn('person_id', 'text', partOf('people'))
      .addColumn('used_at', 'bigint', needed),
    index('sessions', ['person_id']),
    schema
      .createTable('channels')
      .addColumn('id', 'text', key)
      .addColumn('person_id', 'text', partOf('people'))
      .addColumn('kind', 'text', needed)
      .addColumn('address', 'text', needed)
      .addColumn('created_at', 'bigint', needed),
    index('channels', ['person_id']),
    schema
      .createTable('games')
      .addColumn('id', 'text', key)
      .addColumn('version', 'integer', needed)
      .addColumn('shelf', 'text')
      .addColumn('host_id', 'text')
      .addColumn('due_at', 'bigint')
      .addColumn('updated_at', 'bigint', needed)
      .addColumn('record', 'text', needed),
    sparseIndex('games', ['shelf', 'updated_at', 'id']),
    sparseIndex('games', ['host_id']),
    sparseIndex('games', ['due_at']),
    clustered('members')
      .addColumn('game_id', 'text', partOf('games'))
      .addColumn('person_id', 'text', partOf('people'))
      .addColumn('finished', 'integer', needed)
      .addColumn('waiting', 'integer', needed)
      .addColumn('changed_at', 'bigint', needed)
      .addPrimaryKeyConstraint('members_key', ['game_id', 'person_id']),
    index('members', ['person_id', 'finished', 'waiting', 'changed_at', 'game_id']),
    clustered('entries')
      .addColumn('game_id', 'text', partOf('games'))
      .addColumn('number', 'integer', needed)
      .addColumn('entry', 'text', needed)
      .addPrimaryKeyConstraint('entries_key', ['game_id', 'number']),
    clustered('receipts')
      .addColumn('game_id', 'text', partOf('games'))
      .addColumn('id', 'text', needed)
      .addColumn('digest', 'text', needed)
      .addPrimaryKeyConstraint('receipts_key', ['game_id', 'id']),
    clustered('chat')
      .addColumn('game_id', 'text', partOf('games'))
      .addColumn('number', 'integer', needed)
      .addColumn('person_id', 'text', (column) => column.references('people.id'))
      .addColumn('name', 'text', needed)
      .addColumn('text', 'text', needed)
      .addColumn('entry', 'integer', needed)
      .addColumn('at', 'bigint', needed)
      .addPrimaryKeyConstraint('chat_key', ['game_id', 'number']),
    index('chat', ['person_id']),
    schema
      .createTable('notes')
      .addColumn('game_id', 'text', partOf('games'))
      .addColumn('person_id', 'text', partOf('people'))
      .addColumn('text', 'text', needed)
      .addPrimaryKeyConstraint('notes_key', ['game_id', 'person_id']),
    index('notes', ['person_id']),
    schema
      .createTable('outbox')
      .addColumn('channel_id', 'text', partOf('channels'))
      .addColumn('game_id', 'text', partOf('games'))
      .addColumn('version', 'integer', needed)
      .addColumn('notice', 'text', needed)
      .addColumn('attempts', 'integer', needed)
      .addColumn('due_at', 'bigint', needed)
      .addPrimaryKeyConstraint('outbox_key', ['channel_id', 'game_id']),
    index('outbox', ['due_at']),
  ];
  for (const step of steps) await step.execute();
};

const format2: Migration = async (sql, kind) => {
  const { schema, clustered, sparseIndex } = builders(sql, kind);
  const steps = [
    schema.alterTable('people').addColumn('wants_copies', 'integer', (column) => column.notNull().defaultTo(1)),
    schema
      .createTable('copies')
      .addColumn('id', 'text', key)
      .addColumn('person_id', 'text', partOf('people'))
      .addColumn('game_id', 'text', needed)
      .addColumn('version', 'text', needed)
      .addColumn('entries', 'integer', needed)
      .addColumn('bytes', 'integer', needed)
      .addColumn('updated_at', 'bigint', needed)
      .addColumn('summary', 'text')
      .addUniqueConstraint('copies_of_person', ['person_id', 'game_id']),
    clustered('copy_entries')
      .addColumn('copy_id', 'text', partOf('copies'))
      .addColumn('place', 'integer', needed)
      .addColumn('entry', 'text', needed)
      .addPrimaryKeyConstraint('copy_entries_key', ['copy_id', 'place']),
    schema
      .alterTable('channels')
      .addColumn('session_hash', 'text', (column) => column.references('sessions.token_hash').onDelete('cascade')),
    sparseIndex('channels', ['session_hash']),
    schema.alterTable('channels').addColumn('label', 'text'),
    schema.alterTable('channels').addColumn('last_delivery', 'text'),
  ];
  for (const step of steps) await step.execute();
  await upgradeSeats(sql);
  await upgradePeople(sql);
};

/** Format N is what the first N of these leave. Add to the end, and never change one that has been released. */
export const MIGRATIONS: readonly Migration[] = [format1, format2];
