import { cellAfter, charterOf, corporationOf, sharesOf, titleOf } from '../../engine/index.ts';
import type { CorporationId, GameEvent, Topic } from '../../engine/index.ts';
import type { Scene, Working } from './scene.ts';

function causeOf({ t, earlier }: Scene, { corporation, direction, from }: GameEvent<'price-moved'>): [Topic, string] {
  const isOwn = (event: { corporation: CorporationId }) => event.corporation === corporation;
  const sale = earlier('shares-sold').find(isOwn);
  const dividend = earlier('dividend').find(isOwn);
  if (direction === 'down') return ['fall', t('workings.price.sold', { shares: sale?.shares ?? 0 })];
  if (direction === 'up' || !dividend) return ['soldOut', t('workings.price.soldOut')];
  if (dividend.revenue === 0) return ['noRevenue', t('workings.price.noRevenue')];
  return ['rise', t('workings.price.paid', { paid: dividend.revenue - dividend.kept, price: from })];
}

export function priceMove(
  scene: Scene,
  event: GameEvent<'price-moved'>,
  [topic, cause] = causeOf(scene, event),
): Working {
  const { market } = titleOf(scene.after);
  const { cell, steps } = event;
  const cells = new Set(
    Array.from({ length: steps + 1 }, (_, taken) => cellAfter(market, cell, event.direction, taken)),
  );
  const way = [...cells].map(({ price }) => scene.words.money(price)).join(' → ');
  const sideways = { up: 'right', down: 'left', left: 'left', right: 'right' }[event.direction];
  const direction = market.rows.length === 1 ? sideways : event.direction;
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

export function certificate({ after, t }: Scene, id: CorporationId, par: number): string {
  const shares = charterOf(after, id).presidentShares;
  return t('workings.certificate', { shares, par, total: shares * par });
}

/** How a corporation started in this move. */
export const founding = (scene: Scene, id: CorporationId, par: number): Working =>
  scene.words.room.founding?.(scene, id, par) ?? scene.under('start', certificate(scene, id, par));

export const startOf = ({ earlier }: Scene, id: unknown): GameEvent<'started'> | undefined =>
  earlier('started').find(({ corporation }) => corporation === id);

export function flotation(scene: Scene, { corporation }: GameEvent<'floated'>): Working {
  const started = startOf(scene, corporation);
  if (started) return founding(scene, corporation, started.price);
  const { shares } = charterOf(scene.after, corporation);
  const sold = shares - corporationOf(scene.before, corporation).ipo + 1;
  return scene.under('float', scene.t('workings.sold', { percent: (100 * sold) / shares }));
}

export const split = ({ t }: Scene, { revenue, kept }: GameEvent<'dividend'>): string =>
  t('workings.split', { revenue, kept, paid: revenue - kept });

export function dividend(scene: Scene, event: GameEvent<'dividend'>): Working {
  const { after, later, t, under } = scene;
  const { corporation, revenue, kept, perShare } = event;
  if (revenue === 0) return under('noRevenue', t('workings.price.noRevenue'));
  const { shares } = charterOf(after, corporation);
  const paid = revenue - kept;
  if (paid === 0) return under('dividend', split(scene, event));
  const sums = [...(kept > 0 ? [split(scene, event)] : []), t('workings.perShare', { paid, shares, perShare })];
  if (later('price-moved').some((move) => move.corporation === corporation)) return under('dividend', ...sums);
  const price = corporationOf(after, corporation).cell?.price ?? 0;
  return under('rise', ...sums, t('workings.price.stays', { paid, price }));
}
