import { getSystemErrorMap } from 'node:util';
import type { ApiError, ErrorCode } from '../protocol/index.ts';

/** The server or one of its commands cannot go on, for a reason that the message tells whoever started it. */
export class ServerError extends Error {
  override readonly name = 'ServerError';
}

type Causes = Pick<ApiError, 'denial' | 'problem'> &
  ErrorOptions & { readonly players?: readonly string[]; readonly title?: string };

/** A request that is turned down. Its sender is told why, in their own language. */
export class RequestError extends Error {
  override readonly name = 'RequestError';
  readonly code: ErrorCode;
  readonly figures: ApiError['figures'];
  readonly denial: ApiError['denial'];
  readonly problem: ApiError['problem'];
  /** The names that the denial's sentence may need. */
  readonly players: readonly string[];
  /** The title in whose words and currency it is told. */
  readonly title: string;

  constructor(
    code: ErrorCode,
    figures: ApiError['figures'] = {},
    { denial, problem, players = [], title = '', ...options }: Causes = {},
  ) {
    super(code, options);
    this.code = code;
    this.figures = figures;
    this.denial = denial;
    this.problem = problem;
    this.players = players;
    this.title = title;
  }
}

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message || (codeOf(error) ?? error.name) : String(error);

/** What the system has against it, such as "permission denied", without its code and call. */
export function reasonOf(error: unknown): string {
  const { errno = 0, syscall } = error as NodeJS.ErrnoException;
  return (syscall === undefined ? undefined : getSystemErrorMap().get(errno)?.[1]) ?? messageOf(error);
}

export function codeOf(error: unknown): string | undefined {
  const code = (error as { code?: unknown } | undefined)?.code;
  return typeof code === 'string' ? code : undefined;
}
