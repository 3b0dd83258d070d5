import type { Locale } from '../../i18n/locale.ts';
import { titleName } from '../../i18n/listings.ts';
import { links, MEMBER_IDS, type PushPayload, type Webhook } from '../../protocol/index.ts';
import { placesOf } from '../games/places.ts';
import { awaitedOf, isAbsent, memberOf, owesVote, waitsFor, type GameRecord } from '../games/record.ts';
import { speaking } from '../language.ts';
import type { Notice } from './notice.ts';

function newsOf({ kind }: Notice, record: GameRecord, person: string, locale: Locale): string | undefined {
  const t = speaking(locale);
  const { seats, play } = record;
  const member = memberOf(record, person);
  if (kind === 'replaced') return t('server.notices.replaced');
  if (!member) return undefined;
  if (kind === 'absent' && seats.some(({ holder, timedOut }) => timedOut && holder === person))
    return t('server.notices.timedOut', { player: member.name });
  if (kind === 'absent')
    return isAbsent(record, person) ? t('server.notices.absent', { player: member.name }) : undefined;
  if (kind === 'finished') {
    const places = placesOf(record);
    if (!places) return undefined;
    const winners = seats.filter((_, seat) => places[seat] === 1).map(({ name }) => name ?? '');
    return t('server.notices.finished', {
      count: winners.length,
      winners: new Intl.ListFormat(locale).format(winners),
    });
  }
  if (!waitsFor(record, person)) return undefined;
  const [seat] = awaitedOf(record, person);
  if (seat === undefined)
    return t(owesVote(record, person) ? 'server.notices.answer' : 'server.notices.rematch', { player: member.name });
  const isAsked = play?.proposals.some(({ waitingFor }) => waitingFor.includes(seat));
  return t(isAsked ? 'server.notices.answer' : 'server.notices.turn', { player: seats[seat]?.name ?? member.name });
}

/** A notice in words, unless the game has overtaken it. */
export function messageFor(
  notice: Notice,
  record: GameRecord,
  person: string,
  locale: Locale,
): PushPayload | undefined {
  const t = speaking(locale);
  const body = newsOf(notice, record, person, locale);
  if (body === undefined) return undefined;
  const name = record.settings.name || record.seats.flatMap((seat) => seat.name ?? []).join(', ');
  const title = t('server.notices.game', { title: titleName(t, record.title), name });
  return { title, body, url: links.game(record.id), tag: record.id };
}

export const testMessage = (locale: Locale): PushPayload => ({
  title: 'Binario',
  body: speaking(locale)('server.notices.test'),
  url: links.lobby,
  tag: 'test',
});

export const lostWebhookMessage = (locale: Locale): PushPayload => ({
  title: 'Binario',
  body: speaking(locale)('server.notices.lostWebhook'),
  url: links.lobby,
  tag: 'webhook',
});

/** A zero-width space keeps both services from making a link or a mention out of a name. */
const defused = (text: string): string =>
  text.replace(/\p{Cc}/gu, ' ').replace(/@|:(?=\/\/)|\.(?=\p{L})/gu, '$&\u200b');

const forDiscord = (text: string): string => defused(text).replace(/[\\*_~`|<>[\]()#]/g, '\\$&');
const forSlack = (text: string): string =>
  defused(text).replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

/** What a webhook is sent. Names stay text, and nobody is pinged but the member whom its owner has named. */
export function webhookBody(
  { form, mention: id = '' }: Webhook,
  { title, body, url }: PushPayload,
  siteUrl: string,
): object {
  // Version 0.1 stored any name for Discord.
  const mention = MEMBER_IDS[form].test(id) ? id : undefined;
  const ping = mention === undefined ? '' : `<@${mention}> `;
  if (form === 'slack') {
    const news = `${title}. ${body}`;
    return {
      // Services that only imitate Slack read the text and not the blocks.
      text: `${ping}${forSlack(news)} <${siteUrl}${url}>`,
      mrkdwn: false,
      blocks: [
        { type: 'section', text: { type: 'plain_text', text: forSlack(news), emoji: false } },
        { type: 'section', text: { type: 'mrkdwn', text: `${ping}<${siteUrl}${url}>` } },
      ],
    };
  }
  return {
    content: `${ping}${forDiscord(`${title}. ${body}`)} <${siteUrl}${url}>`,
    allowed_mentions: { parse: [], users: mention === undefined ? [] : [mention] },
  };
}
