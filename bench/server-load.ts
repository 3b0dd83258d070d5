import { once } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import WebSocket from 'ws';
import type { GameMessage, GameUpdate } from '../src/protocol/index.ts';
import { scriptOf } from '../tests/server/kit/script.ts';
import { must } from './built.ts';
import { collectionsOf, open, TITLES } from './games.ts';
import { collect, MB, median, percentile } from './measure.ts';
import type { Row } from './report.ts';
import { inFolder, withServer, type Server } from './server-kit.ts';

const SOCKETS_PER_GAME = 4;
const SECONDS = 48;
/** So many moves of each game come first, at half the rate and untimed, while V8 compiles the server. */
const WARM_UP = 2;
/** A move that some socket has not seen by then counts as lost. */
const PATIENCE_MS = 60_000;
const LEAD_MS = 500;
const GOLDEN = (Math.sqrt(5) - 1) / 2;

interface Load {
  readonly games: number;
  readonly movesPerSecond: number;
}

export const loadOf = (games: number, movesPerSecond: number): Load => ({
  games: Number(process.env.BINARIO_GAMES ?? games),
  movesPerSecond: Number(process.env.BINARIO_MOVES ?? movesPerSecond),
});

type Script = ReturnType<typeof scriptOf>;

interface Table {
  readonly id: string;
  version: number;
  readonly tokens: readonly string[];
  readonly steps: Script['steps'];
  readonly sockets: WebSocket[];
  onUpdate?: (version: number) => void;
}

/** Stretches of play from the start to the end of real games, half of each title. */
export function stretches(games: number, moves: number): Script[] {
  const saves = TITLES.map((title) => {
    const { real, seeded } = collectionsOf(title);
    return must(real ?? seeded).map(({ data }) => open(data, { lenient: true }).save);
  });
  const found: Script[] = [];
  for (let tried = 0; found.length < games; tried++) {
    const ofTitle = must(saves[found.length % saves.length]);
    const save = must(ofTitle[Math.floor(tried / saves.length) % ofTitle.length]);
    const from = Math.floor(((tried * GOLDEN) % 1) * save.log.length);
    // The duty to run the best is on wherever the players met it, since checking it is work for the server.
    const { options } = save.setup;
    const strict = 'must_run_best_routes' in options && {
      ...save.setup,
      options: { ...options, must_run_best_routes: true },
    };
    for (const setup of strict ? [strict, save.setup] : [save.setup]) {
      const script = scriptOf({ ...save, setup }, from, moves);
      if (script.steps.length < moves) continue;
      found.push({ ...script, steps: script.steps.slice(0, moves) });
      break;
    }
  }
  return found;
}

/** Uploads a game, seats a guest in each seat, and opens its sockets as browsers do, from the start of the log. */
async function setUp(server: Server, { save, steps }: Script): Promise<Table> {
  const tokens = await Promise.all(save.setup.players.map((_, seat) => server.guest(`Player ${seat}`)));
  const seats = tokens.map((_, seat) => ({ kind: seat === 0 ? 'mine' : 'open' }));
  let view = await server.post(tokens[0], '/uploads', { save, seats, settings: { visibility: 'public' } });
  for (const token of tokens.slice(1)) view = await server.post(token, `/games/${view.id}/seats`, {});

  const table: Table = { id: view.id, version: view.version, tokens, steps, sockets: [] };
  for (let count = 0; count < SOCKETS_PER_GAME; count++) {
    const headers = tokens[count] ? { authorization: `Bearer ${tokens[count]}` } : {};
    const socket = new WebSocket(`${server.address.replace('http', 'ws')}/api/sockets/games/${view.id}`, { headers });
    socket.on('message', (text) => {
      const message = JSON.parse(String(text)) as GameMessage;
      if (message.type === 'update') table.onUpdate?.(message.view.version);
    });
    table.sockets.push(socket);
  }
  await Promise.all([seenByAll(table, view.version), ...table.sockets.map((socket) => once(socket, 'open'))]);
  return table;
}

const seenByAll = (table: Table, version: number) =>
  new Promise<number>((resolve) => {
    let seen = 0;
    const patience = setTimeout(resolve, PATIENCE_MS, Infinity);
    table.onUpdate = (heard) => {
      if (heard !== version || ++seen < SOCKETS_PER_GAME) return;
      clearTimeout(patience);
      resolve(performance.now());
    };
  });

/** Each move is timed from when it was due, so a server that falls behind cannot slow its own load down. */
async function play(
  server: Server,
  load: Load,
  table: Table,
  steps: Script['steps'],
  start: number,
): Promise<number[]> {
  const delays = [];
  for (const [turn, { seat, command, after }] of steps.entries()) {
    const due = start + (1000 * turn * load.games) / load.movesPerSecond;
    await pause(due - performance.now());
    const began = Math.min(due, performance.now());
    const body = { id: `move-${table.version}`, after, command };
    const sent = server.send(table.tokens[seat], 'POST', `/games/${table.id}/commands`, body);
    const [seenAt] = await Promise.all([seenByAll(table, ++table.version), sent]);
    delays.push(seenAt - began);
  }
  return delays;
}

/** How many confirmed moves are missing from a game as it is stored. */
async function missing(server: Server, { id, steps }: Table): Promise<number> {
  const { view } = JSON.parse(await server.send(undefined, 'GET', `/games/${id}`)) as GameUpdate;
  return steps.filter(({ entry }) => entry > view.entry).length;
}

/** The targets are for one process. */
export async function putUnderLoad(server: Server, load: Load, site?: string): Promise<Row[]> {
  const { games, movesPerSecond } = load;
  const scripts = stretches(games, WARM_UP + Math.ceil((movesPerSecond * SECONDS) / games));
  const tables: Table[] = [];
  const seatTables = async () => {
    for (let script = scripts.pop(); script; script = scripts.pop()) {
      const seated = tables.push(await setUp(server, script));
      if (seated % 250 === 0) console.error(`${seated} of ${games} games are seated…`);
    }
  };
  await Promise.all([seatTables(), seatTables()]);
  async function playAll(rate: number, from: number, to?: number): Promise<number[]> {
    const [paced, first] = [{ games, movesPerSecond: rate }, performance.now() + LEAD_MS];
    const plays = tables.map((table, place) =>
      play(server, paced, table, table.steps.slice(from, to), first + (1000 * place) / rate),
    );
    return (await Promise.all(plays)).flat();
  }
  collect();
  const early = await playAll(movesPerSecond / 2, 0, WARM_UP);

  const [start, cpuBefore] = [performance.now() + LEAD_MS, server.cpuMs()];
  const delays = await playAll(movesPerSecond, WARM_UP);
  const [seconds, cpu] = [(performance.now() - start) / 1000, server.cpuMs() - cpuBefore];
  const peak = server.peakBytes();
  console.error('Looking for lost moves…');
  let lost = [...early, ...delays].filter((delay) => delay === Infinity).length;
  for (const table of tables) lost += await missing(server, table);
  for (const { sockets } of tables) for (const socket of sockets) socket.terminate();

  const size = `${games.toLocaleString('en')} games, ${(games * SOCKETS_PER_GAME).toLocaleString('en')} sockets`;
  const row = (work: string, value: number, unit: string, target: Partial<Row> = {}): Row => ({
    ...{ work: `${site ?? size}: ${work}`, value, unit },
    ...(site === undefined && target),
  });
  return [
    row('moves served', Math.round(delays.length / seconds), '/s', { atLeast: movesPerSecond }),
    row('a move seen by all, median', median(delays), 'ms'),
    row('a move seen by all, 99%', percentile(delays, 0.99), 'ms', { atMost: 100 }),
    row('a move seen by all, worst', Math.max(...delays), 'ms'),
    { ...row('moves lost', lost, ''), atMost: 0 },
    row("the server's peak memory", peak / MB, 'MB', { atMost: 1000 }),
    row("the server's CPU time for a move", cpu / delays.length, 'ms', { atMost: 1 }),
  ].filter(({ value }) => !Number.isNaN(value));
}

export const serverLoad = (): Promise<Row[]> =>
  inFolder((folder) => withServer(folder, (server) => putUnderLoad(server, loadOf(3000, 500))));
