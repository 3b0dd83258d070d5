import type { Locale } from '../../i18n/locale.ts';
import { links, type PushPayload } from '../../protocol/index.ts';
import { speaking } from '../language.ts';
import { TICKET_HOURS } from '../people/tickets.ts';
import type { Mail } from './mailer.ts';

// Mail is plain text, and its links begin with the server's own address, never with one that a request named.

/** What a channel for notices by mail holds. */
export interface Mailbox {
  readonly to: string;
  readonly unsubscribeToken: string;
}

interface Addressee {
  readonly to: string;
  readonly username: string;
  readonly locale: Locale;
}

export function ticketMail(kind: 'address' | 'reset', { to, username, locale }: Addressee, url: string): Mail {
  const t = speaking(locale);
  return {
    to,
    subject: t(`people.letters.${kind}.subject`),
    text: t(`people.letters.${kind}.text`, { username, url, hours: TICKET_HOURS[kind] }),
  };
}

export function noticeMail(box: Mailbox, { title, body, url }: PushPayload, locale: Locale, site: string): Mail {
  const unsubscribeUrl = site + links.unsubscribe(box.unsubscribeToken);
  const text = speaking(locale)('people.letters.notice', { body, url: site + url, unsubscribeUrl });
  return { to: box.to, subject: `${title}. ${body}`, text, unsubscribeUrl };
}
