import { once } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import WebSocket from 'ws';
import type { GameMessage, GameView } from '../src/protocol/index.ts';
import { botMove, must } from './built.ts';
import { median } from './measure.ts';
import type { Row } from './report.ts';
import { inFolder, withServer, type Server } from './server-kit.ts';
import { stretches } from './server-load.ts';

const MASTER_TABLES = 30;
const SECONDS = 40;
/** No table begins at its game's very end. */
const MOVES_LEFT = 8;

type Position = Pick<Parameters<typeof botMove>[0], 'game'> & { view: GameView };
type Save = ReturnType<typeof stretches>[number]['save'];

/**
 * Seats a person, who moves at once, among bots, and adds to `waits` how long each of their moves takes. Tables of bots
 * alone would not do, since the server lets only two of those think at a time.
 */
async function sitAmong(server: Server, level: string, save: Save, waits: number[]) {
  const token = await server.guest('Ada');
  const seats = save.setup.players.map((_, seat) => (seat === 0 ? { kind: 'mine' } : { kind: 'bot', level }));
  const { id } = await server.post(token, '/uploads', { save, seats });
  const socket = new WebSocket(`${server.address.replace('http', 'ws')}/api/sockets/games/${id}`, {
    headers: { authorization: `Bearer ${token}` },
  });

  async function move() {
    const { view, game } = JSON.parse(await server.send(token, 'GET', `/games/${id}/position`)) as Position;
    const { proposals, refused } = must(view.play);
    const asked = proposals.find(({ waitingFor }) => waitingFor.includes(0));
    const command = asked
      ? { type: 'answer', proposal: asked.id, player: 0, agree: false }
      : { type: 'move', actions: botMove({ level: 'novice', game, player: 0, refused }).actions };
    await server.post(token, `/games/${id}/commands`, { id: `move-${view.version}`, after: view.entry, command });
  }

  let [since, moving]: [number | undefined, Promise<void> | undefined] = [undefined, undefined];
  let version = 0;
  socket.on('message', (text) => {
    const message = JSON.parse(String(text)) as GameMessage;
    if (message.type !== 'update' || message.view.version <= version || socket.readyState !== socket.OPEN) return;
    const { you, status } = message.view;
    if (since !== undefined) waits.push(performance.now() - since);
    since = you.awaited.length === 0 && status === 'running' && version > 0 ? performance.now() : undefined;
    version = message.view.version;
    if (you.awaited.length > 0) moving = move();
  });
  await once(socket, 'open');
  return async () => {
    socket.terminate();
    await moving;
  };
}

/** The bots' answers, with their pause of 0.7 s, on a server that is busy with masters. */
export function serverBots(): Promise<Row[]> {
  const saves = stretches(MASTER_TABLES + 3, MOVES_LEFT).map(({ save }) => save);
  return inFolder((folder) =>
    withServer(folder, async (server) => {
      const waits = { master: [] as number[], novice: [] as number[] };
      const leaves = [];
      for (const [index, save] of saves.entries()) {
        const level = index < MASTER_TABLES ? 'master' : 'novice';
        leaves.push(await sitAmong(server, level, save, waits[level]));
      }
      await pause(SECONDS * 1000);
      await Promise.all(leaves.map((leave) => leave()));
      const work = (level: string, which: string) =>
        `${MASTER_TABLES} tables of masters: a ${level}'s answer, ${which}`;
      return [
        { work: work('novice', 'median'), value: median(waits.novice) / 1000, unit: 's' },
        { work: work('novice', 'worst'), value: Math.max(...waits.novice) / 1000, unit: 's', atMost: 2 },
        { work: work('master', 'median'), value: median(waits.master) / 1000, unit: 's' },
        { work: work('master', 'worst'), value: Math.max(...waits.master) / 1000, unit: 's' },
      ];
    }),
  );
}
