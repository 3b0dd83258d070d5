import type {} from '@fastify/cookie';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { RequestError } from '../errors.ts';
import { callerOf, SESSION_MS, type Caller } from '../people/sessions.ts';
import type { Services } from '../services.ts';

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

  async identify(request: FastifyRequest): Promise<Caller | undefined> {
    const { sql, now } = this.#services;
    const bearer = /^Bearer (\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
    const token = bearer ?? this.#cookieOf(request);
    return token ? callerOf(sql, token, now()) : undefined;
  }

  setCookie(request: FastifyRequest, reply: FastifyReply, token: string | undefined): void {
    const secure = this.#isSecure(request);
    const maxAge = token === undefined ? 0 : SESSION_MS / 1000;
    reply.setCookie(this.#cookieName(request), token ?? '', {
      path: '/',
      httpOnly: true,
      sameSite: 'lax',
      secure,
      maxAge,
    });
  }

  renewCookie(request: FastifyRequest, reply: FastifyReply): void {
    const token = this.#cookieOf(request);
    if (token) this.setCookie(request, reply, token);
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

  #cookieOf(request: FastifyRequest): string | undefined {
    return request.cookies[this.#cookieName(request)];
  }
}
