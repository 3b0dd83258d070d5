import { seatingOf, type Game } from '../../engine/index.ts';
import { biddingOutlook } from '../../families/1822/rules/stock/outlook.ts';

export const hasBidBoxes = (game: Game): boolean => seatingOf(game).biddingTokens !== undefined;

/** What the bids so far would lead to, while a title with bid boxes is in a stock round. */
export const outlookOf = (game: Game): ReturnType<typeof biddingOutlook> | undefined =>
  hasBidBoxes(game) && game.round.kind === 'stock' && !game.ending ? biddingOutlook(game) : undefined;
