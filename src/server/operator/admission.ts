import { RequestError } from '../errors.ts';
import { isInvited } from '../games/access.ts';
import { readGame } from '../games/store.ts';
import type { Sql } from '../storage/schema.ts';

const CLOSED = 'closed';

/** A game, and the code of its invitation. */
export interface Pass {
  readonly id?: string;
  readonly invitation?: string;
}

export async function setClosed(sql: Sql, closed: boolean): Promise<void> {
  const closing = sql.insertInto('constants').values({ name: CLOSED, value: 'true' });
  if (closed) await closing.onConflict((conflict) => conflict.doNothing()).execute();
  else await sql.deleteFrom('constants').where('name', '=', CLOSED).execute();
}

/** A server that is closed to strangers lets in only those whom one of its people has invited. */
export async function admitStranger(sql: Sql, { id, invitation }: Pass = {}): Promise<void> {
  if (!(await sql.selectFrom('constants').select('name').where('name', '=', CLOSED).executeTakeFirst())) return;
  const record = id === undefined ? undefined : await readGame(sql, id);
  if (!record || !isInvited(record, { invitation })) throw new RequestError('closed');
}
