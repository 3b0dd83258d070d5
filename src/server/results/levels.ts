import { sql as raw } from 'kysely';
import type { Sql } from '../storage/schema.ts';

const pairs = (comparison: '<' | '=' | '>') =>
  raw<number>`count(case when bot.place ${raw.raw(comparison)} person.place then 1 end)`;

/**
 * How each level has done against people, in the games that began on this server and were played out: how many of them
 * it won, and how it finished over every pair of such a bot and a person.
 */
export const listLevels = (sql: Sql) =>
  sql
    .selectFrom('results as bot')
    .innerJoin('results as person', 'person.game_id', 'bot.game_id')
    .where('bot.level', 'is not', null)
    .where('bot.measured', '=', 1)
    .where('person.level', 'is', null)
    .select([
      'bot.title',
      raw<string>`bot.level`.as('level'),
      raw<number>`count(distinct bot.game_id)`.as('games'),
      raw<number>`count(distinct case when bot.place = 1 then bot.game_id end)`.as('won'),
      pairs('<').as('ahead'),
      pairs('=').as('tied'),
      pairs('>').as('behind'),
    ])
    .groupBy(['bot.title', 'bot.level'])
    .orderBy('bot.title')
    .orderBy('bot.level')
    .execute();
