import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { TABLE_LEVELS } from '../../src/bots/level.ts';
import { Match } from '../../src/play/index.ts';
import { queueFor, shareOfSearch } from '../../src/server/threads/threads.ts';
import { client, guest, pass, table, until } from './kit/people.ts';
import { usePlaces } from './kit/places.ts';
import { serve } from './kit/process.ts';
import { before } from './kit/saves.ts';

const places = usePlaces();

describe('a crowd behind one address, at a tenth of the limits', () => {
  let site;
  beforeAll(async () => {
    site = await serve({ data: places.path(), 'rate-limit': 0.1, 'trust-proxy': 'loopback' });
  });
  afterAll(() => site.stop());

  /** The site, as reached through a proxy from a named place. */
  const from = (address, { headers } = { headers: {} }) => client(site, { ...headers, 'x-forwarded-for': address });

  test('each person has their own allowance, and reading never holds up a move', async () => {
    const { id, params, players } = await table(site);
    const say = (player) => player.refusal('say', { params, body: { text: 'Hello' } });
    for (const player of players) for (let line = 0; line < 12; line++) expect(await say(player)).toBeUndefined();
    expect(await say(players[0])).toBe('too-fast');

    const request = await players[0].request(id, pass(0));
    await until(async () => (await Promise.all(players.map(() => players[0].refusal('info')))).includes('too-fast'));
    expect((await players[0].call('command', request)).view.entry).toBe(1);
    expect((await players[1].send(id, pass(1))).view.entry).toBe(2);
    expect(await client(site).refusal('info')).toBeUndefined();
    expect(await players[2].watch(id).hears('update')).toBeDefined();
  });

  test('a new guest brings no new allowance of guests', async () => {
    const enter = (person?) => from('mill', person).ask('enter', { body: { name: 'Eve', bearer: true } });
    let last;
    for (let count = 0; count < 12; count++) {
      last = { headers: { authorization: `Bearer ${(await enter(last)).reply.token}` } };
    }
    expect((await enter(last)).error.code).toBe('too-fast');
  });

  test('only wrong passwords count against an account, from wherever they come', async () => {
    const account = { username: 'ada', password: 'the right phrase' };
    await (await guest(site, 'Ada')).call('setAccount', { body: account });
    const signIn = (address, change = {}) => from(address).refusal('signIn', { body: { ...account, ...change } });
    const wrong = { username: 'ADA', password: 'a wrong phrase' };
    for (let count = 0; count < 4; count++) expect(await signIn('club')).toBeUndefined();
    expect([await signIn('eve', wrong), await signIn('eve', wrong)]).toEqual(['wrong-password', 'too-fast']);
    expect(await signIn('eve', { username: 'ben' })).toBe('wrong-password');
    expect(await signIn('club')).toBeUndefined();
    for (const address of ['two', 'three']) expect(await signIn(address, wrong)).toBe('wrong-password');
    expect(await signIn('four', wrong)).toBe('too-fast');
  });

  test('a proxy is warned of once, and only if it has not been named', async () => {
    const warnings = (server) => server.logs().filter(({ msg }) => msg.includes('--trust-proxy'));
    await from('club').call('info');
    expect(warnings(site)).toEqual([]);
    const unaware = await serve({ data: places.path() });
    await client(unaware).call('info');
    for (const address of ['one', 'two']) await client(unaware, { 'x-forwarded-for': address }).call('info');
    await unaware.stop();
    expect(warnings(unaware)).toMatchObject([{ level: 40, proxy: '127.0.0.1' }]);
  });

  test('a server that stops answers those who wait for their turn', async () => {
    const { params, players } = await table(site);
    const waiting = players[1].call('awaitTurn', { params, query: { seconds: 300 } });
    await players[1].call('awaitTurn', { params, query: { seconds: 1 } });
    expect(await site.stop()).toBe(0);
    expect((await waiting).waitingForMe).toBe(false);
  });
});

test('bots share one search between the tables that wait', () => {
  expect([0, 1, 29].map((ahead) => shareOfSearch(ahead, 1))).toEqual([1, 1 / 2, 1 / 30]);
  expect([3, 7].map((ahead) => shareOfSearch(ahead, 4))).toEqual([1, 1 / 2]);
});

test('only a bot that searches waits behind those that do', () => {
  const { save } = before((_move, game) => game.step === 'stock');
  const taskOf = (level) => new Match(save, { bots: save.setup.players.map(() => level) }).due;
  expect(TABLE_LEVELS.map((level) => queueFor(taskOf(level)))).toEqual(['quick-bots', 'quick-bots', 'searching-bots']);
});
