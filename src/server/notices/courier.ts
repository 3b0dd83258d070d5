import { setMaxListeners } from 'node:events';
import { generateRequestDetails, type VapidKeys } from 'web-push';
import { pickLocale, type Locale } from '../../i18n/locale.ts';
import type { PushPayload, PushSubscription, Webhook } from '../../protocol/index.ts';
import { PeriodicJob, type Log } from '../periodic-job.ts';
import { codeOf, messageOf } from '../errors.ts';
import { readGame } from '../games/store.ts';
import { noticeMail, type Mailbox } from '../mail/letters.ts';
import type { Mailer } from '../mail/mailer.ts';
import type { Schema, Sql } from '../storage/schema.ts';
import { channelsOf, lastDeliveryOf, noteDelivery } from './channels.ts';
import { DELIVERY_MS, type Guard, type Parcel } from './guard.ts';
import type { Notice } from './notice.ts';
import { claim, discard, dueLetters, postpone, type Letter } from './outbox.ts';
import { readResponse, type Undelivered } from './responses.ts';
import { lostWebhookMessage, messageFor, webhookBody } from './wording.ts';

const LOOK_MS = 1000;
const MOST_AT_ONCE = 32;
const HOUR = 3_600_000;
/** The waits double from two seconds up to an hour, so the last attempt comes after about a day. */
const MOST_ATTEMPTS = 34;
/** A broken channel is still tried now and then, since the refusal may have been a proxy's, or a passing fault. */
const REST_MS = 24 * HOUR;
const PUSH_LIFE_SECONDS = 3 * 24 * 3600;

type Channel = Pick<Schema['channels'], 'id' | 'kind' | 'address'>;

export interface CourierOptions {
  readonly sql: Sql;
  readonly guard: Guard;
  readonly mailer: Mailer | undefined;
  readonly log: Log;
  readonly now: () => number;
  readonly vapid: VapidKeys;
  readonly siteUrl: () => string;
}

/** Empties the outbox, apart from any move. A crash in mid-delivery repeats a notice, and never loses one. */
export class Courier {
  readonly #options: CourierOptions;
  readonly #round: PeriodicJob;
  readonly #underWay = new Set<Promise<void>>();
  readonly #stopping = new AbortController();

  constructor(options: CourierOptions) {
    this.#options = options;
    this.#round = new PeriodicJob('courier', LOOK_MS, options.log, () => this.#look());
    setMaxListeners(0, this.#stopping.signal);
  }

  wake(): void {
    this.#round.doNow();
  }

  async stop(): Promise<void> {
    await this.#round.stop();
    this.#stopping.abort();
    await Promise.all(this.#underWay);
  }

  /** Makes one attempt, notes for the channel's owner how it went, and says how it failed, if it did. */
  async send(
    channel: Channel,
    message: PushPayload,
    locale: Locale,
  ): Promise<(Undelivered & { at: number }) | undefined> {
    const { sql, now } = this.#options;
    let failure: Undelivered | undefined;
    try {
      failure = await this.#hand(channel, message, locale);
    } catch (error) {
      failure = { why: codeOf(error) ?? messageOf(error) };
    }
    const at = now();
    if (!this.#stopping.signal.aborted) await noteDelivery(sql, channel, at, failure);
    return failure && { ...failure, at };
  }

  async #hand(channel: Channel, message: PushPayload, locale: Locale): Promise<Undelivered | undefined> {
    const { guard, mailer, siteUrl } = this.#options;
    const { kind, address } = channel;
    if (kind !== 'mail')
      return readResponse(await guard.post(this.#wrap(channel, message), this.#stopping.signal), kind);
    if (!mailer) return { why: 'no SMTP', isFinal: true };
    return mailer.send(noticeMail(JSON.parse(address) as Mailbox, message, locale, siteUrl()));
  }

  #wrap({ kind, address }: Channel, message: PushPayload): Parcel {
    const site = this.#options.siteUrl();
    if (kind === 'webhook') {
      const webhook = JSON.parse(address) as Webhook;
      const body = JSON.stringify(webhookBody(webhook, message, site));
      const url = new URL(webhook.url);
      // Or Discord answers before it has looked at the message, and drops a bad one in silence.
      if (webhook.form === 'discord') url.searchParams.set('wait', 'true');
      return { url: url.href, headers: { 'content-type': 'application/json' }, body };
    }
    // Push services want a way to reach the sender, and take only https or mailto.
    const subject = site.startsWith('https:') ? site : 'mailto:binario@example.org';
    const { endpoint, headers, body } = generateRequestDetails(
      JSON.parse(address) as PushSubscription,
      JSON.stringify(message),
      {
        vapidDetails: { subject, ...this.#options.vapid },
        TTL: PUSH_LIFE_SECONDS,
        topic: message.tag,
        urgency: 'high',
      },
    );
    return { url: endpoint, headers, body };
  }

  async #look(): Promise<void> {
    const { sql, now, log } = this.#options;
    for (const letter of await dueLetters(sql, now(), MOST_AT_ONCE - this.#underWay.size)) {
      if (!(await claim(sql, letter, now() + 1.5 * DELIVERY_MS))) continue;
      const delivery: Promise<void> = this.#deliver(letter)
        .catch((error: unknown) => log.warn({ game: letter.game_id, err: error }, 'a notice will be tried again'))
        .finally(() => {
          this.#underWay.delete(delivery);
          this.wake();
        });
      this.#underWay.add(delivery);
    }
  }

  async #deliver(letter: Letter): Promise<void> {
    const { sql, now, log } = this.#options;
    const { game_id: game, person_id: person, kind, attempts } = letter;
    const locale = pickLocale([letter.locale]);
    const last = lastDeliveryOf(letter);
    if (last?.broken && now() < last.at + REST_MS) return discard(sql, letter);
    const record = await readGame(sql, game);
    const message = record && messageFor(JSON.parse(letter.notice) as Notice, record, person, locale);
    const failure = message && (await this.send({ ...letter, id: letter.channel_id }, message, locale));
    if (!failure) return discard(sql, letter);

    const givingUp = failure.isFinal === true || attempts + 1 >= MOST_ATTEMPTS;
    log.warn({ game, person, kind, attempt: attempts + 1, why: failure.why, givingUp }, 'a notice was not delivered');
    if (givingUp) await discard(sql, letter);
    else
      await postpone(
        sql,
        letter,
        failure.at + Math.min(HOUR, Math.max(failure.retryAfterMs ?? 0, 2000 * 2 ** attempts)),
      );
    if (kind === 'webhook' && failure.isBroken && !last?.broken) {
      const devices = await channelsOf(sql, person, 'push');
      await Promise.all(devices.map((device) => this.send(device, lostWebhookMessage(locale), locale)));
    }
  }
}
