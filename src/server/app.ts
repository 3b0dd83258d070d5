import cookie from '@fastify/cookie';
import fastify, { LogController, type FastifyInstance, type FastifyRequest } from 'fastify';
import { validatorCompiler } from 'fastify-type-provider-zod';
import helmet from 'helmet';
import { LIMITS } from '../protocol/index.ts';
import { isLocal } from './addresses.ts';
import { codeOf, messageOf } from './errors.ts';
import { serveApi } from './http/api.ts';
import { Auth } from './http/auth.ts';
import { answerErrors, sendError } from './http/error-replies.ts';
import { serveOpenApi } from './http/openapi.ts';
import { limitRates, warnOfProxies } from './http/rates.ts';
import { serveOneClick } from './http/recovery-handlers.ts';
import { serveSockets } from './http/sockets.ts';
import { serveOperator } from './operator/routes.ts';
import type { ServerOptions } from './options.ts';
import { servePages } from './pages.ts';
import type { Services } from './services.ts';

const REQUEST_MS = 60_000;

/** A database's error carries the row that it was about, so only these parts of any error are logged. */
const logged = (error: Error) => ({
  type: error.name,
  message: messageOf(error),
  code: codeOf(error),
  cause: error.cause === undefined ? undefined : messageOf(error.cause),
  stack: error.stack ?? '',
});

/** The app without its routes. Its log has no addresses or headers of requests, which hold invitations and tokens. */
export function createApp({ logLevel = 'info', publicUrl, trustProxy }: ServerOptions): FastifyInstance {
  return fastify({
    logger: {
      level: logLevel,
      stream: process.stderr,
      serializers: { err: logged, req: ({ method }) => ({ method }) },
    },
    logController: new LogController({ disableRequestLogging: true }),
    trustProxy: trustProxy ?? (publicUrl === undefined ? false : 'loopback'),
    bodyLimit: LIMITS.requestBytes,
    requestTimeout: REQUEST_MS,
    forceCloseConnections: 'idle',
    return503OnClosing: false,
    frameworkErrors: (error, request, reply) => void sendError(error, request, reply),
  });
}

export async function addRoutes(
  app: FastifyInstance,
  services: Services,
  options: ServerOptions & { readonly webRoot: string },
  networkUrl: () => string | undefined,
): Promise<void> {
  const { rateLimit = 1, webRoot } = options;
  const isHttps = options.publicUrl?.startsWith('https:') ?? false;
  app.decorateRequest('caller');
  app.decorateRequest('tokens');
  app.setValidatorCompiler(validatorCompiler);
  // Replies are typed by their schemas, and the tests hold them to those.
  app.setSerializerCompiler(() => (reply) => JSON.stringify(reply));
  answerErrors(app);
  if (options.logLevel === 'debug') {
    app.addHook('onResponse', ({ log, method, routeOptions, caller }, reply, done) => {
      const [status, ms] = [reply.statusCode, Math.round(reply.elapsedTime)];
      log.debug({ method, route: routeOptions.url, person: caller?.id, status, ms }, 'request');
      done();
    });
  }

  // Over plain HTTP on a home network, an upgrade to HTTPS leaves a blank page, and the other headers only draw warnings.
  const secure = helmet({
    contentSecurityPolicy: {
      directives: {
        upgradeInsecureRequests: null,
        // The bots' net is WebAssembly. This allows no script from text.
        scriptSrc: ["'self'", "'wasm-unsafe-eval'"],
        fontSrc: ["'self'", 'data:'],
        styleSrc: ["'self'", "'unsafe-inline'"],
      },
    },
    strictTransportSecurity: isHttps && { includeSubDomains: false },
    crossOriginOpenerPolicy: isHttps,
    originAgentCluster: isHttps,
  });
  // Fastify's own plugin would work all this out again for each request.
  app.addHook('onRequest', (request, reply, done) => secure(request.raw, reply.raw, () => done()));
  await app.register(cookie);
  // The pages come before the limits, so that a room behind one address can load the app.
  await app.register((pages) => servePages(pages, webRoot));
  await limitRates(app, rateLimit);
  warnOfProxies(app);
  serveOperator(app, services);

  // A link to localhost is of no use to a friend.
  const publicUrl = ({ hostname }: FastifyRequest) =>
    options.publicUrl ?? (isLocal(hostname) ? networkUrl() : undefined);
  const api = { services, rateLimit, publicUrl, auth: new Auth(services, options.publicUrl) };
  await serveSockets(app, api);
  await serveOpenApi(app);
  await serveOneClick(app, services);
  serveApi(app, api);
}
