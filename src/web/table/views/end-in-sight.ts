import { cellAfter, titleOf, type CorporationId, type Game, type GameEvent } from '../../../engine/index.ts';
import type { History } from '../../../play/index.ts';

const FOR_RUNS: readonly GameEvent<'payment'>['reason'][] = ['dividend', 'withheld', 'mail'];

/**
 * What the bank paid for the runs of the last operating round that was over at a moment. It is less than their revenue,
 * since the bank keeps what some unsold shares earn.
 */
export function lastPayout(history: History, moment: number): number {
  const over = history.chapters.filter((chapter) => chapter.moment <= moment).slice(0, -1);
  const last = over.findLast(({ began }) => began.round === 'operating');
  return (last ? history.read(last) : [])
    .flatMap(({ events }) => events)
    .reduce((sum, event) => sum + (event.type === 'payment' && FOR_RUNS.includes(event.reason) ? event.amount : 0), 0);
}

interface Leader {
  readonly corporation: CorporationId;
  readonly steps: number;
  readonly price: number;
}

/** The major that is the fewest steps from a price that ends the game, where the market has one. */
export function nearestToEnd(game: Game): Leader | undefined {
  const { market } = titleOf(game);
  const leaders = game.corporations.flatMap(({ id, kind, cell }) => {
    if (!cell || kind !== 'major') return [];
    const ahead = Array.from(market.rows.flat(), (_, steps) => cellAfter(market, cell, 'right', steps));
    const end = ahead.find(({ endsGame }) => endsGame);
    return end ? { corporation: id, steps: ahead.indexOf(end), price: end.price } : [];
  });
  return leaders.sort((a, b) => a.steps - b.steps)[0];
}
