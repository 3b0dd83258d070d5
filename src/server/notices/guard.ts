import { lookup } from 'node:dns/promises';
import { request as http, type IncomingHttpHeaders } from 'node:http';
import { request as https } from 'node:https';
import { isIP, type LookupFunction } from 'node:net';
import ipaddr from 'ipaddr.js';
import { RequestError } from '../errors.ts';

/** The addresses of a host name. */
export type Resolver = (host: string) => Promise<readonly string[]>;

export const systemResolver: Resolver = async (host) =>
  (await lookup(host, { all: true })).map(({ address }) => address);

export interface Parcel {
  readonly url: string;
  readonly headers: Readonly<Record<string, string | number>>;
  readonly body: string | Buffer;
}

export interface Response {
  readonly status: number;
  readonly headers: IncomingHttpHeaders;
  /** The beginning of its body. */
  readonly text: string;
}

export const DELIVERY_MS = 10_000;
const MOST_TEXT = 2000;
const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');

/** Whether an address lies on the open internet, and hides no other address inside it. */
export function isPublic(address: string): boolean {
  if (!ipaddr.isValid(address)) return false;
  const parsed = ipaddr.process(address);
  return parsed.range() === 'unicast' && (parsed.kind() === 'ipv4' || parsed.match(GLOBAL_IPV6));
}

const pinnedTo =
  (addresses: readonly string[]): LookupFunction =>
  (_host, { all }, answer) => {
    const found = addresses.map((address) => ({ address, family: isIP(address) }));
    // A socket expects its answer later, as from the system.
    setImmediate(() => (all ? answer(null, found) : answer(null, found[0]?.address ?? '', found[0]?.family)));
  };

/** The only way out of the server to an address that a player has chosen. */
export class Guard {
  readonly #resolve: Resolver;
  readonly #allowPrivate: boolean;

  constructor(resolve: Resolver, allowPrivate: boolean) {
    this.#resolve = resolve;
    this.#allowPrivate = allowPrivate;
  }

  /** Refuses an address unless all that its host resolves to is allowed. It connects to nothing. */
  async vet(text: string): Promise<{ url: URL; addresses: readonly string[] }> {
    const url = URL.parse(text);
    if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password)
      throw new RequestError('webhook-address');
    const host = url.hostname.replace(/^\[|\]$/g, '');
    const addresses = isIP(host) ? [host] : await this.#resolve(host).catch(() => []);
    if (addresses.length === 0) throw new RequestError('webhook-host', { host });
    if (!this.#allowPrivate && !addresses.every(isPublic)) throw new RequestError('webhook-address');
    return { url, addresses };
  }

  /** Connects to the very addresses that were vetted, follows no redirect, and reads little of the answer. */
  async post({ url: text, headers, body }: Parcel, stopping: AbortSignal): Promise<Response> {
    const { url, addresses } = await this.vet(text);
    return new Promise((resolve, reject) => {
      const options = { method: 'POST', agent: false, lookup: pinnedTo(addresses), signal: stopping };
      const request = (url.protocol === 'https:' ? https : http)(url, {
        ...options,
        headers: { ...headers, 'user-agent': 'Binario', 'content-length': Buffer.byteLength(body) },
      });
      const timer = setTimeout(() => request.destroy(new Error('no answer in time')), DELIVERY_MS);
      // Once the status has come, it stands however the connection ends.
      let settle: (error: Error) => void = reject;
      request.on('error', (error) => settle(error));
      request.on('close', () => {
        clearTimeout(timer);
        settle(new Error('the connection was closed'));
      });
      request.on('response', (response) => {
        let text = '';
        const finish = () => {
          resolve({ status: response.statusCode ?? 0, headers: response.headers, text });
          response.destroy();
        };
        settle = finish;
        response.setEncoding('utf8').on('end', finish);
        response.on('data', (more: string) => (text += more).length > MOST_TEXT && finish());
      });
      request.end(body);
    });
  }
}
