import { join, sep } from 'node:path';
import helmet from '@fastify/helmet';
import files from '@fastify/static';
import fastify, { type FastifyInstance, type FastifyRequest } from 'fastify';

/** The build names each asset after its content, so a browser may keep it for good. */
const FOR_GOOD = 'public, max-age=31536000, immutable';
const ASK_FIRST = 'no-cache';

/** Any path that is neither the API's nor a file's belongs to the app's own router. */
function asksForPage({ method, url }: FastifyRequest): boolean {
  const [path = ''] = url.split('?');
  return (method === 'GET' || method === 'HEAD') && !/^\/(api|assets)(\/|$)/.test(path) && !path.includes('.');
}

export async function createApp(webRoot: string): Promise<FastifyInstance> {
  const app = fastify({ forceCloseConnections: true });
  const assets = join(webRoot, 'assets') + sep;

  // Upgrading requests to HTTPS would leave a blank page for friends who join over plain HTTP on a home network.
  await app.register(helmet, { contentSecurityPolicy: { directives: { upgradeInsecureRequests: null } } });
  await app.register(files, {
    root: webRoot,
    dotfiles: 'ignore',
    cacheControl: false,
    setHeaders(reply, path) {
      reply.header('cache-control', path.startsWith(assets) ? FOR_GOOD : ASK_FIRST);
    },
  });

  app.get('/api/health', (_request, reply) => reply.header('cache-control', 'no-store').send({ status: 'ok' }));
  app.setNotFoundHandler((request, reply) =>
    asksForPage(request)
      ? reply.sendFile('index.html')
      : reply.code(404).send({ error: { code: 'not-found', message: 'There is nothing at this address.' } }),
  );
  return app;
}
