import { BANK, charterOf, corporationOf, isPhysical, itemise, operating, type GameEvent } from '../../engine/index.ts';
import type { Scene, Working } from './scene.ts';
import { founding, startOf } from './shares.ts';

type Payment = GameEvent<'payment'>;

/** The log tells all of a dividend's payments on the line of the last. */
function dividends({ earlier, words, t, under }: Scene, last: Payment): Working | undefined {
  const [declared] = earlier('dividend');
  if (!declared) return undefined;
  const { perShare } = declared;
  const payments = [...earlier('payment').reverse(), last].filter(({ reason }) => reason === 'dividend');
  const sums = payments.map(({ payee, amount }) =>
    t('workings.receipt', { payee: words.party(payee), shares: amount / perShare, price: perShare, amount }),
  );
  return under('dividend', ...sums);
}

function capital(scene: Scene, { payee, amount }: Payment): Working {
  const started = startOf(scene, payee);
  if (started) return founding(scene, started.corporation, started.price);
  if (typeof payee !== 'string' || payee === BANK) return scene.under('fullCapital');
  const { shares } = charterOf(scene.after, payee);
  return scene.under('fullCapital', scene.t('workings.times', { shares, price: amount / shares, amount }));
}

/** The price of the train that a payment helps to buy, and what the treasury had towards it. */
export function forcedPurchase({ before, later }: Scene): { price: number; treasury: number } | undefined {
  const [bought] = later('train-bought');
  return bought && { price: bought.price, treasury: corporationOf(before, bought.corporation).cash };
}

function mail({ before, earlier, t, under }: Scene): Working {
  const { round } = before;
  if (round.kind !== 'operating' || isPhysical(before)) return under('mail');
  const owner = operating(before);
  const sums = ((earlier('ran')[0]?.run ?? round.run)?.routes ?? []).map((route) => {
    const fares = itemise(before, owner, route, round.attachments);
    const train = owner.trains.find(({ id }) => id === route.train)?.name ?? '';
    return t('workings.ends', { train, first: fares[0]?.value ?? 0, last: fares.at(-1)?.value ?? 0 });
  });
  return under('mail', ...sums);
}

export const PAYMENTS: Partial<Record<Payment['reason'], (scene: Scene, event: Payment) => Working | undefined>> = {
  'starting-cash': ({ after, t, under }, { amount }) =>
    under('startingCash', t('workings.startingCash', { players: after.players.length, amount })),
  dividend: dividends,
  income: ({ words, t, under }, { company = '', amount }) =>
    under('income', t('workings.income', { company: words.company(company), amount })),
  capital,
  'president-help'(scene, { amount }) {
    const purchase = forcedPurchase(scene);
    return purchase && scene.under('help', scene.t('workings.help', { ...purchase, amount }));
  },
  mail,
  bankruptcy: ({ under }) => under('bankruptcy'),
};

/** The bids on a lot that the bank has sold, the latest first. */
export function winningBids({ before, earlier, words, t }: Scene, { company, price }: GameEvent<'company-bought'>) {
  const bids = [...earlier('bid'), ...before.bids.toReversed()]
    .filter((bid) => bid.company === company)
    .map(({ player, price: amount }) => t('log.receipt', { payee: words.party(player), amount }));
  return bids.length > 0 ? t('workings.bids', { bids: words.list(bids) }) : t('workings.noBids', { price });
}
