import swagger from '@fastify/swagger';
import type { FastifyInstance, FastifySchema } from 'fastify';
import { jsonSchemaTransform } from 'fastify-type-provider-zod';
import * as z from 'zod';
import { accountRoutes } from '../../protocol/account-routes.ts';
import { copyRoutes } from '../../protocol/copy-routes.ts';
import { ERROR_STATUS, type RouteName } from '../../protocol/index.ts';
import { recoveryRoutes } from '../../protocol/recovery-routes.ts';
import { resultRoutes } from '../../protocol/result-routes.ts';
import type { Route } from '../../protocol/routes.ts';
import { seasonRoutes } from '../../protocol/season-routes.ts';
import { PROTOCOL_VERSION } from '../../protocol/version.ts';

const TAGS = {
  people: { ...accountRoutes, ...recoveryRoutes },
  copies: copyRoutes,
  results: resultRoutes,
  seasons: seasonRoutes,
};

const errorReply = z
  .object({
    error: z.object({
      code: z.enum(Object.keys(ERROR_STATUS)),
      message: z.string(),
      figures: z.record(z.string(), z.union([z.string(), z.number()])),
      denial: z.unknown().optional(),
      problem: z.unknown().optional(),
    }),
  })
  .describe('Why the request was turned down.');

export const schemaOf = (
  name: RouteName,
  { summary, params, query, body, reply, mediaType }: Route,
  isPublic: boolean,
): FastifySchema => ({
  operationId: name,
  summary,
  tags: [Object.entries(TAGS).find(([, routes]) => name in routes)?.[0] ?? 'games'],
  security: isPublic ? [{}, { token: [] }] : [{ token: [] }],
  ...(params && { params }),
  ...(query && { querystring: query }),
  ...(body && { body }),
  response: { 200: mediaType ? { content: { [mediaType]: { schema: reply } } } : reply, default: errorReply },
});

/** Describes the routes that are registered after it. */
export async function serveOpenApi(app: FastifyInstance): Promise<void> {
  await app.register(swagger, {
    transform: jsonSchemaTransform,
    openapi: {
      openapi: '3.1.0',
      info: {
        title: 'Binario',
        version: String(PROTOCOL_VERSION),
        description:
          'Host, join and play 18xx games. A script gets its token from `enter` with `bearer: true`. ' +
          'The WebSockets at `/api/sockets/games/{id}` and `/api/sockets/lobby` tell of each change.',
      },
      components: { securitySchemes: { token: { type: 'http', scheme: 'bearer' } } },
    },
  });
  app.get('/api/openapi.json', { schema: { hide: true } }, () => app.swagger());
}
