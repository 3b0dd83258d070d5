import websocket from '@fastify/websocket';
import type { FastifyInstance, FastifyRequest, preHandlerHookHandler, preParsingHookHandler } from 'fastify';
import * as z from 'zod';
import { id } from '../../protocol/fields.ts';
import { gameSocketQuery } from '../../protocol/game-routes.ts';
import { gameSocket, LOBBY_SOCKET } from '../../protocol/index.ts';
import { isLocal } from '../addresses.ts';
import { RequestError } from '../errors.ts';
import { localeOf } from '../language.ts';
import { Subscriber } from '../live/subscriber.ts';
import { admitStranger } from '../operator/admission.ts';
import { Quota } from '../quota.ts';
import type { ApiOptions } from './api.ts';
import { asRequestError } from './error-replies.ts';
import { addressOf, clientOf, MOST_SOCKETS, SOCKETS_PER_ADDRESS, SOCKETS_PER_CLIENT } from './rates.ts';

const gameAddress = z.object({ params: z.object({ id }), query: gameSocketQuery });

export async function serveSockets(
  app: FastifyInstance,
  { services: { live, sql }, auth, rateLimit }: ApiOptions,
): Promise<void> {
  await app.register(websocket, {
    options: { maxPayload: 1024 },
    errorHandler: (_error, socket) => socket.terminate(),
    preClose: () => live.close(),
  });
  const byClient = new Quota(SOCKETS_PER_CLIENT * rateLimit || Infinity);
  const byAddress = new Quota(SOCKETS_PER_ADDRESS * rateLimit || Infinity);

  function count(subscriber: Subscriber, request: FastifyRequest): void {
    if (live.size >= MOST_SOCKETS) throw new RequestError('busy');
    // Loopback may be a proxy that has not been named, with everybody behind it.
    const isRemote = !isLocal(request.ip);
    if (isRemote) subscriber.onClose(byAddress.take(addressOf(request)));
    if (isRemote || request.caller) subscriber.onClose(byClient.take(clientOf(request)));
  }

  /** For the limit on rate. A fault is met again once the socket is open, and can be told of there. */
  async function onRequest(request: FastifyRequest): Promise<void> {
    Object.assign(request, await auth.identify(request).catch(() => undefined));
  }

  const preParsing: preParsingHookHandler = (request, _reply, _body, done) => {
    auth.checkOrigin(request);
    done();
  };

  /** A socket outlives its request by hours, and would keep it and its reply in memory. */
  const preHandler: preHandlerHookHandler = (request, reply, done) => {
    if (request.ws) reply.raw.detachSocket(request.socket);
    done();
  };

  /** A browser cannot read why a handshake failed, so whatever it must know is said on the socket. */
  function serve(path: string, watch: (subscriber: Subscriber, request: FastifyRequest) => Promise<void> | void): void {
    const hooks = { onRequest, preParsing, preHandler };
    app.get(path, { websocket: true, schema: { hide: true }, ...hooks }, async (socket, request) => {
      // The plugin's own listener would keep the request, too.
      socket.removeAllListeners('error').on('error', () => socket.terminate());
      const subscriber = new Subscriber(socket, request.socket, localeOf(request.headers['accept-language']));
      try {
        count(subscriber, request);
        subscriber.person = (request.caller ?? (await auth.identify(request)).caller)?.id;
        if (subscriber.isOpen) await watch(subscriber, request);
      } catch (error) {
        subscriber.refuse(asRequestError(error, request));
      }
    });
  }

  serve(LOBBY_SOCKET, (subscriber) => live.watchLobby(subscriber));
  serve(gameSocket(':id'), async (subscriber, request) => {
    const { data } = gameAddress.safeParse(request);
    if (!data) throw new RequestError('no-such-game');
    if (!request.caller?.name) await admitStranger(sql, { ...data.params, ...data.query });
    if (subscriber.isOpen) await live.watchGame(subscriber, data.params.id, data.query);
  });
}
