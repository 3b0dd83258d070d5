import rateLimit from '@fastify/rate-limit';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { BodyOf, RouteName } from '../../protocol/index.ts';
import { RequestError } from '../errors.ts';

const MINUTE = 60_000;

/** Requests a minute from one address. A route that is not named here shares the general count. */
const GENERAL = 3000;
const AMENDMENTS = 10;
const PER_MINUTE: Partial<Record<RouteName, number>> = {
  enter: 60,
  signIn: 20,
  signInByLink: 20,
  setAccount: 20,
  deleteMe: 20,
  makeToken: 20,
  makePersonalLink: 20,
  createGame: 30,
  rematch: 30,
  uploadGame: 10,
  wantCopies: 60,
  copies: 2000,
  extendCopy: 2000,
  claimSeat: 30,
  say: 120,
  setWebhook: 20,
  addPush: 60,
  testNotice: 10,
};

export const MOST_SOCKETS = 20_000;
export const SOCKETS_PER_ADDRESS = 300;

export async function limitRates(app: FastifyInstance, factor: number): Promise<void> {
  if (factor === 0) return;
  await app.register(rateLimit, {
    max: Math.ceil(GENERAL * factor),
    timeWindow: MINUTE,
    cache: 20_000,
    errorResponseBuilder: (_request, { ttl }) => new RequestError('too-fast', { seconds: Math.ceil(ttl / 1000) }),
  });
}

/** A route's own setting for the plugin. */
export function rateOf(name: RouteName, factor: number): { rateLimit?: false | { max: number } } {
  const most = PER_MINUTE[name];
  if (name === 'health') return { rateLimit: false };
  return most === undefined ? {} : { rateLimit: { max: Math.ceil(most * factor) } };
}

/** Counts the commands that amend a move, since each replays the rest of its game on the main thread. */
export function limitAmendments(app: FastifyInstance, factor: number): (request: FastifyRequest) => Promise<void> {
  const count = factor > 0 && app.createRateLimit({ max: Math.ceil(AMENDMENTS * factor), timeWindow: MINUTE });
  return async (request) => {
    if (!count || (request.body as BodyOf<'command'>).command.type !== 'amend') return;
    const verdict = await count(request);
    if (!verdict.isAllowed && verdict.isExceeded) throw new RequestError('too-fast', { seconds: verdict.ttlInSeconds });
  };
}
