import type { Mistake, Story, StrategyGame } from '../../analysis/index.ts';
import { mistakePath, strategyPath } from '../guide/paths.ts';
import { useLoaded } from '../guide/texts.ts';
import { FULL_GAMES } from '../titles/listings.ts';
import type { KeptReview } from './reviews.ts';

/** A position in which one move was much better than another: a set one, or one from a reviewed game. */
export interface Puzzle {
  /** Progress is stored by it. */
  readonly address: string;
  readonly story: Story;
  readonly mistake: Mistake;
}

/** Nobody can be put back before his answer to a deal. */
export const canTry = ({ agreed }: Mistake): boolean => !agreed;

/** A player's largest mistakes in a game: the reader's own, unless another seat is given. */
export const puzzlesIn = ({ address, story, review, own }: KeptReview, player = own): Puzzle[] =>
  (player === undefined ? [] : (review.players[player]?.mistakes ?? []))
    .filter(canTry)
    .map((mistake) => ({ address: mistakePath(address, mistake.moment), story, mistake }));

/** The address at which the better line is shown. */
export const linePath = ({ address, mistake }: Pick<Puzzle, 'address' | 'mistake'>): string =>
  `${address}${address.includes('?') ? '&' : '?'}line&at=${mistake.moment}`;

const SETS = import.meta.glob<readonly StrategyGame[]>('../../titles/*/guide/strategy.json', { import: 'default' });

async function loadSet(title: string) {
  const games = (await SETS[`../../titles/${title.toLowerCase()}/guide/strategy.json`]?.()) ?? [];
  return games
    .flatMap(({ setup, actions, puzzles }) => puzzles.map((mistake) => ({ story: { setup, moves: actions }, mistake })))
    .map((puzzle, index) => ({ ...puzzle, title, address: strategyPath(title, index + 1) }));
}

/** The set puzzles of strategy of some titles, or of all. */
export const useStrategyPuzzles = (titles = FULL_GAMES.map(({ id }) => id)) =>
  useLoaded(`strategy ${titles.join()}`, async () => (await Promise.all(titles.map(loadSet))).flat());
