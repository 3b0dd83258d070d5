import { cardOf, companiesOf, copyGame, nextTrain, phaseOf } from '../../../engine/index.ts';
import type { Action, Choice, Game, Party } from '../../../engine/index.ts';
import type { MoveKind } from '../../../bots/turns/candidates.ts';
import { awardLots, unsoldMinors } from '../rules/stock/settlement.ts';

declare module '../../../bots/turns/candidates.ts' {
  interface FurtherKinds {
    'bid-for-minor': true;
    'bid-for-concession': true;
    'bid-for-private': true;
    /** A bid for a concession by a player who has one that he could convert. */
    'hoard-concession': true;
  }
}

const canConvert = (game: Game, player: Party): boolean =>
  game.phase > 0 && companiesOf(game, player).some(({ id }) => cardOf(game, id).kind === 'concession');

export function kindOf(game: Game, action: Action): MoveKind | undefined {
  if (action.type !== 'bid') return undefined;
  const { kind } = cardOf(game, action.company);
  return kind === 'concession' && canConvert(game, action.by) ? 'hoard-concession' : `bid-for-${kind}`;
}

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
