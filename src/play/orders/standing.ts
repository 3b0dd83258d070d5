import { must, type PlayerId } from '../../engine/index.ts';
import { isChosen } from '../history/rewind.ts';
import { update, withSeat, type MatchDraft } from '../match/state.ts';
import { wishOf, type Wish } from './follow.ts';
import { isDone, type StandingOrder } from './order.ts';

/** A standing order that wants something now. */
export interface DueOrder {
  readonly standing: StandingOrder;
  readonly wish: NonNullable<Wish>;
}

/** An exchange comes before the turn that it names, and so before any other. */
export function dueOrders({ history, state }: MatchDraft): DueOrder[] {
  if (state.runningOut) return [];
  const due = state.seats.flatMap(({ bot, orders }, player) =>
    orders.flatMap((standing) => {
      const asked = !bot && !standing.stopped && history.decision;
      const wish = asked && wishOf(standing.order, player, history.game, asked);
      return wish ? [{ standing, wish }] : [];
    }),
  );
  const isExchange = ({ standing }: DueOrder) => Number(standing.order.kind === 'exchange');
  return due.sort((one, other) => isExchange(other) - isExchange(one));
}

/** Changes each order that is still going, where `change` has something for it. */
export function updateOrders(
  draft: MatchDraft,
  change: (standing: StandingOrder, player: PlayerId) => Partial<StandingOrder> | false | undefined,
): void {
  const seats = draft.state.seats.map((seat, player) => {
    const orders = seat.orders.map((standing) => {
      const changed = !standing.stopped && change(standing, player);
      return changed ? { ...standing, ...changed } : standing;
    });
    return orders.some((order, index) => order !== seat.orders[index]) ? { ...seat, orders } : seat;
  });
  if (seats.some((seat, player) => seat !== draft.state.seats[player])) update(draft, { seats });
}

/** A player who moves has seen why his orders stopped. */
export function acknowledgeStops(draft: MatchDraft, player: PlayerId): void {
  const { orders } = must(draft.state.seats[player]);
  if (!orders.some(({ stopped, seen }) => stopped && !seen)) return;
  const kept = orders.filter(({ stopped }) => !stopped || !isDone(stopped));
  const marked = kept.map((standing): StandingOrder => (standing.stopped ? { ...standing, seen: true } : standing));
  draft.state = withSeat(draft.state, player, { orders: marked });
}

/** Whether orders have played through a whole round since a person last made a move or gave an order. */
export function isUnattended({ history, state }: MatchDraft): boolean {
  const { moves, chapters } = history;
  const chosen = moves.findLastIndex(isChosen);
  const given = Math.max(...state.seats.flatMap(({ orders }) => orders.map((standing) => standing.given ?? 0)));
  const first = chapters.find(({ moment }) => moment > chosen && history.numberAt(moment) > given);
  return first !== undefined && moves.slice(first.moment, chapters.at(-1)?.moment).some(({ via }) => via === 'order');
}
