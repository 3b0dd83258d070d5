import { cardOf, cellAfter, charterOf, corporationOf, sharesOf, titleOf } from '../../engine/index.ts';
import type { CorporationId, GameEvent, Topic } from '../../engine/index.ts';
import type { Scene, Working } from './scene.ts';

function causeOf(scene: Scene, { corporation, direction, from }: GameEvent<'price-moved'>): [Topic, string] {
  const { t, earlier, later, after } = scene;
  const isOwn = (event: { corporation: CorporationId }) => event.corporation === corporation;
  const [sale, issue, dividend] = [
    earlier('shares-sold').find(isOwn),
    later('issued').find(isOwn),
    earlier('dividend').find(isOwn),
  ];
  if (direction === 'down') return ['fall', t('workings.price.sold', { shares: sale?.shares ?? 0 })];
  if (issue) return ['issue', t('workings.price.issued', { shares: issue.shares })];
  if (direction === 'up' || !dividend) return ['soldOut', t('workings.price.soldOut')];
  if (dividend.revenue === 0) return ['noRevenue', t('workings.price.noRevenue')];
  const topic = charterOf(after, corporation).kind === 'minor' ? 'fixedDividend' : 'rise';
  return [topic, t('workings.price.paid', { paid: dividend.revenue - dividend.kept, price: from })];
}

export function priceMove(scene: Scene, event: GameEvent<'price-moved'>): Working {
  const { market } = titleOf(scene.after);
  const { cell, steps } = event;
  const cells = new Set(
    Array.from({ length: steps + 1 }, (_, taken) => cellAfter(market, cell, event.direction, taken)),
  );
  const way = [...cells].map(({ price }) => scene.words.money(price)).join(' → ');
  const sideways = { up: 'right', down: 'left', left: 'left', right: 'right' }[event.direction];
  const direction = market.rows.length === 1 ? sideways : event.direction;
  const [topic, cause] = causeOf(scene, event);
  const stopped = cells.size <= steps ? [scene.t('workings.price.edge')] : [];
  return scene.under(topic, cause, scene.t('workings.price.steps', { steps, direction, way }), ...stopped);
}

export function presidency({ after, words, t, under }: Scene, event: GameEvent<'president-changed'>): Working {
  const corporation = corporationOf(after, event.corporation);
  const holders = after.order.filter((player) => player === event.from || sharesOf(corporation, player) > 0);
  const whole = charterOf(after, corporation.id).shares;
  const holdings = holders.map((player) =>
    t('workings.holding', { player: words.party(player), percent: (100 * sharesOf(corporation, player)) / whole }),
  );
  return under('president', words.list(holdings));
}

/** How a corporation started in this move: as a minor from its bid, by a concession, or for cash. */
export function founding({ after, earlier, t, under }: Scene, id: CorporationId, par: number): Working {
  const isOwn = ({ company }: { company: string }) => cardOf(after, company).corporation === id;
  const payments = after.events.filter((event) => event.type === 'payment');
  const capital = payments.find(({ payee, reason }) => payee === id && reason === 'capital')?.amount ?? 0;
  const { kind, presidentShares: shares } = charterOf(after, id);
  if (kind === 'minor') {
    const bid = earlier('company-bought').find(isOwn)?.price ?? 0;
    return under('minorStart', t('workings.minor', { bid, par, capital }));
  }
  const certificate = t('workings.certificate', { shares, par, total: shares * par });
  if (!after.events.some((event) => event.type === 'company-closed' && isOwn(event)))
    return under('start', certificate);
  return under('concession', certificate, t('workings.concession', { capital, paid: shares * par - capital }));
}

export const startOf = ({ earlier }: Scene, id: unknown): GameEvent<'started'> | undefined =>
  earlier('started').find(({ corporation }) => corporation === id);

export function flotation(scene: Scene, { corporation }: GameEvent<'floated'>): Working {
  const started = startOf(scene, corporation);
  if (started) return founding(scene, corporation, started.price);
  const { shares } = charterOf(scene.after, corporation);
  const sold = shares - corporationOf(scene.before, corporation).ipo + 1;
  return scene.under('float', scene.t('workings.sold', { percent: (100 * sold) / shares }));
}

export function dividend({ after, later, t, under }: Scene, event: GameEvent<'dividend'>): Working {
  const { corporation, revenue, kept, perShare } = event;
  if (revenue === 0) return under('noRevenue', t('workings.price.noRevenue'));
  const { kind, shares } = charterOf(after, corporation);
  const paid = revenue - kept;
  const split = t('workings.split', { revenue, kept, paid });
  if (kind === 'minor') return under('fixedDividend', split);
  if (paid === 0) return under('dividend', split);
  const sums = [...(kept > 0 ? [split] : []), t('workings.perShare', { paid, shares, perShare })];
  if (later('price-moved').some((move) => move.corporation === corporation)) return under('dividend', ...sums);
  const price = corporationOf(after, corporation).cell?.price ?? 0;
  return under('rise', ...sums, t('workings.price.stays', { paid, price }));
}
