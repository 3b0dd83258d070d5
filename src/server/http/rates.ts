import rateLimit, { normalizeIP, type RateLimitOptions } from '@fastify/rate-limit';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { BodyOf, RouteName } from '../../protocol/index.ts';
import { lookOf } from '../../protocol/names.ts';
import { RequestError } from '../errors.ts';

const MINUTE = 60_000;
const FORWARDING_HEADERS = ['x-forwarded-for', 'forwarded', 'x-real-ip'];

/** Requests a minute from one client. A route that is not named here shares the general count. */
const GENERAL = 3000;
const AMENDMENTS = 10;
const PER_MINUTE: Partial<Record<RouteName, number>> = {
  enter: 120,
  signIn: 120,
  signInByLink: 120,
  setAccount: 20,
  deleteMe: 20,
  recover: 20,
  renewRecoveryCode: 20,
  askForReset: 10,
  setAddress: 10,
  createSeason: 30,
  person: 300,
  ratings: 120,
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
  // Counted apart, so that no amount of reading holds up a move.
  command: GENERAL,
  setWebhook: 20,
  addPush: 60,
  testNotice: 10,
};

/** Wrong passwords a minute for one account. One address cannot use them all up, and so lock its owner out. */
const GUESSES = { fromOneAddress: 10, inAll: 30 };

export const MOST_SOCKETS = 20_000;
export const SOCKETS_PER_CLIENT = 300;
/** Guests cost nothing to make, so those at one address have a limit together. */
export const SOCKETS_PER_ADDRESS = 5000;

export const addressOf = ({ ip }: FastifyRequest): string => normalizeIP(ip);

/** A person, or else the address of somebody who has no session. */
export const clientOf = (request: FastifyRequest): string =>
  request.caller ? `person ${request.caller.id}` : addressOf(request);

export async function limitRates(app: FastifyInstance, factor: number): Promise<void> {
  if (factor === 0) return;
  await app.register(rateLimit, {
    max: Math.ceil(GENERAL * factor),
    timeWindow: MINUTE,
    cache: 20_000,
    keyGenerator: clientOf,
    errorResponseBuilder: (_request, { ttl }) => new RequestError('too-fast', { seconds: Math.ceil(ttl / 1000) }),
  });
}

/** A route's own setting for the plugin. A way in counts by address, or each new guest would bring a new allowance. */
export function rateOf(name: RouteName, factor: number, isWayIn: boolean): { rateLimit?: false | RateLimitOptions } {
  const most = PER_MINUTE[name];
  if (name === 'health') return { rateLimit: false };
  if (most === undefined) return {};
  return { rateLimit: { max: Math.ceil(most * factor), keyGenerator: isWayIn ? addressOf : clientOf } };
}

/** Counts a request, and refuses it past the limit. Gives the way to take it off the count again. */
function counter(app: FastifyInstance, max: number, keyGenerator: (request: FastifyRequest) => string) {
  const count = app.createRateLimit({ max: Math.ceil(max), timeWindow: MINUTE, keyGenerator });
  return async (request: FastifyRequest) => {
    const verdict = await count(request);
    if (!verdict.isAllowed && verdict.isExceeded) throw new RequestError('too-fast', { seconds: verdict.ttlInSeconds });
    return () => count(request, { refund: true });
  };
}

type Limit = (request: FastifyRequest, work: () => Promise<unknown>) => Promise<unknown>;

/** The limits that depend on what a request says. */
export function limitsByBody(app: FastifyInstance, factor: number): Partial<Record<RouteName, Limit>> {
  if (factor === 0) return {};
  const accountOf = ({ body }: FastifyRequest) => lookOf((body as BodyOf<'signIn'>).username);
  const amendment = counter(app, AMENDMENTS * factor, clientOf);
  const guessFromHere = counter(app, GUESSES.fromOneAddress * factor, (at) => `${addressOf(at)} ${accountOf(at)}`);
  const guess = counter(app, GUESSES.inAll * factor, accountOf);
  return {
    // An amendment replays the rest of its game on the main thread.
    async command(request, work) {
      if ((request.body as BodyOf<'command'>).command.type === 'amend') await amendment(request);
      return work();
    },
    async signIn(request, work) {
      const refunds = [await guessFromHere(request), await guess(request)];
      const reply = await work();
      for (const refund of refunds) await refund();
      return reply;
    },
  };
}

/** Behind a proxy that has not been named, all who have no session share one address, and so one limit. */
export function warnOfProxies(app: FastifyInstance): void {
  let quietUntil = 0;
  app.addHook('onRequest', (request, _reply, done) => {
    const isForwarded = FORWARDING_HEADERS.some((header) => header in request.headers);
    if (isForwarded && (request.ips?.length ?? 1) === 1 && performance.now() >= quietUntil) {
      quietUntil = performance.now() + 60 * MINUTE;
      request.log.warn(
        { proxy: request.ip },
        'requests seem to come through a proxy: name it in --trust-proxy, and have it send X-Forwarded-For',
      );
    }
    done();
  });
}
