import type { Corporation, Game } from '../game/state.ts';
import { operating, operatingId } from '../game/lookup.ts';
import { refuse } from '../moves/refusals.ts';
import { passStep } from '../rounds/operating.ts';
import type { Move, Step } from '../moves/steps.ts';
import { buyTrain, mayShop, refuseLimit, type TrainRules } from '../trains/buying.ts';
import { cheapestTrain } from '../trains/depot.ts';
import { trainDuty } from '../trains/emergency.ts';

export interface TrainStepRules {
  readonly trains: TrainRules;
  /** What else may be done in the step. */
  readonly moves: readonly Move[];
  /** The title's own reason to wait, even at the limit. */
  alsoWaits(game: Game, buyer: Corporation): boolean;
}

/** The step in which a corporation buys trains. It cannot pass while it must buy one. */
export function trainStep(rules: TrainStepRules): Step {
  const forced = (game: Game) => rules.trains.mustBuy(game, operating(game));
  const pass = passStep('trains', (game) =>
    forced(game) ? refuse('must-buy-train', 'C9.8', { corporation: operatingId(game) }) : undefined,
  );
  return {
    name: 'trains',
    moves: [buyTrain(rules.trains), ...rules.moves, pass],
    actor: operatingId,
    waits: (game) => mayShop(game, operating(game)) || forced(game) || rules.alsoWaits(game, operating(game)),
    whySkipped(game) {
      const buyer = operating(game);
      const figures = { corporation: buyer.id, cash: buyer.cash, price: cheapestTrain(game)?.price ?? 0 };
      return refuseLimit(game, buyer) ?? refuse('no-train-open', 'C9.1', figures);
    },
    duty: (game) => trainDuty(game, rules.trains),
  };
}
