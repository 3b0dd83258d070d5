import { LRUCache } from 'lru-cache';
import { createTransport } from 'nodemailer';
import { isLocal } from '../addresses.ts';
import { codeOf } from '../errors.ts';
import type { Undelivered } from '../notices/responses.ts';
import type { Log } from '../periodic-job.ts';
import { digest } from '../secrets.ts';

export interface Mail {
  readonly to: string;
  readonly subject: string;
  readonly text: string;
  /** Where a mail program stops such mail with one click. */
  readonly unsubscribeUrl?: string;
}

/** For each step of a delivery. */
const PATIENCE_MS = 5000;
const HOUR = 3_600_000;
/** Of each kind that anybody can ask for, to one address. */
const MOST_AN_HOUR = 5;

/** Mail holds keys to accounts, so it leaves this machine only over TLS, unless the address itself says otherwise. */
export function smtpUrl(given: string): string {
  const url = new URL(given);
  const patience = { connectionTimeout: PATIENCE_MS, greetingTimeout: PATIENCE_MS, socketTimeout: 2 * PATIENCE_MS };
  const standard = { ...patience, [isLocal(url.hostname) ? 'ignoreTLS' : 'requireTLS']: true };
  for (const [name, value] of Object.entries(standard)) {
    if (!url.searchParams.has(name)) url.searchParams.set(name, String(value));
  }
  return url.href;
}

/** The server's own words may hold the address, so only its codes are kept. */
function failureOf(error: unknown): Undelivered {
  const { responseCode: status = 0, command } = error as { responseCode?: number; command?: string };
  return {
    why: [codeOf(error) ?? 'SMTP', status || []].flat().join(' '),
    isFinal: status >= 500,
    isBroken: status >= 500 && command === 'RCPT TO',
  };
}

export class Mailer {
  readonly #transport;
  readonly #from: string;
  readonly #log: Log;
  readonly #asked = new LRUCache<string, readonly number[]>({ max: 20_000 });
  readonly #underWay = new Set<Promise<void>>();

  constructor(url: string, from: string, log: Log) {
    this.#transport = createTransport(smtpUrl(url));
    this.#from = from;
    this.#log = log;
  }

  /** Makes one attempt, and says how it failed, if it did. */
  async send({ to, subject, text, unsubscribeUrl }: Mail): Promise<Undelivered | undefined> {
    const headers = {
      'Auto-Submitted': 'auto-generated',
      ...(unsubscribeUrl && {
        'List-Unsubscribe': { prepared: true, value: `<${unsubscribeUrl}>` },
        'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
      }),
    };
    try {
      await this.#transport.sendMail({ from: this.#from, to: { name: '', address: to }, subject, text, headers });
      return undefined;
    } catch (error) {
      const failure = failureOf(error);
      this.#log.warn({ why: failure.why }, 'a mail was not sent');
      return failure;
    }
  }

  /** Counts a request for mail, so that nobody can flood a mailbox. Gives the seconds to wait, or 0. */
  waitFor(kind: string, mailbox: string, now: number): number {
    const key = digest(`${kind} ${mailbox}`);
    const recent = (this.#asked.get(key) ?? []).filter((time) => time > now - HOUR);
    if (recent.length >= MOST_AN_HOUR) return Math.ceil((Math.min(...recent) + HOUR - now) / 1000);
    this.#asked.set(key, [...recent, now]);
    return 0;
  }

  /** Work that an answer must not wait for, since its time would tell what it found. */
  afterwards(work: () => Promise<void>): void {
    const job: Promise<void> = new Promise((resolve) => setImmediate(resolve))
      .then(work)
      .catch((error: unknown) => this.#log.warn({ err: error }, 'a mail was not sent'))
      .finally(() => this.#underWay.delete(job));
    this.#underWay.add(job);
  }

  async stop(): Promise<void> {
    await Promise.all(this.#underWay);
    this.#transport.close();
  }
}
