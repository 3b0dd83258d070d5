import type { Location } from './storage/open.ts';

export const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const;

export const BOT_PACE_MS = 700;

export interface ServerOptions extends Location {
  readonly host: string;
  /** 0 takes any free port. */
  readonly port: number;
  /** The folder of the built browser app. */
  readonly webRoot?: string;
  /** The origin at which players reach the server, where that is not the address that it listens on. */
  readonly publicUrl?: string;
  /** The proxies whose `X-Forwarded-` headers are believed: addresses or ranges, with commas between. */
  readonly trustProxy?: string;
  /** Multiplies every limit on rate. 0 lifts them. */
  readonly rateLimit?: number;
  /** An `smtp://` or `smtps://` address. Without one, no mail is sent. */
  readonly smtp?: string;
  readonly mailFrom?: string;
  readonly allowPrivateWebhooks?: boolean;
  /** How long a bot waits before each move, so that people can follow. */
  readonly botPace?: number;
  readonly botEffort?: number;
  /** How many daily backups are kept in the data folder. With 0 none is made. */
  readonly keepBackups?: number;
  readonly logLevel?: (typeof LOG_LEVELS)[number];
}
