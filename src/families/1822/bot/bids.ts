import { cardOf, copyGame, nextTrain, phaseOf, type Action, type Choice, type Game } from '../../../engine/index.ts';
import type { MoveKind } from '../../../bots/turns/candidates.ts';
import { awardLots, unsoldMinors } from '../rules/stock/settlement.ts';

declare module '../../../bots/turns/candidates.ts' {
  interface FurtherKinds {
    'bid-for-minor': true;
    'bid-for-concession': true;
    'bid-for-private': true;
  }
}

export const kindOf = (game: Game, action: Action): MoveKind | undefined =>
  action.type === 'bid' ? `bid-for-${cardOf(game, action.company).kind}` : undefined;

export const phaseNumber = (game: Game): number => Number(phaseOf(game).name);

/** A higher bid gives a minor a higher price or more cash. */
export function bidPrices(game: Game, { company, min, max, multiple }: Choice<'bid'>): number[] {
  if (cardOf(game, company).kind !== 'minor' || game.phase === 0) return [min];
  const up = (price: number, step: number) => Math.ceil(price / step) * step;
  const prices = [min, up(min, 20), 200, up(nextTrain(game)?.price ?? 0, multiple)];
  return [...new Set(prices)].filter((price) => price >= min && price <= max);
}

export function withBidsWon(game: Game): Game {
  if (game.bids.length === 0) return game;
  const draft = copyGame(game);
  draft.events = [];
  awardLots(draft);
  return draft;
}

/** Each minor without a bid takes a train of the first pile with it, and that in the first box one more of any. */
export function exports(game: Game): number {
  if (game.round.kind !== 'stock') return 0;
  const { count, leaving } = unsoldMinors(game);
  return (nextTrain(game)?.name === 'L' ? count : 0) + Number(leaving !== undefined);
}
