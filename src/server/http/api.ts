import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { LIMITS, PATHS, type BodyOf, type RouteName } from '../../protocol/index.ts';
import { ROUTES, type Route } from '../../protocol/routes.ts';
import { RequestError } from '../errors.ts';
import { localeOf } from '../language.ts';
import { admitStranger, type Pass } from '../operator/admission.ts';
import type { Caller } from '../people/sessions.ts';
import type { Services } from '../services.ts';
import { MOST_UPLOADS } from '../threads/threads.ts';
import { accountHandlers } from './account-handlers.ts';
import { NAMELESS_ROUTES, PUBLIC_ROUTES, type Call, type Handlers } from './call.ts';
import type { Auth, Identity } from './auth.ts';
import { copyHandlers } from './copy-handlers.ts';
import { gameHandlers } from './game-handlers.ts';
import { schemaOf } from './openapi.ts';
import { limitsByBody, rateOf } from './rates.ts';
import { recoveryHandlers } from './recovery-handlers.ts';
import { resultHandlers, seasonHandlers } from './result-handlers.ts';

declare module 'fastify' {
  interface FastifyRequest {
    caller?: Caller;
    tokens?: Identity['tokens'];
  }
}

export interface ApiOptions {
  readonly services: Services;
  readonly auth: Auth;
  readonly rateLimit: number;
  /** Where others reach the server, if not at the address that this request used. */
  readonly publicUrl: (request: FastifyRequest) => string | undefined;
}

/** Counts requests from before their bodies are read until they are answered, and refuses those past a limit. */
function atMost(most: number): (reply: FastifyReply) => void {
  let underWay = 0;
  return (reply) => {
    if (underWay >= most) throw new RequestError('busy');
    if (reply.raw.closed) return;
    underWay++;
    reply.raw.once('close', () => underWay--);
  };
}

/** What a closed server still answers: all that leads somebody back into their account. */
const isOpenToAll = (name: RouteName, method: string): boolean =>
  method === 'GET' ? ['health', 'info', 'me', 'copies'].includes(name) : name !== 'enter' && name !== 'wantCopies';

const passOf = (name: RouteName, { body, params, query }: FastifyRequest): Pass | undefined =>
  name === 'enter' ? (body as BodyOf<'enter'>).invitedTo : { ...(params as Pass), ...(query as Pass) };

/** Registers every route of the protocol. */
export function serveApi(app: FastifyInstance, { services, auth, rateLimit, publicUrl }: ApiOptions): void {
  const handlers: Handlers<RouteName> = {
    ...accountHandlers(services),
    ...copyHandlers(services),
    ...gameHandlers(services),
    ...recoveryHandlers(services),
    ...resultHandlers(services),
    ...seasonHandlers(services),
  };
  const admitUpload = atMost(MOST_UPLOADS);
  const limits = limitsByBody(app, rateLimit);

  const callOf = (request: FastifyRequest, reply: FastifyReply) => ({
    params: request.params,
    query: request.query,
    body: request.body,
    caller: request.caller,
    locale: localeOf(request.headers['accept-language']),
    userAgent: request.headers['user-agent'],
    publicUrl: publicUrl(request),
    origin: `${request.protocol}://${request.host}`,
    tokens: request.tokens,
    setTokens: (tokens: readonly string[]) => auth.setTokens(request, reply, tokens),
  });

  for (const [name, route] of Object.entries(ROUTES) as [RouteName, Route][]) {
    const [method = '', url = ''] = PATHS[name].split(' ');
    const isPublic = PUBLIC_ROUTES.some((each) => each === name);
    const needsName = !NAMELESS_ROUTES.some((each) => each === name);
    const isUpload = name === 'uploadGame' || name === 'extendCopy';
    const handle = handlers[name] as (call: Call<RouteName>) => Promise<unknown>;
    app.route({
      method,
      url,
      schema: schemaOf(name, route, isPublic),
      config: rateOf(name, rateLimit, isPublic && method !== 'GET'),
      bodyLimit: isUpload ? LIMITS.uploadBytes : LIMITS.requestBytes,
      // Before the limit on rate, which counts by person.
      async onRequest(request, reply) {
        reply.header('cache-control', 'no-store');
        if (method !== 'GET') auth.checkOrigin(request);
        Object.assign(request, await auth.identify(request, isPublic));
      },
      // After that limit, and before a byte of the body is read.
      preParsing(request, reply, _body, done) {
        const { caller } = request;
        if (!isPublic && (!caller || (needsName && !caller.name))) throw new RequestError('not-signed-in');
        const isFewMoves = name === 'extendCopy' && Number(request.headers['content-length']) <= LIMITS.requestBytes;
        if (isUpload && !isFewMoves) admitUpload(reply);
        done();
      },
      async handler(request, reply) {
        if (isPublic && !request.caller?.name && !isOpenToAll(name, method)) {
          await admitStranger(services.sql, passOf(name, request));
        }
        const work = () => handle(callOf(request, reply) as Call<RouteName>);
        const answer = await (limits[name]?.(request, work) ?? work());
        if (route.mediaType)
          reply.type(`${route.mediaType}; charset=utf-8`).header('content-disposition', 'attachment');
        return answer;
      },
    });
  }
}
