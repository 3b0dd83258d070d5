import { cardOf, registerFamilyRooms } from '../../../engine/index.ts';
import type { ByEvent, TextRoom } from '../../../i18n/room.ts';
import type { Words } from '../../../i18n/words.ts';
import type { ClassicEventType } from '../rules/vocabulary.ts';

const lines: ByEvent<ClassicEventType | 'trains-removed', Words, string> = {
  'trains-removed': ({ t }, { train }) => t('log.events.exported', { train }),
  'price-cut': ({ t, company }, event) =>
    t('log.events.priceCut', { company: company(event.company), price: event.price }),
  'bid-lapsed': ({ t, party, company }, event) =>
    t('log.events.bidLapsed', { player: party(event.player), company: company(event.company), price: event.price }),
  'corporation-drawn': ({ t, company }, event) =>
    t('log.events.corporationDrawn', { corporation: event.corporation, company: company(event.company) }),
  'ipo-released': ({ t }, { corporation, shares }) => t('log.events.ipoReleased', { corporation, shares }),
  'share-removed': ({ t, party }, { player, corporation, instead }) =>
    instead
      ? t('log.events.shareRemovedInstead', { player: party(player), corporation })
      : t('log.events.shareRemoved', { corporation }),
};

const workings: TextRoom['workings'] = {
  'price-cut': ({ under, t, after }, { company, price }) => {
    const printed = cardOf(after, company).price;
    return under('priceCut', t('workings.priceCut', { printed, cut: printed - price, price }));
  },
  'corporation-drawn': ({ under }) => under('draw'),
  'ipo-released': ({ under }) => under('release'),
  'share-removed': ({ under }) => under('removal'),
  'order-changed': ({ before, under }) => (before.round.kind === 'auction' ? under('orderAfterAuction') : undefined),
  payment: ({ before, earlier, words, t, under }, { reason, company = '', amount }) =>
    reason === 'income' && before.round.kind === 'auction' && earlier('round-began').length === 0
      ? under('auctionIncome', t('workings.income', { company: words.company(company), amount }))
      : undefined,
};

const EXPLAINED: readonly string[] = [
  'price-cut',
  'corporation-drawn',
  'ipo-released',
  'share-removed',
] satisfies ClassicEventType[];

registerFamilyRooms('classic', {
  text: { unsold: 'ipo', lines, workings, hasWorkings: ({ type }) => EXPLAINED.includes(type) },
});
