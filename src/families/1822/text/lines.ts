import type { GameEvent } from '../../../engine/index.ts';
import type { ByEvent } from '../../../i18n/room.ts';
import type { Words } from '../../../i18n/words.ts';
import type { EventType1822 } from '../rules/vocabulary.ts';

const block = ({ t, party }: Words, { type, corporation, shares, price }: GameEvent<'issued' | 'redeemed'>) =>
  t(`log.events.${type}`, { corporation: party(corporation), shares, total: shares * price });

export const lines: ByEvent<EventType1822 | 'payment', Words, string> = {
  payment({ t, party }, { reason, payer, payee, amount }) {
    if (reason === 'loan') return t('log.events.borrowed', { payee: party(payee), amount });
    return reason === 'repayment' ? t('log.events.repaid', { payer: party(payer), amount }) : undefined;
  },
  'lot-removed': ({ t, company }, event) => t('log.events.lotRemoved', { company: company(event.company) }),
  'lot-moved': ({ t, party, company }, { corporation, company: lot, to }) =>
    t('log.events.lotMoved', { corporation: party(corporation), company: company(lot), to }),
  chose: ({ t, party, option }, event) => t('log.events.chose', { by: party(event.by), option: option(event.option) }),
  'hex-marked': ({ t, party, hex }, event) =>
    t('log.events.marked', { corporation: party(event.corporation), hex: hex(event.hex), power: event.power }),
  issued: block,
  redeemed: block,
  'train-received': ({ t, party }, { corporation, train, power }) =>
    t('log.events.trainReceived', { corporation: party(corporation), train, power }),
  'train-converted': ({ t, party }, { corporation, from, to, price }) =>
    t('log.events.trainConverted', { corporation: party(corporation), from, to, price }),
  'debt-changed'({ t, party }, { player, debt, cause }) {
    if (debt === 0) return t('log.events.debtCleared', { player: party(player) });
    return t(cause === 'interest' ? 'log.events.interest' : 'log.events.debt', { player: party(player), debt });
  },
  'minor-acquired'({ t, party }, { corporation, minor, owner, shares, cash }) {
    const deal = { corporation: party(corporation), minor: party(minor), shares, cash: Math.abs(cash) };
    if (owner === null) return t('log.events.minorFromBox', deal);
    return t(cash < 0 ? 'log.events.minorWithChange' : 'log.events.minorAcquired', { ...deal, owner: party(owner) });
  },
};
