import { emit } from '../moves/events.ts';
import type { Corporation, Game } from '../game/state.ts';
import { must } from '../must.ts';
import { titleOf } from '../title/title.ts';
import { cellAfter, type Cell, type Direction } from './market.ts';

export const cellOf = (corporation: Corporation): Cell => must(corporation.cell, 'a share price');

export const priceOf = (corporation: Corporation): number => cellOf(corporation).price;

/** C7.3: a marker that arrives goes last in its cell. */
export function placeMarker(game: Game, corporation: Corporation, cell: Cell): void {
  corporation.cell = cell;
  corporation.arrival = ++game.arrivals;
}

export function movePrice(game: Game, corporation: Corporation, direction: Direction, steps = 1): void {
  const from = cellOf(corporation);
  const to = cellAfter(titleOf(game).market, from, direction, steps);
  if (to.row === from.row && to.column === from.column) return;
  placeMarker(game, corporation, to);
  emit(game, {
    type: 'price-moved',
    corporation: corporation.id,
    from: from.price,
    to: to.price,
    cell: from,
    direction,
    steps,
  });
}

/** C7.4, with the majors after all other kinds (C8.4). */
export function byMarketOrder(a: Corporation, b: Corporation): number {
  if (a.kind !== b.kind) return a.kind === 'major' ? 1 : -1;
  const one = cellOf(a);
  const other = cellOf(b);
  return other.price - one.price || other.column - one.column || one.row - other.row || a.arrival - b.arrival;
}

/** The floated corporations, in the order in which they would operate now. */
export const marketOrder = (game: Game): Corporation[] =>
  game.corporations.filter((corporation) => corporation.floated).sort(byMarketOrder);

/** At the end of a stock round, each corporation that players hold whole rises a step. */
export function raiseSoldOut(game: Game): void {
  for (const corporation of marketOrder(game)) {
    if (corporation.kind === 'major' && corporation.ipo + corporation.pool === 0) movePrice(game, corporation, 'up');
  }
}
