import { cardOf, charterOf, corporationOf, isPlayer, leadingBid } from '../../../engine/index.ts';
import type { CorporationId, GameEvent } from '../../../engine/index.ts';
import type { TextRoom } from '../../../i18n/room.ts';
import { forcedPurchase, winningBids } from '../../../i18n/workings/payments.ts';
import { block, byPower, type Scene, type Working } from '../../../i18n/workings/scene.ts';
import { certificate, priceMove, split } from '../../../i18n/workings/shares.ts';

const isMinor = ({ after }: Scene, id: CorporationId) => charterOf(after, id).kind === 'minor';

/** A minor starts from its winning bid, and a major may start by giving up its concession. */
export function founding(scene: Scene, id: CorporationId, par: number): Working | undefined {
  const { after, earlier, t, under } = scene;
  const isOwn = ({ company }: { company: string }) => cardOf(after, company).corporation === id;
  const payments = after.events.filter((event) => event.type === 'payment');
  const capital = payments.find(({ payee, reason }) => payee === id && reason === 'capital')?.amount ?? 0;
  if (isMinor(scene, id)) {
    const bid = earlier('company-bought').find(isOwn)?.price ?? 0;
    return under('minorStart', t('workings.minor', { bid, par, capital }));
  }
  if (!after.events.some((event) => event.type === 'company-closed' && isOwn(event))) return undefined;
  const paid = charterOf(after, id).presidentShares * par - capital;
  return under('concession', certificate(scene, id, par), t('workings.concession', { capital, paid }));
}

function unsoldMinors({ before, words, t }: Scene): string {
  const unsold = before.boxes.filter((lot) => cardOf(before, lot).kind === 'minor' && !leadingBid(before, lot));
  return t('workings.unsold', { minors: words.list(unsold) });
}

const minorDividend = (scene: Scene, event?: GameEvent<'dividend'>) =>
  event && event.revenue > 0 && isMinor(scene, event.corporation)
    ? scene.under('fixedDividend', split(scene, event))
    : undefined;

function payment(scene: Scene, { reason, payee, amount }: GameEvent<'payment'>): Working | undefined {
  if (reason === 'credit') return scene.under('credit');
  if (reason === 'dividend') return minorDividend(scene, scene.earlier('dividend')[0]);
  const purchase = reason === 'loan' && forcedPurchase(scene);
  if (!purchase || !isPlayer(payee)) return undefined;
  return scene.under('loan', scene.t('workings.loan', { ...purchase, cash: scene.cashOf(payee) - amount, amount }));
}

function priceMoved(scene: Scene, event: GameEvent<'price-moved'>): Working | undefined {
  const isOwn = ({ corporation }: { corporation: CorporationId }) => corporation === event.corporation;
  const issue = scene.later('issued').find(isOwn);
  if (issue) return priceMove(scene, event, ['issue', scene.t('workings.price.issued', { shares: issue.shares })]);
  const fixed = minorDividend(scene, scene.earlier('dividend').find(isOwn));
  return fixed && { ...priceMove(scene, event), rule: fixed.rule };
}

function debt({ before, earlier, t, under }: Scene, event: GameEvent<'debt-changed'>): Working {
  const { player, debt: total } = event;
  const old = earlier('debt-changed').find((each) => each.player === player)?.debt ?? before.players[player]?.debt ?? 0;
  if (event.cause === 'interest')
    return under('interest', t('workings.interest', { old, interest: total - old, total }));
  const loan = earlier('payment').find(({ reason }) => reason === 'loan')?.amount ?? 0;
  return under('loan', t('workings.debt', { old, loan, interest: total - old - loan, total }));
}

export const workings: TextRoom['workings'] = {
  payment,
  dividend: minorDividend,
  'price-moved': priceMoved,
  'debt-changed': debt,
  issued: (scene, event) => scene.under('issue', block(scene, event)),
  'order-changed': ({ cashOf, words, t, under }, { order }) =>
    under('order', words.list(order.map((id) => t('log.receipt', { payee: words.party(id), amount: cashOf(id) })))),
  'company-bought': (scene, event) =>
    cardOf(scene.before, event.company).kind === 'minor'
      ? scene.under('minorStart', winningBids(scene, event))
      : undefined,
  'lot-removed': (scene) => scene.under('lotRemoved', unsoldMinors(scene)),
  'trains-removed': (scene) => scene.under('trainsRemoved', unsoldMinors(scene)),
  'station-placed': ({ under }, { kind }) => (kind === 'destination' ? under('destination') : undefined),
  'train-received': (scene, { power }) => byPower(scene, power),
  'minor-acquired'({ before, t, under }, { corporation, shares, cash }) {
    const price = corporationOf(before, corporation).cell?.price ?? 0;
    return under('takeover', t('workings.takeover', { value: cash + shares * price, shares, price, cash }));
  },
};

export function hasWorkings(event: GameEvent): boolean {
  if (event.type === 'payment') return event.reason === 'loan' || event.reason === 'credit';
  if (event.type === 'debt-changed') return event.cause !== 'repayment';
  if (event.type === 'station-placed') return event.kind === 'destination';
  return ['issued', 'lot-removed', 'train-received', 'minor-acquired'].includes(event.type);
}
