import { randomUUID } from 'node:crypto';
import { expect, vi } from 'vitest';
import WebSocket from 'ws';
import { apiClient, gameSocket, LOBBY_SOCKET } from '../../../src/protocol/index.ts';
import { ROUTES } from '../../../src/protocol/routes.ts';

export const MINUTE = 60_000;

/** Waits for as long as a busy machine may need. */
export const until = (check) => vi.waitUntil(check, { timeout: 2 * MINUTE, interval: 10 });

/** A socket, and all that it has been told. */
export function listen(address, path, headers = {}) {
  const socket = new WebSocket(address.replace('http', 'ws') + path, { headers });
  const messages = [];
  const all = (type) => messages.filter((message) => message.type === type);
  socket.on('message', (text) => messages.push(JSON.parse(String(text))));
  socket.on('error', (error) => messages.push({ type: 'failure', message: error.message }));
  return {
    socket,
    messages,
    all,
    closed: new Promise((resolve) => socket.on('close', resolve)),
    /** The first message of a type that passes a test. */
    hears: (type, passes = (_message) => true) => until(() => all(type).find(passes)),
    entries: () => all('update').flatMap(({ entries }) => entries),
  };
}

/** A client that sends these headers. Every reply is held against its schema. */
export function client(site, headers = {}) {
  async function ask(name, request = {}) {
    const answer = await apiClient({ base: site.address, headers: () => headers })(name, request);
    if (answer.ok) expect(ROUTES[name].reply.parse(answer.reply)).toEqual(answer.reply);
    return answer;
  }
  async function call(name, request?) {
    const answer = await ask(name, request);
    if (!answer.ok) throw new Error(`${name}: ${answer.error.code}: ${answer.error.message}`);
    return answer.reply;
  }
  const error = async (name, request?) => (await ask(name, request)).error;
  return {
    headers,
    ask,
    call,
    error,
    /** The code of the error, if there is one. */
    refusal: async (name, request?) => (await error(name, request))?.code,
    view: async (id) => (await call('game', { params: { id } })).view,
    watch: (id, query?) => listen(site.address, gameSocket(id, query), headers),
    watchLobby: () => listen(site.address, LOBBY_SOCKET, headers),
    /** A command's request, as of the game's latest entry. */
    async request(id, command) {
      const { view } = await call('game', { params: { id }, query: { after: 0 } });
      return { params: { id }, body: { id: randomUUID(), after: view.entry, command } };
    },
    async send(id, command) {
      return call('command', await this.request(id, command));
    },
    async denied(id, command) {
      return error('command', await this.request(id, command));
    },
  };
}

export const holderOf = (site, token) => client(site, { authorization: `Bearer ${token}` });

export async function guest(site, name, locale = 'en') {
  const { me, token } = await client(site).call('enter', { body: { name, locale, bearer: true } });
  return { ...holderOf(site, token), id: me.id, token };
}

export const move = (...actions) => ({ type: 'move', actions });
export const pass = (by) => move({ type: 'pass', by, step: 'auction' });
export const bid = (by, company, price) => move({ type: 'bid', by, company, price });

export const MINE = { kind: 'mine' };
export const OPEN = { kind: 'open' };
export const BOT = { kind: 'bot', level: 'novice' };

/** A game of 1830 that has begun, new or from a save, with a guest in each seat. The first is its host. */
export async function table(site, { save = undefined, settings = {}, locales = [] } = {}) {
  const names = save?.setup.players ?? ['Ada', 'Ben', 'Cy'];
  const players = await Promise.all(names.map((name, seat) => guest(site, name, locales[seat])));
  const seats = names.map((_, seat) => (seat === 0 ? MINE : OPEN));
  const { view } = save
    ? await players[0].call('uploadGame', { body: { save, seats, settings } })
    : await players[0].call('createGame', { body: { title: '1830', seats, settings } });
  const [params, { invitation }] = [{ id: view.id }, view.you];
  for (const player of players.slice(1)) await player.call('takeSeat', { params, body: { invitation } });
  return { id: view.id, params, invitation, players };
}

/** Ends a game by agreement. */
export async function endGame({ id, players: [first, ...others] }) {
  const { view } = await first.send(id, { type: 'end' });
  const [{ id: proposal }] = view.play.proposals;
  for (const [index, other] of others.entries()) {
    await other.send(id, { type: 'answer', proposal, player: index + 1, agree: true });
  }
}
