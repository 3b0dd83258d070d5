import { emit } from '../moves/events.ts';
import type { Game } from '../game/state.ts';
import type { PlayerId } from '../game/ids.ts';
import { playerAfter } from '../game/lookup.ts';
import { must } from '../must.ts';

export function setOrder(game: Game, order: readonly PlayerId[]): void {
  if (order.every((player, place) => player === game.order[place])) return;
  game.order = order;
  emit(game, { type: 'order-changed', order });
}

/** Turns the table so that a player is first. */
export function givePriority(game: Game, player: PlayerId): void {
  const place = game.order.indexOf(player);
  setOrder(game, [...game.order.slice(place), ...game.order.slice(0, place)]);
}

/** Who holds the priority as things stand, where it passes to the player after the last to act. */
export function priorityAfterLastToAct(game: Game): PlayerId {
  const last = 'lastToAct' in game.round ? game.round.lastToAct : null;
  return last === null ? must(game.order[0]) : playerAfter(game, last);
}
