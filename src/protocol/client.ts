import type { ApiError } from './errors.ts';
import { PATHS, queryString, type RouteName } from './paths.ts';
import type { BodyOf, ParamsOf, QueryOf, ReplyOf } from './routes.ts';

type Needed<Key extends string, Value> = [Value] extends [undefined] ? unknown : Record<Key, Value>;

export type RequestOf<Name extends RouteName> = Needed<'params', ParamsOf<Name>> &
  Needed<'body', BodyOf<Name>> & { query?: QueryOf<Name>; signal?: AbortSignal };

export type Answer<Name extends RouteName> =
  { readonly ok: true; readonly reply: ReplyOf<Name> } | { readonly ok: false; readonly error: ApiError };

interface Parts {
  readonly params?: Record<string, string | number>;
  readonly query?: object;
  readonly body?: unknown;
}

export interface ClientOptions {
  /** The server's address, without a final slash. */
  readonly base?: string;
  readonly headers?: () => Record<string, string>;
}

/** Calls the API. The promise is rejected where no answer came from Binario, so that the request may or may not have counted. */
export function apiClient({ base = '', headers }: ClientOptions = {}) {
  return async <Name extends RouteName>(name: Name, request: RequestOf<Name>): Promise<Answer<Name>> => {
    const { params = {}, query, body } = request as Parts;
    const [method, pattern = ''] = PATHS[name].split(' ');
    const path = pattern.replace(/:(\w+)/g, (_whole, key: string) => encodeURIComponent(params[key] ?? ''));
    const response = await fetch(base + path + queryString(query), {
      method,
      signal: request.signal,
      headers: { ...(body !== undefined && { 'content-type': 'application/json' }), ...headers?.() },
      body: body === undefined ? undefined : JSON.stringify(body),
    });
    const isFile = response.headers.has('content-disposition');
    const answer: unknown = await (isFile ? response.text() : response.json());
    if (response.ok) return { ok: true, reply: answer as ReplyOf<Name> };
    const { error } = answer as { error?: ApiError };
    if (!error?.code) throw new Error(`The answer was not Binario's: HTTP ${response.status}`);
    return { ok: false, error };
  };
}
