import { charterOf, leadingBid, must, worth, type Game } from '../engine/index.ts';
import { knowledgeOf } from './knowledge.ts';
import { withLot, withShares } from './value/suppose.ts';
import { Appraiser, assumptionsOf } from './value/appraiser.ts';
import { CLUB } from './weights.ts';

/** How far a forecast of final worth is usually out, as a share of it, by the rounds that are left. */
const DOUBT = { least: 0.008, aRound: 0.005, squared: 0.0015 };

export interface Forecast {
  /** By seat, in dollars at the end of the game. Early on they are too low, but all alike. */
  readonly worths: readonly number[];
  readonly rounds: number;
}

/** The game as it will be once the leading bids have won, and presidents have floated what they can. */
function settled(game: Game): Game {
  const won = game.bids.filter((bid) => leadingBid(game, bid.company) === bid);
  let books = won.reduce((each, { player, company, price }) => withLot(each, player, company, price), game);
  for (const { id, floated, president, par, ipo } of game.round.kind === 'stock' ? game.corporations : []) {
    if (floated || president === null || par === null) continue;
    const count = knowledgeOf(game).funding(game).floatsAt - (charterOf(game, id).shares - ipo);
    if (count > 0 && count * par <= must(books.players[president]).cash)
      books = withShares(books, president, id, 'ipo', count, count * par);
  }
  return books;
}

export function forecast(game: Game, weights = CLUB): Forecast {
  if (game.ending) return { worths: game.players.map(({ id }) => worth(game, id)), rounds: 0 };
  const assumptions = assumptionsOf(game, weights);
  const growth = 1 / (assumptions.calendar.at(-1)?.discount ?? 1);
  return {
    worths: new Appraiser(settled(game), assumptions).standings().map((standing) => standing * growth),
    rounds: assumptions.calendar.length,
  };
}

export function chancesOf({ worths, rounds }: Forecast): number[] {
  const top = Math.max(...worths);
  const mean = Math.max(100, worths.reduce((sum, each) => sum + Math.abs(each), 0) / worths.length);
  const doubt = mean * (DOUBT.least + DOUBT.aRound * rounds + DOUBT.squared * rounds ** 2);
  const odds = worths.map((each) => (rounds === 0 ? Number(each === top) : Math.exp((each - top) / doubt)));
  const total = odds.reduce((sum, each) => sum + each, 0);
  return odds.map((each) => each / total);
}

/** Each player's chance of winning, by seat. They add up to 1. */
export function winChances(game: Game): number[] {
  // Until the first stock round is over, the forecast only says who has moved first.
  const isOpening = game.stockRound <= 1 && game.round.kind !== 'operating' && !game.ending;
  return isOpening ? game.players.map(() => 1 / game.players.length) : chancesOf(forecast(game));
}
