import helmet from '@fastify/helmet';
import fastify, { type FastifyInstance } from 'fastify';
import { servePages } from './pages.ts';

export async function createApp(webRoot: string): Promise<FastifyInstance> {
  const app = fastify({ forceCloseConnections: true });
  // Upgrading requests to HTTPS would leave a blank page for friends who join over plain HTTP on a home network.
  await app.register(helmet, { contentSecurityPolicy: { directives: { upgradeInsecureRequests: null } } });
  app.get('/api/health', (_request, reply) => reply.header('cache-control', 'no-store').send({ status: 'ok' }));
  await servePages(app, webRoot);
  return app;
}
