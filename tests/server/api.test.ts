// The whole API, against the built command: on each database, and on two processes that take the requests in turn.
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { absence } from './api/absence.ts';
import { accounts } from './api/accounts.ts';
import { copies } from './api/copies.ts';
import { finishing } from './api/finishing.ts';
import { moves } from './api/moves.ts';
import { notices } from './api/notices.ts';
import { players } from './api/players.ts';
import { recovery } from './api/recovery.ts';
import { results } from './api/results.ts';
import { seats } from './api/seats.ts';
import { turns } from './api/turns.ts';
import { usePlaces } from './kit/places.ts';
import { startSite } from './kit/process.ts';
import { startSmtp } from './kit/smtp.ts';

const places = usePlaces();

const SITES = [['SQLite', 1], ['PostgreSQL', 2], ...(process.env.BINARIO_LONG ? [['PostgreSQL', 1]] : [])];

describe.each(SITES)('%s, processes: %i', (kind, processes) => {
  // The tests are declared before it has started.
  const site = {};
  beforeAll(async () => {
    site.smtp = await startSmtp();
    const options = { ...(await places.location(kind)), 'allow-private-webhooks': true, 'log-level': 'debug' };
    Object.setPrototypeOf(site, await startSite({ ...options, smtp: site.smtp.url }, processes));
  });
  afterAll(() => site.stop().then(site.smtp.stop));

  for (const suite of [accounts, copies, seats, players, moves, turns, finishing, absence, notices, recovery, results])
    describe(suite.name, () => suite(site));

  test('after all that, the logs are JSON and hold no error and no secret, and the servers stop cleanly', async () => {
    expect(await site.stop()).toEqual(site.servers.map(() => 0));
    for (const { logs, said } of site.servers) {
      expect(logs().filter(({ level }) => level >= 50)).toEqual([]);
      expect(logs().at(-1).msg).toBe('stopped');
      // Tokens have 43 letters, and invitations 20.
      expect(said.stderr).not.toMatch(/secret|phrase|@example|[\w-]{43}|\b\w{20}\b/);
    }
  });
});
