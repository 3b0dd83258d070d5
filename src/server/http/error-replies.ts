import type { FastifyError, FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { ERROR_STATUS } from '../../protocol/index.ts';
import { RequestError, messageOf } from '../errors.ts';
import { inWords, localeOf } from '../language.ts';

const LONGEST_DETAIL = 200;
/** An outage would otherwise be logged with every request. */
const QUIET_MS = 10_000;

/** The detail is for a programmer, and is in English. */
function badRequest({ validation: [issue] = [], validationContext, message }: FastifyError): RequestError {
  const path = [validationContext, ...(issue?.instancePath.split('/') ?? [])].filter(Boolean).join('.');
  const [field, detail] = [path || 'request', issue?.message ?? message];
  return new RequestError('bad-request', {
    field: field.slice(0, LONGEST_DETAIL),
    detail: detail.slice(0, LONGEST_DETAIL),
  });
}

export function asRequestError(error: unknown, request: FastifyRequest): RequestError {
  if (error instanceof RequestError) return error;
  const { statusCode = 500 } = error as FastifyError;
  if (statusCode === 413) return new RequestError('too-large', { kilobytes: request.routeOptions.bodyLimit / 1024 });
  if (statusCode === 403 || statusCode === 404) return new RequestError('not-found');
  if (statusCode < 500) return badRequest(error as FastifyError);
  request.log.error({ route: request.routeOptions.url, err: error }, 'a request failed');
  return new RequestError('internal');
}

export function sendError(error: unknown, request: FastifyRequest, reply: FastifyReply): FastifyReply {
  const known = asRequestError(error, request);
  const locale = localeOf(request.headers['accept-language'], request.caller?.locale);
  return reply.code(ERROR_STATUS[known.code]).send({ error: inWords(known, locale) });
}

/** Every error is answered in one form, and tells nothing of the server's insides. */
export function answerErrors(app: FastifyInstance): void {
  let quietUntil = 0;
  app.setErrorHandler((error, request, reply) => {
    if (error instanceof RequestError && error.code.startsWith('database-') && performance.now() >= quietUntil) {
      quietUntil = performance.now() + QUIET_MS;
      request.log.error({ code: error.code, cause: messageOf(error.cause) }, 'the database cannot be used');
    }
    return sendError(error, request, reply);
  });
}
