import { BANK, charterOf, corporationOf, isPlayer, itemise, operating, type GameEvent } from '../../engine/index.ts';
import type { Scene, Working } from './scene.ts';
import { founding, startOf } from './shares.ts';

type Payment = GameEvent<'payment'>;

/** The log tells all of a dividend's payments on the line of the last. */
function dividends({ after, earlier, words, t, under }: Scene, last: Payment): Working | undefined {
  const [declared] = earlier('dividend');
  if (!declared) return undefined;
  const { perShare, corporation, revenue, kept } = declared;
  if (charterOf(after, corporation).kind === 'minor') {
    return under('fixedDividend', t('workings.split', { revenue, kept, paid: revenue - kept }));
  }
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

function forTrain({ before, later, cashOf, t, under }: Scene, { reason, payee, amount }: Payment): Working | undefined {
  const [bought] = later('train-bought');
  if (!bought) return undefined;
  const figures = { price: bought.price, treasury: corporationOf(before, bought.corporation).cash, amount };
  if (reason === 'loan' && isPlayer(payee)) {
    return under('loan', t('workings.loan', { ...figures, cash: cashOf(payee) - amount }));
  }
  return under('help', t('workings.help', figures));
}

function mail({ before, earlier, t, under }: Scene): Working {
  const { round } = before;
  if (round.kind !== 'operating') return under('mail');
  const owner = operating(before);
  const sums = ((earlier('ran')[0]?.run ?? round.run)?.routes ?? []).map((route) => {
    const fares = itemise(before, owner, route, round.attachments);
    const train = owner.trains.find(({ id }) => id === route.train)?.name ?? '';
    return t('workings.ends', { train, first: fares[0]?.value ?? 0, last: fares.at(-1)?.value ?? 0 });
  });
  return under('mail', ...sums);
}

export function payment(scene: Scene, event: Payment): Working | undefined {
  const { before, after, earlier, words, t, under } = scene;
  const { amount } = event;
  switch (event.reason) {
    case 'starting-cash':
      return under('startingCash', t('workings.startingCash', { players: after.players.length, amount }));
    case 'dividend':
      return dividends(scene, event);
    case 'income': {
      const inAuction = before.round.kind === 'auction' && earlier('round-began').length === 0;
      const company = words.company(event.company ?? '');
      return under(inAuction ? 'auctionIncome' : 'income', t('workings.income', { company, amount }));
    }
    case 'capital':
      return capital(scene, event);
    case 'president-help':
    case 'loan':
      return forTrain(scene, event);
    case 'mail':
      return mail(scene);
    case 'credit':
    case 'bankruptcy':
      return under(event.reason);
    default:
      return undefined;
  }
}

export function debt({ before, earlier, t, under }: Scene, event: GameEvent<'debt-changed'>): Working {
  const { player, debt: total } = event;
  const old = earlier('debt-changed').find((each) => each.player === player)?.debt ?? before.players[player]?.debt ?? 0;
  if (event.cause === 'interest')
    return under('interest', t('workings.interest', { old, interest: total - old, total }));
  const loan = earlier('payment').find(({ reason }) => reason === 'loan')?.amount ?? 0;
  return under('loan', t('workings.debt', { old, loan, interest: total - old - loan, total }));
}
