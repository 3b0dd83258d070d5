import { charterOf, marketOrder, type Corporation, type CorporationId, type Game } from '../../../engine/index.ts';

/** Those that operate, in their order, and then those that have a shareholder but have not floated. */
export const corporationsInPlay = (game: Game): Corporation[] => [
  ...marketOrder(game),
  ...game.corporations.filter(({ floated, shares }) => !floated && shares.some((held) => held > 0)),
];

export const percentOf = (game: Game, id: CorporationId, shares: number): number =>
  (100 * shares) / charterOf(game, id).shares;
