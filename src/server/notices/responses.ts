import * as z from 'zod';
import type { Response } from './guard.ts';

/** Why a service did not take a notice. */
export interface Undelivered {
  /** For the log, so it never holds the address, which is a secret. */
  readonly why: string;
  /** The service's own words, for the channel's owner. */
  readonly reason?: string;
  /** The same notice would be refused again. */
  readonly isFinal?: boolean;
  /** So would any other: the channel must be set up anew. */
  readonly isBroken?: boolean;
  readonly retryAfterMs?: number;
}

const LONGEST_REASON = 200;

/** A push service answers 401 or 403 for a subscription that was made under another key. */
const BROKEN = { webhook: [401, 404, 410], push: [401, 403, 404, 410] };

/** Discord and Mozilla give a `message`, and Apple a `reason`. Slack and Google answer in plain text. */
const explanation = z.union([z.object({ message: z.string() }), z.object({ reason: z.string() })]);

function reasonIn({ headers, text }: Response): string {
  if (headers['content-type']?.includes('html')) return '';
  try {
    const said = explanation.parse(JSON.parse(text));
    return 'message' in said ? said.message : said.reason;
  } catch {
    return text;
  }
}

export function readResponse(response: Response, kind: keyof typeof BROKEN): Undelivered | undefined {
  const { status, headers } = response;
  if (status >= 200 && status < 300) return undefined;
  // At its address without a version, Discord gives `Retry-After` in milliseconds. Its own header is always in seconds.
  const wait = headers['x-ratelimit-reset-after'] ?? headers['retry-after'];
  return {
    why: `HTTP ${status}`,
    reason: reasonIn(response)
      .replace(/[\p{C}\s]+/gu, ' ')
      .trim()
      .slice(0, LONGEST_REASON),
    isFinal: status < 500 && status !== 408 && status !== 429,
    isBroken: BROKEN[kind].includes(status),
    retryAfterMs: Number(wait) * 1000 || 0,
  };
}

/** For the channel's owner. */
export const describeFailure = ({ why, reason }: Undelivered): string => (reason ? `${why}: ${reason}` : why);
