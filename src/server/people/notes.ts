import type { BodyOf, ReplyOf } from '../../protocol/index.ts';
import { RequestError } from '../errors.ts';
import { digest } from '../secrets.ts';
import type { Sql } from '../storage/schema.ts';

const versionOf = (text: string) => digest(text).slice(0, 16);

export async function readNotes(sql: Sql, person: string, game: string): Promise<ReplyOf<'notes'>> {
  const own = sql.selectFrom('notes').select('text').where('game_id', '=', game).where('person_id', '=', person);
  const { text = '' } = (await own.executeTakeFirst()) ?? {};
  return { text, version: versionOf(text) };
}

/** Refuses to write over what the sender has not seen, so that the sender can put the two together. */
export async function writeNotes(sql: Sql, person: string, game: string, { text, over }: BodyOf<'setNotes'>) {
  const old = await readNotes(sql, person, game);
  if (old.text === text) return { version: old.version };
  if ((over ?? old.version) !== old.version) throw new RequestError('changed-elsewhere');
  const written = await sql
    .insertInto('notes')
    .values({ game_id: game, person_id: person, text })
    .onConflict((conflict) => {
      const update = conflict.columns(['game_id', 'person_id']).doUpdateSet({ text });
      return over === undefined ? update : update.where('notes.text', '=', old.text);
    })
    .returning('game_id')
    .executeTakeFirst();
  if (!written) throw new RequestError('changed-elsewhere');
  return { version: versionOf(text) };
}
