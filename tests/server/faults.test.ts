import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import { describe, expect, onTestFinished, test } from 'vitest';
import { freePort } from '../../scripts/lib/postgres.js';
import { seededChance } from '../../src/bots/chance.ts';
import { willPass } from '../../src/protocol/index.ts';
import { mockService } from './kit/mock.ts';
import { BOT, client, guest, MINE, MINUTE, pass, table, until } from './kit/people.ts';
import { KINDS, queryPostgres, usePlaces } from './kit/places.ts';
import { serve } from './kit/process.ts';
import { before, SAVE } from './kit/saves.ts';
import { scriptOf } from './kit/script.ts';

const LONG = Boolean(process.env.BINARIO_LONG);
const KILLS = Number(process.env.BINARIO_KILLS ?? (LONG ? 500 : 1));
const CROWD = LONG ? 2000 : 200;
const TABLES = 4;
const places = usePlaces();

/** A server that can be killed and started again at the same address. */
async function mortal(location, flags = {}) {
  const options = { ...location, port: await freePort(), ...flags };
  const site = {
    ...(await serve(options)),
    /** The latest restart. */
    back: Promise.resolve(),
    restart: (changes = {}) =>
      (site.back = site.stop('SIGKILL').then(async (signal) => {
        expect(signal).toBe('SIGKILL');
        Object.assign(site, await serve({ ...options, ...changes }));
      })),
  };
  onTestFinished(() => site.stop());
  return site;
}

/** Sends a request again until it is answered for good, as a browser does, but not to a server that is starting. */
async function insist(site, player, route, request, seen = new Set()) {
  for (;;) {
    const answer = await player.ask(route, request).catch((error) => {
      if (!(error instanceof TypeError)) throw error;
    });
    if (answer?.ok) return answer.reply;
    if (answer && !willPass(answer.error.code)) throw new Error(`${route}: ${answer.error.code}`);
    seen.add(answer?.error.code ?? 'no answer');
    await Promise.all([pause(25), site.back]);
  }
}

/** Makes a database refuse to store moves, as on a full disk. Gives the way to make room again. */
async function fillDisk({ database }, { pid }) {
  if (!database) {
    // A limit on the size of files needs no privilege, as a small disk would.
    const limit = (bytes) => execFileSync('prlimit', ['--pid', String(pid), `--fsize=${bytes}:`]);
    limit(0);
    return () => limit('unlimited');
  }
  await queryPostgres(
    database,
    `create or replace function no_room() returns trigger language plpgsql as $$ begin raise disk_full; end $$;
    create trigger no_room before insert on receipts execute function no_room()`,
  );
  return () => queryPostgres(database, 'drop trigger no_room on receipts');
}

describe.each(KINDS)('%s', (kind) => {
  test(`SIGKILLs during play (${KILLS}), full disks and restarts lose and double no confirmed move`, async () => {
    const location = await places.location(kind);
    const site = await mortal(location);
    // A check of the best run would start a thread in each of the server's short lives.
    const options = { ...SAVE.setup.options, must_run_best_routes: false };
    const { save, steps, log } = scriptOf({ ...SAVE, setup: { ...SAVE.setup, options } });
    expect(steps.length).toBeGreaterThan(200);
    const player = await guest(site, 'Ada');
    const troubles = new Set();
    const games = [];
    let [confirmed, playing] = [0, true];

    async function playOn() {
      while (playing) {
        // A new game would follow the latest rules, and not the save's.
        const body = { save, seats: save.setup.players.map((name) => ({ ...MINE, name })) };
        const game = { id: (await insist(site, player, 'uploadGame', { body }, troubles)).view.id, entry: 0 };
        games.push(game);
        for (const [index, { command, after, entry }] of steps.entries()) {
          const request = { params: { id: game.id }, body: { id: `step-${index}`, after, command } };
          // Were a confirmed move lost, this one would be stale. Were one doubled, the log would be too long.
          expect((await insist(site, player, 'command', request, troubles)).view.entry).toBe(entry);
          game.entry = entry;
          confirmed++;
          if (!playing) return;
        }
      }
    }

    async function wreakHavoc() {
      const chance = seededChance(8);
      const morePlay = () => {
        const target = confirmed + chance.between(4, 16);
        return until(() => confirmed >= target);
      };
      for (let kill = 0; kill < KILLS; kill++) {
        await morePlay();
        troubles.clear();
        await site.restart();
        expect(troubles).toContain('no answer');
        if (kill % 10 !== 0) continue;
        if (kind === 'PostgreSQL' || process.platform === 'linux') {
          await morePlay();
          troubles.clear();
          const makeRoom = await fillDisk(location, site);
          await until(() => troubles.has(kind === 'SQLite' ? 'database-away' : 'database-full'));
          // Every other time the server is killed while the disk is full. A process's limit goes with it.
          const isKilled = kill % 20 === 10;
          if (isKilled) await site.restart();
          if (!isKilled || kind === 'PostgreSQL') await makeRoom();
        }
        for (const how of kind === 'PostgreSQL' ? ['crash', 'shutDown'] : []) {
          await morePlay();
          const postgres = await places.postgres();
          await postgres[how]();
          expect(await client(site).error('health')).toMatchObject({ code: 'database-away' });
          await postgres.start();
        }
      }
      await morePlay();
    }

    await Promise.all([wreakHavoc().finally(() => (playing = false)), ...Array.from({ length: TABLES }, playOn)]);
    const actionsOf = (entries) => entries.map(({ number, action }) => ({ number, action }));
    for (const { id, entry } of games) {
      const stored = await insist(site, player, 'download', { params: { id } });
      expect(actionsOf(stored.log)).toEqual(actionsOf(log.slice(0, entry)));
    }
  });

  test.runIf(LONG || kind === 'SQLite')(
    'after a crash, a bot’s move, the order behind it and an undelivered notice all resume',
    async () => {
      const site = await mortal(await places.location(kind), { 'bot-pace': 60_000, 'allow-private-webhooks': true });
      const waiting = await table(site);
      const service = await mockService((response, count) => count > 1 && response.end());
      await waiting.players[1].call('setWebhook', { body: { url: service.url, form: 'slack' } });
      await waiting.players[0].send(waiting.id, pass(0));
      await service.gets();

      const { save, player } = before((_move, game) => game.step === 'stock');
      const { id, players } = await table(site, { save });
      const next = (player + 1) % players.length;
      const order = { kind: 'pass', everyRound: true, regardless: true };
      await players[next].send(id, { type: 'order', player: next, order });
      const { entry } = (await players[player].send(id, { type: 'seat', player, bot: BOT.level })).view;
      expect(entry).toBe(save.log.length);

      await site.restart({ 'bot-pace': 0 });
      await site.skip(2 * MINUTE);
      const socket = players[next].watch(id, { after: entry });
      await until(() => socket.entries().some(({ via }) => via === 'order'));
      expect(socket.entries()[0].via).toBe('bot');
      expect((await service.gets(2)).json().text).toContain('Ben, it is your turn');
    },
  );
});

test('a full database refuses a move plainly, and takes the same one once there is room', async () => {
  const location = await places.location('PostgreSQL');
  const site = await mortal(location);
  const { id, params, players } = await table(site);
  const makeRoom = await fillDisk(location, site);
  const request = await players[0].request(id, pass(0));
  expect(await players[0].error('command', request)).toMatchObject({ code: 'database-full' });
  expect((await players[0].call('position', { params })).decision.awaited).toBe(0);
  await makeRoom();
  expect((await players[0].call('command', request)).entries).toHaveLength(1);
});

test('a process that loses its LISTEN connection catches up, and listens again', async () => {
  const location = await places.location('PostgreSQL');
  const [one, other] = await Promise.all([mortal(location), mortal(location)]);
  const { id, players } = await table(one);
  const socket = client(other, players[2].headers).watch(id);
  const lobby = client(other, players[2].headers).watchLobby();
  await Promise.all([socket.hears('update'), lobby.hears('hello')]);
  const everyOther = 'from pg_stat_activity where datname = current_database() and pid <> pg_backend_pid()';
  await queryPostgres(location.database, `select pg_terminate_backend(pid) ${everyOther}`);
  await insist(one, players[0], 'command', { params: { id }, body: { id: 'a', after: 0, command: pass(0) } });
  await socket.hears('update', ({ view }) => view.entry === 1);

  // A lobby hears only by NOTIFY.
  expect(await lobby.closed).toBe(1012);
  const again = client(other, players[2].headers).watchLobby();
  await again.hears('hello');
  await until(async () => {
    await insist(one, players[0], 'say', { params: { id }, body: { text: 'Anybody?' } });
    return again.all('game').length > 0;
  });
});

test(`${CROWD} sockets that come back at once after a crash all catch up`, async () => {
  const site = await mortal(await places.location('SQLite'));
  const { id, players } = await table(site);
  const crowd = (query) => Array.from({ length: CROWD }, (_, index) => players[index % 3].watch(id, query));
  const allHave = (sockets, entry) =>
    until(() => sockets.every((each) => each.all('update').at(-1)?.view.entry === entry));
  await players[0].send(id, pass(0));
  await allHave(crowd(), 1);

  await site.restart();
  const sockets = crowd({ after: 1 });
  await insist(site, players[1], 'command', { params: { id }, body: { id: 'a', after: 1, command: pass(1) } });
  await allHave(sockets, 2);
  expect(
    new Set(
      sockets.map((socket) =>
        socket
          .entries()
          .map(({ number }) => number)
          .join(),
      ),
    ),
  ).toEqual(new Set(['2']));
  expect(await site.stop()).toBe(0);
  expect(new Set(await Promise.all(sockets.map(({ closed }) => closed)))).not.toContain(1008);
});

test('a socket that never reads is dropped, and holds nobody up', async () => {
  const site = await mortal(await places.location('SQLite'));
  const { id, params, invitation, players } = await table(site);
  const [deaf, keen] = [client(site).watch(id, { invitation }), players[1].watch(id)];
  await once(deaf.socket, 'open');
  deaf.socket.pause();
  const watchers = () => keen.all('presence').at(-1)?.watchers;
  await until(() => watchers() === 1);

  // The system's own buffers take some megabytes first.
  let said = 0;
  for (; watchers() === 1; said += 8) {
    await Promise.all(
      Array.from({ length: 8 }, () => players[0].call('say', { params, body: { text: '€'.repeat(1000) } })),
    );
  }
  await until(() => keen.all('chat').flatMap(({ lines }) => lines).length === said);
  expect((await players[0].send(id, pass(0))).view.entry).toBe(1);
});
