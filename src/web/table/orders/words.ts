import { isPlayer } from '../../../engine/index.ts';
import type { Words } from '../../../i18n/words.ts';
import type { Order, Stop } from '../../../play/index.ts';

/** What an order is called before its settings are chosen. */
export function orderName(order: Order, { t, party }: Words): string {
  const corporation = 'corporation' in order ? party(order.corporation) : '';
  return t(`orders.${order.kind}.name`, { corporation, company: 'company' in order ? order.company : '' });
}

/** An order as it was given. */
export function describeOrder(order: Order, words: Words): string {
  const { t, party } = words;
  if (order.kind === 'pass') return t(order.everyRound ? 'orders.pass.always' : 'orders.pass.once');
  if (order.kind !== 'exchange') return orderName(order, words);
  const { company, before } = order;
  return t(isPlayer(before) ? 'orders.exchange.beforePlayer' : 'orders.exchange.beforeCorporation', {
    company,
    party: party(before),
  });
}

export function describeStop({ reason, player, corporation, company, phase = '', amount = 0 }: Stop, words: Words) {
  return words.t(`orders.stop.${reason}`, {
    player: player === undefined ? '' : words.party(player),
    corporation: corporation === undefined ? '' : words.party(corporation),
    company: company === undefined ? '' : words.company(company),
    phase,
    amount,
  });
}
