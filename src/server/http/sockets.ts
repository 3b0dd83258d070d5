import websocket from '@fastify/websocket';
import type { FastifyInstance, FastifyRequest, preParsingHookHandler } from 'fastify';
import * as z from 'zod';
import { id } from '../../protocol/fields.ts';
import { gameSocketQuery } from '../../protocol/game-routes.ts';
import { gameSocket, LOBBY_SOCKET } from '../../protocol/index.ts';
import { isLocal } from '../addresses.ts';
import { RequestError } from '../errors.ts';
import { localeOf } from '../language.ts';
import { Subscriber } from '../live/subscriber.ts';
import type { ApiOptions } from './api.ts';
import { asRequestError } from './error-replies.ts';
import { MOST_SOCKETS, SOCKETS_PER_ADDRESS } from './rates.ts';

const gameAddress = z.object({ params: z.object({ id }), query: gameSocketQuery });

export async function serveSockets(
  app: FastifyInstance,
  { services: { live }, auth, rateLimit }: ApiOptions,
): Promise<void> {
  await app.register(websocket, {
    options: { maxPayload: 1024 },
    errorHandler: (_error, socket) => socket.terminate(),
    preClose: () => live.close(),
  });
  const byAddress = new Map<string, number>();

  function count(subscriber: Subscriber, address: string): void {
    const open = byAddress.get(address) ?? 0;
    // Loopback may be a proxy that has not been named, with everybody behind it.
    const most = rateLimit === 0 || isLocal(address) ? Infinity : SOCKETS_PER_ADDRESS * rateLimit;
    if (live.size >= MOST_SOCKETS || open >= most) throw new RequestError('busy');
    byAddress.set(address, open + 1);
    subscriber.onClose(() => {
      const left = (byAddress.get(address) ?? 1) - 1;
      if (left > 0) byAddress.set(address, left);
      else byAddress.delete(address);
    });
  }

  const preParsing: preParsingHookHandler = (request, _reply, _body, done) => {
    auth.checkOrigin(request);
    done();
  };

  /** A browser cannot read why a handshake failed, so whatever it must know is said on the socket. */
  function serve(path: string, watch: (subscriber: Subscriber, request: FastifyRequest) => Promise<void> | void): void {
    app.get(path, { websocket: true, preParsing, schema: { hide: true } }, async (socket, request) => {
      const subscriber = new Subscriber(socket, localeOf(request.headers['accept-language']));
      try {
        count(subscriber, request.ip);
        subscriber.person = (await auth.identify(request)).caller?.id;
        if (subscriber.isOpen) await watch(subscriber, request);
      } catch (error) {
        subscriber.refuse(asRequestError(error, request));
      }
    });
  }

  serve(LOBBY_SOCKET, (subscriber) => live.watchLobby(subscriber));
  serve(gameSocket(':id'), (subscriber, request) => {
    const { data } = gameAddress.safeParse(request);
    if (!data) throw new RequestError('no-such-game');
    return live.watchGame(subscriber, data.params.id, data.query);
  });
}
