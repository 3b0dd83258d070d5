import type { FastifyInstance, onRequestHookHandler } from 'fastify';
import { RequestError, ServerError } from '../errors.ts';
import { sameSecret } from '../secrets.ts';
import type { Services } from '../services.ts';
import { measure } from './metrics.ts';
import { carryOutOrder, orderSchema, type Order } from './orders.ts';

/** For whoever has the operator's token. Coming from loopback proves nothing, since a proxy does. */
export function serveOperator(app: FastifyInstance, services: Services): void {
  const onRequest: onRequestHookHandler = ({ headers: { authorization = '' } }, reply, done) => {
    reply.header('cache-control', 'no-store');
    if (!sameSecret(authorization, `Bearer ${services.operatorToken}`)) throw new RequestError('not-found');
    done();
  };
  const metrics = measure(app, services);

  app.get('/metrics', { onRequest, schema: { hide: true } }, async (_request, reply) =>
    reply.type(metrics.contentType).send(await metrics.metrics()),
  );
  app.post<{ Body: Order }>(
    '/operator/orders',
    { onRequest, schema: { hide: true, body: orderSchema } },
    async ({ body, log }, reply) => {
      try {
        const done = await carryOutOrder(services, body);
        log.info({ order: body.type }, 'the operator’s order was carried out');
        return { done };
      } catch (error) {
        if (!(error instanceof ServerError)) throw error;
        return reply.code(422).send({ error: { message: error.message } });
      }
    },
  );
}
