import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { sql as raw } from 'kysely';
import { openSqlite } from '#built/server/storage/sqlite';
import { mediansOf } from './measure.ts';
import type { Row } from './report.ts';
import { inFolder, withServer, type Server } from './server-kit.ts';

const FEW = 100;
const MANY = 100_000;
const SAMPLES = 1000;
const WARM_UP = 200;
/** The reader of the lobby plays in one copy in so many. */
const SHARED_EVERY = 50;

/** Short public games through the API: a fifth open, two fifths running and two fifths over. Ada has half of them. */
async function playFew(server: Server) {
  const [ada, ben] = [await server.guest('Ada'), await server.guest('Ben')];
  const begun: string[] = [];
  for (let count = 0; count < FEW; count++) {
    const [host, fifth] = [count % 2 === 0 ? ada : ben, count % 5];
    const seats = [{ kind: 'mine' }, { kind: 'mine' }, { kind: fifth === 0 ? 'open' : 'mine' }];
    const view = await server.post(host, '/games', { title: '1830', seats, settings: { visibility: 'public' } });
    if (fifth === 0) continue;
    const bid = (turn: number) => ({
      type: 'move',
      actions: [{ type: 'bid', by: turn % 3, company: 'CA', price: 165 + 5 * turn }],
    });
    const commands = [...Array.from({ length: 9 }, (_, turn) => bid(turn)), ...(fifth > 2 ? [{ type: 'end' }] : [])];
    for (const [after, command] of commands.entries()) {
      await server.post(host, `/games/${view.id}/commands`, { id: `move-${after}`, after, command });
    }
    begun.push(view.id);
  }
  return { ada, begun };
}

/** Copies the games with their logs, members and receipts, each copy an hour older and mostly for other people. */
async function multiply(folder: string) {
  const database = openSqlite(folder);
  database.adopt();
  const copy = raw`id || '-' || n`;
  const ofGame = raw`game_id || '-' || n`;
  const statements = [
    raw`create temp table clones as with recursive up(n) as
      (select 1 union all select n + 1 from up where n + 1 < ${raw.lit(MANY / FEW)}) select n from up`,
    raw`insert into people (id, name, locale, created_at) select ${copy}, name, locale, created_at from people, clones`,
    raw`insert into games (id, version, shelf, host_id, due_at, updated_at, record)
      select ${copy}, version, shelf, host_id || '-' || n, due_at, updated_at - n * 3600000, replace(record, id, ${copy})
      from clones cross join games`,
    raw`insert into members select ${ofGame}, iif(n % ${SHARED_EVERY} = 0, person_id, person_id || '-' || n),
      finished, waiting, changed_at - n * 3600000 from members, clones`,
    raw`insert into entries select ${ofGame}, number, entry from entries, clones order by 1, 2`,
    raw`insert into receipts select ${ofGame}, id, digest from receipts, clones order by 1, 2`,
  ];
  for (const statement of statements) await statement.execute(database.sql);
  const { rows } = await raw<{ games: number }>`select count(*) as games from games`.execute(database.sql);
  await database.close();
  if (rows[0]?.games !== MANY) throw new Error(`There are ${rows[0]?.games} games`);
}

type PathOf = (sample: number, server: number) => string;

/** The median time of a request to each server. They take turns, so that a busy moment is spread over both. */
async function compare(servers: Server[], token: string, pathOf: PathOf): Promise<number[]> {
  const passes: number[][] = [];
  for (let sample = -WARM_UP; sample < SAMPLES; sample++) {
    const times = [];
    for (const [which, server] of servers.entries()) {
      const start = performance.now();
      await server.send(token, 'GET', pathOf(sample + WARM_UP, which));
      times.push(performance.now() - start);
    }
    if (sample >= 0) passes.push(times);
  }
  return mediansOf(passes);
}

export const serverArchive = (): Promise<Row[]> =>
  inFolder(async (folder) => {
    const [small, large] = [join(folder, 'small'), join(folder, 'large')];
    const { ada, begun } = await withServer(small, playFew);
    cpSync(small, large, { recursive: true });
    await multiply(large);

    // In the large database, no game is opened twice.
    const gameOf: PathOf = (sample, which) => {
      const id = begun[sample % begun.length];
      return `/games/${which === 0 ? id : `${id}-${1 + ((sample * 37) % (MANY / FEW - 1))}`}`;
    };
    return withServer(small, (one) =>
      withServer(large, async (other) => {
        const rows: Row[] = [];
        for (const [work, pathOf] of Object.entries({ 'the lobby': () => '/lobby', 'opening a game': gameOf })) {
          const [few = NaN, many = NaN] = await compare([one, other], ada, pathOf);
          rows.push(
            { work: `${work}, with 100 games stored`, value: few, unit: 'ms' },
            { work: `${work}, with 100,000`, value: many, unit: 'ms', atMost: 2 * few },
          );
        }
        return rows;
      }),
    );
  });
