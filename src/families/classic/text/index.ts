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
};

const workings: TextRoom['workings'] = {
  'price-cut': ({ under, t, after }, { company, price }) => {
    const printed = cardOf(after, company).price;
    return under('priceCut', t('workings.priceCut', { printed, cut: printed - price, price }));
  },
  'order-changed': ({ before, under }) => (before.round.kind === 'auction' ? under('orderAfterAuction') : undefined),
  payment: ({ before, earlier, words, t, under }, { reason, company = '', amount }) =>
    reason === 'income' && before.round.kind === 'auction' && earlier('round-began').length === 0
      ? under('auctionIncome', t('workings.income', { company: words.company(company), amount }))
      : undefined,
};

registerFamilyRooms('classic', {
  text: { unsold: 'ipo', lines, workings, hasWorkings: ({ type }) => type === 'price-cut' },
});
