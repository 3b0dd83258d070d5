import { cellAfter } from '../../../engine/shares/market.ts';
import { titleOf, type CorporationId, type Game } from '../../../engine/index.ts';
import type { History } from '../../../play/index.ts';

/** What the bank paid for the runs of the last operating round that was over at a moment. */
export function lastPayout({ chapters, earnings }: History, moment: number): number {
  const over = chapters.filter((chapter) => chapter.moment <= moment).slice(0, -1);
  const last = over.findLast(({ began }) => began.round === 'operating');
  return earnings
    .filter(({ chapter }) => chapter === last)
    .reduce((sum, { dividend, ran }) => sum + dividend.revenue + (ran?.run.mail ?? 0), 0);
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
