import { corporationOf, findCompany, isPlayer, leadingBid, sharesOf } from '../../engine/index.ts';
import type { Game, GameEvent, PlayerId } from '../../engine/index.ts';
import type { Order, Stop } from './order.ts';

/** A move, as the owner of an order sees it. */
interface Sight {
  readonly player: PlayerId;
  readonly before: Game;
  readonly after: Game;
}

function first(events: readonly GameEvent[], test: (event: GameEvent) => Stop | undefined): Stop | undefined {
  for (const event of events) {
    const stop = test(event);
    if (stop) return stop;
  }
  return undefined;
}

/** What touches the player's own bids, shares and presidencies. */
function threat({ player, before, after }: Sight, event: GameEvent): Stop | undefined {
  if (event.type === 'president-changed' && (event.from === player || event.to === player)) {
    return { reason: 'president', player: event.to, corporation: event.corporation };
  }
  if (!('player' in event) || event.player === player) return undefined;
  if (event.type === 'bid' && leadingBid(before, event.company)?.player === player) {
    return { reason: 'outbid', player: event.player, company: event.company, amount: event.price };
  }
  if (event.type !== 'share-bought') return undefined;
  const corporation = corporationOf(after, event.corporation);
  const [own, rival] = [sharesOf(corporation, player), sharesOf(corporation, event.player)];
  const atRisk = corporation.president === player && rival + corporation.ipo + corporation.pool > own;
  return atRisk ? { reason: 'bought', player: event.player, corporation: corporation.id } : undefined;
}

/** What changes the shares on offer, or their prices. */
function news({ player }: Sight, event: GameEvent): Stop | undefined {
  if ((event.type !== 'shares-sold' && event.type !== 'started') || event.player === player) return undefined;
  return {
    reason: event.type === 'started' ? 'started' : 'sold',
    player: event.player,
    corporation: event.corporation,
  };
}

/** An auction does not end when everybody passes, so orders that only pass would go round for ever. */
function auctionNews(event: GameEvent): Stop | undefined {
  if (event.type === 'company-bought') return { reason: 'lot-sold', company: event.company };
  const allPassed = event.type === 'price-cut' || (event.type === 'payment' && event.reason === 'income');
  return allPassed ? { reason: 'all-passed' } : undefined;
}

const newPhase = (event: GameEvent): Stop | undefined =>
  event.type === 'phase-began' ? { reason: 'phase', phase: event.phase } : undefined;

function watchStockTurns(order: Order<'pass' | 'float' | 'outbid'>, sight: Sight): Stop | undefined {
  const { player, before, after } = sight;
  const { kind } = before.round;
  const lasts = order.kind === 'pass' && order.everyRound;
  const inItsRound = kind === 'stock' || (kind === 'auction' && order.kind === 'outbid');
  const roundOver = inItsRound && after.events.some(({ type }) => type === 'round-began');
  if (order.kind === 'float' && corporationOf(after, order.corporation).floated) {
    // It still has to end the turn in which it bought the last share.
    const onTurn = after.round.kind === 'stock' && after.round.player === player && after.round.bought.length > 0;
    if (!onTurn) return { reason: 'floated', corporation: order.corporation };
  }
  if (roundOver && !lasts) return { reason: 'round-over' };
  if (order.kind === 'pass' && order.regardless) return undefined;
  if (!inItsRound) return first(after.events, newPhase);
  if (roundOver) return undefined;
  return (
    first(after.events, (event) => threat(sight, event)) ??
    first(after.events, (event) => (kind === 'auction' ? auctionNews(event) : news(sight, event)))
  );
}

function watchRuns({ corporation: id }: Order<'run'>, { player, before, after }: Sight): Stop | undefined {
  const [was, is] = [corporationOf(before, id), corporationOf(after, id)];
  if (is.closed || is.president === null) return { reason: 'closed', corporation: id };
  if (is.president !== player) return { reason: 'president', player: is.president, corporation: id };
  const lostTrain = was.trains.some((train) => !is.trains.some((kept) => kept.id === train.id));
  return lostTrain ? { reason: 'trains', corporation: id } : first(after.events, newPhase);
}

function watchExchange({ company, before: party }: Order<'exchange'>, { player, after }: Sight): Stop | undefined {
  if (findCompany(after, company)?.owner !== player) {
    const exchanged = after.events.some((event) => event.type === 'share-bought' && event.power === company);
    return { reason: exchanged ? 'exchanged' : 'cannot-exchange', company };
  }
  const skipped = isPlayer(party) && after.events.some((event) => event.type === 'skipped' && event.player === party);
  return skipped ? { reason: 'turn-missed', player: party } : undefined;
}

/** Why a move stops an order, if it does. */
export function stopAfter(order: Order, sight: Sight): Stop | undefined {
  if (order.kind === 'run') return watchRuns(order, sight);
  if (order.kind === 'contest') {
    return sight.after.lots.includes(order.company) ? undefined : { reason: 'contest-over', company: order.company };
  }
  return order.kind === 'exchange' ? watchExchange(order, sight) : watchStockTurns(order, sight);
}
