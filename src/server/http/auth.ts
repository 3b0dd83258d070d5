import type {} from '@fastify/cookie';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { RequestError } from '../errors.ts';
import { callerOf, SESSION_MS, type Caller } from '../people/sessions.ts';
import type { Services } from '../services.ts';

const MOST_TOKENS = 10;

export interface Identity {
  readonly caller: Caller | undefined;
  /** The cookie: the caller's token, then those of the guests who had this browser before, and will have it again. */
  readonly tokens: readonly string[];
}

/** Where a request comes from, and from whom. */
export class Auth {
  readonly #services: Services;
  readonly #publicUrl: string | undefined;

  constructor(services: Services, publicUrl: string | undefined) {
    this.#services = services;
    this.#publicUrl = publicUrl;
  }

  /** A browser names the page that makes a request. A script names none, and has no cookie but its own. */
  checkOrigin({ headers, host }: FastifyRequest): void {
    const { origin, 'sec-fetch-site': site = 'none' } = headers;
    const isOurs =
      origin === undefined
        ? site === 'none' || site === 'same-origin'
        : origin === this.#publicUrl || this.#isDirect(URL.parse(origin), host);
    if (!isOurs) throw new RequestError('wrong-origin');
  }

  /** Once a session has ended, `fallBack` finds the guest who had the browser before. */
  async identify(request: FastifyRequest, fallBack = false): Promise<Identity> {
    const { sql, now } = this.#services;
    const bearer = /^Bearer (\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
    if (bearer) return { caller: await callerOf(sql, bearer, now()), tokens: [] };
    const tokens = request.cookies[this.#cookieName(request)]?.split('.', MOST_TOKENS) ?? [];
    for (const [index, token] of (fallBack ? tokens : tokens.slice(0, 1)).entries()) {
      const caller = await callerOf(sql, token, now());
      if (caller) return { caller, tokens: tokens.slice(index) };
    }
    return { caller: undefined, tokens: [] };
  }

  setTokens(request: FastifyRequest, reply: FastifyReply, tokens: readonly string[]): void {
    reply.setCookie(this.#cookieName(request), tokens.slice(0, MOST_TOKENS).join('.'), {
      path: '/',
      httpOnly: true,
      sameSite: 'lax',
      secure: this.#isSecure(request),
      maxAge: tokens.length > 0 ? SESSION_MS / 1000 : 0,
    });
  }

  /** The page was served under the name that the request uses. Under the public name, only the public scheme will do. */
  #isDirect(origin: URL | null, host: string): boolean {
    return origin?.host === host && host !== URL.parse(this.#publicUrl ?? '')?.host;
  }

  #isSecure({ protocol }: FastifyRequest): boolean {
    return protocol === 'https' || Boolean(this.#publicUrl?.startsWith('https:'));
  }

  /** The prefix keeps a neighbouring host from planting one. */
  #cookieName(request: FastifyRequest): string {
    return `${this.#isSecure(request) ? '__Host-' : ''}binario_${this.#services.serverId}`;
  }
}
