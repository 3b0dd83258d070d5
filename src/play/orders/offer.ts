import { bidsOn, companiesOf, isPhysical, isPlayer, leadingBid, powerOf } from '../../engine/index.ts';
import type { Choice, CompanyId, Game, Party, PlayerId, Refusal } from '../../engine/index.ts';
import { playRoomOf } from '../room.ts';
import type { Order } from './order.ts';

/** A private's power that gives a share for nothing. */
export const isExchange = (choice: Choice): choice is Choice<'buy-share'> & { readonly power: string } =>
  choice.type === 'buy-share' && choice.power !== undefined && choice.price === 0;

/** The exchanges that he could make, now or once the turn is over. */
function exchangesOf(game: Game, player: PlayerId) {
  const isOpen = (barred: Refusal | undefined) => !barred || barred.code === playRoomOf(game).midTurn;
  return companiesOf(game, player)
    .flatMap(({ id }) => powerOf(game, id)?.moves ?? [])
    .flatMap((move) => (move.type === 'buy-share' && isOpen(move.barred?.(game)) ? move.offers(game) : []))
    .filter(isExchange);
}

/** The lot whose bidders are settling who gets it. */
export function contestedLot(game: Game): CompanyId | undefined {
  const [first] = game.lots;
  return game.step === 'auction' && first !== undefined && bidsOn(game, first).length > 1 ? first : undefined;
}

/** The players and corporations that have turns to come. */
export const partiesOf = (game: Game): Party[] => [
  ...game.order,
  ...game.corporations.filter(({ floated, closed }) => floated && !closed).map(({ id }) => id),
];

/** The orders that a player could give now, each with its usual settings. */
export function ordersOpenTo(game: Game, player: PlayerId): Order[] {
  if (game.ending) return [];
  const orders: Order[] = [{ kind: 'pass', everyRound: false, regardless: false }];
  if (game.bids.some(({ company }) => leadingBid(game, company)?.player === player)) orders.push({ kind: 'outbid' });
  for (const { id: corporation, president, floated, closed, ipo } of game.corporations) {
    if (president === null || closed) continue;
    if (!floated && ipo > 0) orders.push({ kind: 'float', corporation });
    if (floated && president === player && !isPhysical(game))
      orders.push({ kind: 'run', corporation, wholeTurn: false });
  }
  const company = contestedLot(game);
  if (company !== undefined && bidsOn(game, company).some((bid) => bid.player === player)) {
    orders.push({ kind: 'contest', company });
  }
  for (const { power, from } of exchangesOf(game, player)) {
    orders.push({ kind: 'exchange', company: power, from, before: player });
  }
  return orders;
}

const subjectOf = (order: Order) => ('corporation' in order ? order.corporation : 'company' in order && order.company);

export function mayOrder(game: Game, player: PlayerId, order: Order): boolean {
  if (order.kind === 'exchange' && !partiesOf(game).includes(order.before)) return false;
  return ordersOpenTo(game, player).some((open) => open.kind === order.kind && subjectOf(open) === subjectOf(order));
}

/** Whether a party's turn has begun, and it has done nothing yet. */
export function opensTurn({ round, events }: Game, party: Party): boolean {
  if (isPlayer(party)) return round.kind === 'stock' && round.player === party && !round.acted;
  return events.some((event) => event.type === 'turn-began' && event.corporation === party);
}
