import { readFile } from 'node:fs/promises';
import { join, sep } from 'node:path';
import type {} from '@fastify/swagger';
import files from '@fastify/static';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { RequestError } from './errors.ts';
import { sendError } from './http/error-replies.ts';

/** The build names each asset after its content, so a browser may keep it for good. */
const FOR_GOOD = 'public, max-age=31536000, immutable';
const ASK_FIRST = 'no-cache';

/** Any path that is neither the API's nor a file's belongs to the app's own router. */
function asksForPage({ method, url }: FastifyRequest): boolean {
  const [path = ''] = url.split('?');
  return (method === 'GET' || method === 'HEAD') && !/^\/(api|assets)(\/|$)/.test(path) && !path.includes('.');
}

/** Serves the built browser app, and answers whatever no other route does. */
export async function servePages(app: FastifyInstance, webRoot: string): Promise<void> {
  const assets = join(webRoot, 'assets') + sep;
  await app.register(files, {
    root: webRoot,
    index: false,
    dotfiles: 'ignore',
    cacheControl: false,
    preCompressed: true,
    setHeaders(reply, path) {
      reply.header('cache-control', path.startsWith(assets) ? FOR_GOOD : ASK_FIRST);
    },
  });

  // The build's links are relative, for static hosts. The base makes them work at any depth, and tells the app that it has a server.
  async function sendPage(_request: FastifyRequest, reply: FastifyReply) {
    const page = await readFile(join(webRoot, 'index.html'), 'utf8');
    return reply
      .header('cache-control', ASK_FIRST)
      .type('text/html; charset=utf-8')
      .send(page.replace('<head>', '<head><base href="/" />'));
  }
  for (const path of ['/', '/index.html']) app.get(path, { schema: { hide: true } }, sendPage);
  app.setNotFoundHandler((request, reply) =>
    asksForPage(request) ? sendPage(request, reply) : sendError(new RequestError('not-found'), request, reply),
  );
}
