import websocket from '@fastify/websocket';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { WebSocket } from 'ws';
import * as z from 'zod';
import { id } from '../../protocol/fields.ts';
import { gameSocketQuery } from '../../protocol/game-routes.ts';
import { gameSocket, LOBBY_SOCKET, type GameSocketQuery } from '../../protocol/index.ts';
import { Denied } from '../errors.ts';
import { localeOf } from '../language.ts';
import { Line } from '../live/line.ts';
import type { ApiOptions } from './api.ts';
import { asDenied } from './failures.ts';
import { MOST_SOCKETS, SOCKETS_PER_ADDRESS } from './rates.ts';

export async function serveSockets(
  app: FastifyInstance,
  { services: { live }, door, rateLimit }: ApiOptions,
): Promise<void> {
  await app.register(websocket, {
    options: { maxPayload: 1024 },
    errorHandler: (_error, socket) => socket.terminate(),
    preClose: () => live.close(),
  });
  const byAddress = new Map<string, number>();

  function count(line: Line, address: string): void {
    const open = byAddress.get(address) ?? 0;
    if (live.size >= MOST_SOCKETS || (rateLimit > 0 && open >= SOCKETS_PER_ADDRESS * rateLimit))
      throw new Denied('busy');
    byAddress.set(address, open + 1);
    line.onClose(() => {
      const left = (byAddress.get(address) ?? 1) - 1;
      if (left > 0) byAddress.set(address, left);
      else byAddress.delete(address);
    });
  }

  async function preParsing(request: FastifyRequest): Promise<void> {
    door.checkOrigin(request);
    request.caller = await door.identify(request);
  }

  // A browser cannot read why a handshake failed, so whatever it must know is said on the socket.
  const opening =
    (watch: (line: Line, request: FastifyRequest) => Promise<void> | undefined) =>
    async (socket: WebSocket, request: FastifyRequest) => {
      const { caller, headers } = request;
      const line = new Line(socket, caller?.id, localeOf(headers['accept-language'], caller?.locale));
      try {
        count(line, request.ip);
        await watch(line, request);
      } catch (error) {
        line.refuse(asDenied(error, request));
      }
    };

  app.get(
    LOBBY_SOCKET,
    { websocket: true, preParsing, schema: { hide: true } },
    opening((line) => void live.watchLobby(line)),
  );
  app.get(
    gameSocket(':id'),
    { websocket: true, preParsing, schema: { hide: true, params: z.object({ id }), querystring: gameSocketQuery } },
    opening((line, { params, query }) => live.watchGame(line, (params as { id: string }).id, query as GameSocketQuery)),
  );
}
