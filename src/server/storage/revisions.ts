import { listTitles } from '../../engine/index.ts';
import { SAVE_VERSION } from '../../records/index.ts';
import '../../titles/index.ts';
import { tooNew } from './migrate.ts';
import type { Sql } from './schema.ts';

// A later version may keep the tables as they are, and still store games that this one would play by the wrong rules.

const NAME = 'revisions';

interface Revisions {
  readonly save: number;
  readonly titles: Readonly<Partial<Record<string, number>>>;
}

const ours = (): Revisions => ({
  save: SAVE_VERSION,
  titles: Object.fromEntries(listTitles().map(({ id, revision }) => [id, revision])),
});

async function noted(sql: Sql): Promise<string | undefined> {
  return (await sql.selectFrom('constants').select('value').where('name', '=', NAME).executeTakeFirst())?.value;
}

export async function refuseNewerGames(sql: Sql, what: string): Promise<void> {
  const text = await noted(sql);
  if (text === undefined) return;
  const [theirs, known] = [JSON.parse(text) as Revisions, ours()];
  if (theirs.save > known.save) throw tooNew(what, `its games are saves of version ${theirs.save}`);
  for (const [title, revision = 0] of Object.entries(theirs.titles)) {
    if (revision > (known.titles[title] ?? -1))
      throw tooNew(what, `it plays ${title} by revision ${revision} of the rules`);
  }
}

/** Marks a database as played on by this version. It writes only after an upgrade, so a full disk stops no start. */
export async function noteRevisions(sql: Sql): Promise<void> {
  const value = JSON.stringify(ours());
  if ((await noted(sql)) === value) return;
  await sql
    .insertInto('constants')
    .values({ name: NAME, value })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
    .execute();
}
